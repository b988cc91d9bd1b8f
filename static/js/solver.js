// What every kind of puzzle shares: asking for answers, hints, and carrying letters to another game.

import { keepInAddress, queryOf } from "./address.js";
import { choose, narrowTo, refreshWords } from "./words.js";

export const form = document.getElementById("puzzle-form");
export const stage = form.querySelector(".stage");
export const hints = document.getElementById("hints");
export const doubtful = readJson("doubtful") ?? [];
export const isTouch = matchMedia("(pointer: coarse)").matches;

const results = document.getElementById("results");
const editsWhenSent = new WeakMap();
const allGames = document.getElementById("all-games");
const TYPING_PAUSE = 200;
let timer;
let edits = 0;

export function readJson(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/**
 * Joins a kind's tiles to the page. `isComplete()` says whether there is a puzzle to answer, and
 * `show(solution)` is called with each new solution, or with null when there is none.
 * Returns the function to call when the tiles change.
 */
export function connect({ isComplete, show, pause = TYPING_PAUSE }) {
  function showResults() {
    const problems = new Set([...results.querySelectorAll("[data-field]")].map((line) => line.dataset.field));
    for (const field of form.querySelectorAll("[name]")) field.ariaInvalid = problems.has(field.name) ? "true" : null;
    document.getElementById("announcement").textContent = results.querySelector("#summary, #problems")?.textContent ?? "";
    const solution = readJson("solution");
    show(solution);
    // A word search is shown whole, with no word singled out until one is tapped.
    choose(solution?.strikes ? null : results.querySelector(".word"), { byHand: false });
  }

  function ask() {
    htmx.trigger(form, "puzzle-changed");
    keepInAddress(form, true);
  }

  function changed(delay = pause) {
    clearTimeout(timer);
    edits += 1;
    document.getElementById("waiting")?.remove();
    narrowTo(null, { quietly: true });
    if (!isComplete()) {
      results.replaceChildren(document.getElementById("empty-state").content.cloneNode(true));
      showResults();
      keepInAddress(form, false);
      if (!form.elements[form.dataset.tiles].value) document.getElementById("scan-note")?.toggleAttribute("hidden", true);
    } else if (delay) {
      timer = setTimeout(ask, delay);
    } else {
      ask();
    }
  }

  form.addEventListener("input", ({ target }) => {
    if (target.name && target.form === form && target !== hints) changed();
  });
  form.elements.dictionary.addEventListener("change", () => document.getElementById("dictionary-note")?.remove());
  hints.addEventListener("change", () => {
    document.cookie = `hints=${hints.checked ? "on" : ""}; path=/; samesite=lax`;
    refreshWords();
  });
  results.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target === results || target.id === "words") showResults();
  });
  queueMicrotask(showResults);
  return changed;
}

/** Puts the keyboard away and the puzzle at the top, which leaves the rest of a phone's screen to the words. */
export function makeRoomForWords() {
  if (!isTouch) return;
  document.activeElement.blur();
  results.addEventListener("htmx:afterSwap", scrollToWords, { once: true });
}

function scrollToWords() {
  if (isStagePinned()) scrollBelowStage(results, "start");
  else stage.scrollIntoView();
}

function isStagePinned() {
  return getComputedStyle(stage).position === "sticky";
}

function scrollBelowStage(element, block) {
  element.style.scrollMarginTop = `${stage.offsetHeight}px`;
  element.scrollIntoView({ block });
}

// What the keyboard moves to must not end up behind the board.
form.parentElement.addEventListener("focusin", ({ target }) => {
  if (!stage.contains(target) && target.matches(":focus-visible") && isStagePinned()) scrollBelowStage(target, "nearest");
});

// Answers to a puzzle that has since been edited are never shown.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => editsWhenSent.set(xhr, edits));
document.addEventListener("htmx:beforeSwap", (event) => {
  if (editsWhenSent.get(event.detail.xhr) !== edits) event.preventDefault();
});

// Choosing the wrong game costs no retyping.
document.querySelector(".games").addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (!link) return;
  const tiles = results.querySelector("#summary, #problems") && form.dataset.tiles;
  link.search = queryOf(form, (name) => name === tiles || name === "dictionary");
});

document.addEventListener("click", ({ target }) => {
  if (!allGames.contains(target)) allGames.open = false;
});

allGames.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  allGames.open = false;
  allGames.querySelector("summary").focus();
});
