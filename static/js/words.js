// The list of answers: choosing a word, stepping through them, narrowing, copying, and hints.
// The tiles hear of a choice through the "word-chosen" and "cell-chosen" events on the document.

import { copy } from "./site.js";

const form = document.getElementById("puzzle-form");
const results = document.getElementById("results");
const bar = document.getElementById("chosen");
const meaning = document.getElementById("meaning");
const title = document.getElementById("chosen-word");
const MOVES = {
  ArrowLeft: (word) => neighbour(word, -1),
  ArrowRight: (word) => neighbour(word, 1),
  ArrowUp: (word) => word.closest(".group").previousElementSibling?.querySelector(".word"),
  ArrowDown: (word) => word.closest(".group").nextElementSibling?.querySelector(".word"),
};
// While letters are still being typed, the best word changes too often to be worth looking up.
const SETTLING_PAUSE = 400;
let chosen = null;
let lookUp;

function announce(name, detail) {
  document.dispatchEvent(new CustomEvent(name, { detail }));
}

export function choose(button, { byHand = true } = {}) {
  if (chosen) chosen.ariaCurrent = null;
  chosen = button;
  bar.hidden = !button;
  meaning.textContent = "";
  clearTimeout(lookUp);
  // The list is one stop for the Tab key. Arrows move within it.
  results.querySelector('.word[tabindex="0"]')?.setAttribute("tabindex", -1);
  (button ?? results.querySelector(".word"))?.setAttribute("tabindex", 0);
  if (button) {
    button.ariaCurrent = "true";
    const score = Number(button.dataset.score);
    const points = `${score.toLocaleString("en")} ${score === 1 ? "point" : "points"}`;
    title.textContent = button.value;
    title.style.setProperty("--letters", button.value.length);
    document.getElementById("chosen-score").textContent = button.closest("[data-points]") ? points : "";
    lookUp = setTimeout(showMeaning, byHand ? 0 : SETTLING_PAUSE, button);
  }
  announce("word-chosen", { word: button?.value, path: JSON.parse(button?.dataset.path ?? "[]"), byHand });
}

async function showMeaning(button) {
  const text = await fetchMeaning({ word: button.value });
  if (chosen === button) meaning.textContent = text;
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
  const inView = [...results.querySelectorAll(".word")].filter((word) => word === button || !word.closest("details:not([open])"));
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
  const next = event.target.matches(".word") && !event.altKey && MOVES[event.key]?.(event.target);
  if (!next) return;
  event.preventDefault();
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
    const hint = target.closest(".hint");
    if (!hint || !target.open) return;
    const { word, path } = hint.dataset;
    const isRevealed = hint.querySelector("details").open;
    const cells = JSON.parse(path ?? "[]");
    announce("word-chosen", isRevealed ? { word, path: cells, byHand: true } : { path: cells.slice(0, 1), byHand: true });
    if (target === hint) hint.querySelector("p").textContent = await fetchMeaning({ word, hint: "" });
  },
  true,
);
