// The list of answers: choosing a word, stepping through them, narrowing, copying, and hints.
// The tiles hear of a choice through the "word-chosen" and "cell-chosen" events on the document.

import { copy } from "./site.js";

const form = document.getElementById("puzzle-form");
const results = document.getElementById("results");
const bar = document.getElementById("chosen");
const meaning = document.getElementById("meaning");
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };
let chosen = null;

function announce(name, detail) {
  document.dispatchEvent(new CustomEvent(name, { detail }));
}

export function choose(button, { byHand = true } = {}) {
  if (chosen) chosen.ariaCurrent = null;
  chosen = button;
  bar.hidden = !button;
  meaning.textContent = button && !byHand ? "Tap a word for its meaning." : "";
  if (button) {
    button.ariaCurrent = "true";
    const score = Number(button.dataset.score);
    const points = `${score.toLocaleString("en")} ${score === 1 ? "point" : "points"}`;
    document.getElementById("chosen-word").textContent = button.value;
    document.getElementById("chosen-score").textContent = button.closest("[data-points]") ? points : "";
    if (byHand) fetchMeaning({ word: button.value }).then((text) => chosen === button && (meaning.textContent = text));
  }
  announce("word-chosen", { word: button?.value, path: JSON.parse(button?.dataset.path ?? "[]"), byHand });
}

async function fetchMeaning(query) {
  const { dictionary, language } = form.elements;
  const search = new URLSearchParams({ ...query, dictionary: dictionary.value, language: language.value });
  const response = await fetch(`${bar.dataset.meanings}?${search}`, { headers: { Accept: "text/plain" } }).catch(() => null);
  return response?.ok ? response.text() : "The meaning could not be fetched.";
}

export function refreshWords() {
  document.getElementById("toolbar")?.dispatchEvent(new Event("view-changed"));
}

function neighbour(button, step) {
  const inView = [...results.querySelectorAll(".word")].filter((word) => !word.closest("details:not([open])"));
  return inView[inView.indexOf(button) + step];
}

/** Keeps the words through a cell, given as "row,column". Null shows them all. */
export function narrowTo(cell, { quietly = false } = {}) {
  const field = document.getElementById("cell");
  const find = document.getElementById("find");
  if (field) field.value = cell ?? "";
  if (find && !cell) find.value = "";
  announce("cell-chosen", cell);
  if (!quietly) refreshWords();
}

async function wordsAsText() {
  const button = results.querySelector('[name="download"][value="txt"]');
  const fields = new URLSearchParams(new FormData(button.form, button));
  const request = button.form === form ? [button.formAction, { method: "POST", body: fields }] : [`?${fields}`];
  const response = await fetch(...request);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

bar.addEventListener("click", ({ target }) => {
  const step = Number(target.closest("[data-step]")?.dataset.step);
  const next = step && neighbour(chosen, step);
  if (!next) return;
  // Crossing off the words stepped past keeps a player's place in the list.
  if (step > 0) chosen.classList.add("seen");
  next.classList.remove("seen");
  choose(next);
});

results.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches(".word")) choose(button);
  else if (button?.id === "show-all") narrowTo(null);
  else if (button?.id === "copy-words") copy(button, wordsAsText());
  else if (button?.id === "print") print();
});

results.addEventListener("keydown", (event) => {
  if (event.target.id === "find" && event.key === "Enter") event.preventDefault();
  const next = event.target.matches(".word") && event.key in STEPS && neighbour(event.target, STEPS[event.key]);
  if (!next) return;
  next.focus();
  choose(next);
});

// "Show more" replaces itself, so the focus goes to the first word that it brought.
results.addEventListener("htmx:beforeSwap", ({ target }) => {
  if (!target.id.startsWith("more-") || !target.contains(document.activeElement)) return;
  const before = target.previousElementSibling;
  setTimeout(() => before.nextElementSibling?.querySelector("button, summary").focus({ preventScroll: true }));
});

// The toggle event does not bubble.
results.addEventListener(
  "toggle",
  async ({ target }) => {
    if (!target.matches(".hint[open]")) return;
    if (target.dataset.start) announce("word-chosen", { path: [JSON.parse(target.dataset.start)], byHand: true });
    target.querySelector("p").textContent = await fetchMeaning({ word: target.dataset.word, hint: "" });
  },
  true,
);
