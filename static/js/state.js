// What the player has done, kept through a reload: a phone often reloads a tab that was left for the game.
// The puzzle and the view of its answers are in the address, options that stay are in cookies (kept_options.py
// reads them), and the place in a list is in the tab's storage.

import { replaceHistoryEntry } from "./site.js";

export const form = document.getElementById("puzzle-form");
export const stage = form.querySelector(".stage");
export const hints = document.getElementById("hints");

const LONGEST_QUERY = 4000;
const A_YEAR = 365 * 24 * 3600;
const NOT_THE_PUZZLE = ["csrfmiddlewaretoken", "hints"];
const opened = new URLSearchParams(location.search);

/** How the answers are shown, and letters typed that are not yet part of the puzzle. It goes with every request. */
export const view = Object.fromEntries(["order", "find", "cell", "typing"].map((name) => [name, opened.get(name) ?? ""]));

/** The tiles hear of this, and the answers are asked for again. */
export function changeView(changes) {
  Object.assign(view, changes);
  document.dispatchEvent(new Event("view-changed"));
}

document.addEventListener("formdata", ({ target, formData }) => {
  if (target !== form && target.id !== "view-form") return;
  for (const [name, value] of Object.entries(view)) formData.set(name, value);
});

/** The filled fields whose names pass the test. An empty option is named too if a cookie would fill it. */
function queryOf(isWanted) {
  const filled = [...new FormData(form)].filter(([name, value]) => value && !NOT_THE_PUZZLE.includes(name) && isWanted(name));
  const query = new URLSearchParams(filled);
  for (const { name, dataset } of form.elements) {
    if (dataset.cookie && isWanted(name) && !query.has(name) && document.cookie.includes(`${dataset.cookie}=`)) query.set(name, "");
  }
  return String(query);
}

export function keepPuzzle() {
  const query = queryOf(() => true);
  const fits = query.length <= LONGEST_QUERY;
  replaceHistoryEntry({ longQuery: fits ? "" : query }, form.action + (query && fits ? `?${query}` : ""));
}

export function keepView() {
  if (history.state?.longQuery) return keepPuzzle();
  const address = new URL(location);
  address.searchParams.delete("hints");
  for (const [name, value] of Object.entries(view)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  replaceHistoryEntry({}, address);
}

/** A puzzle too long for an address is put back here, and has yet to be answered. */
export const wasRestored = Boolean(history.state?.longQuery);

for (const [name, value] of new URLSearchParams(history.state?.longQuery)) {
  if (name in view) view[name] = value;
  else Object.assign(form.elements.namedItem(name) ?? {}, { value, checked: true });
}

// Choosing the wrong game costs no retyping.
document.addEventListener("click", ({ target }) => {
  const link = target.closest(".games a, #other-games a");
  if (!link) return;
  const carried = ["dictionary", "hide", "spelling"];
  if ("takesTiles" in link.dataset) carried.push(form.dataset.tiles);
  if (link.closest("#other-games")) carried.push("doubtful");
  const query = queryOf((name) => carried.includes(name));
  if (query.length <= LONGEST_QUERY) link.search = query;
});

// This comes after the fields' own listeners, and before solver.js writes the address.
// It is the document's, since the dictionary's field stands outside the form's element.
document.addEventListener("input", ({ target }) => {
  const value = target.type === "checkbox" && !target.checked ? "" : encodeURIComponent(target.value);
  if (target === hints) document.cookie = `hints=${value}; path=/; samesite=lax`;
  if (target.dataset.cookie) document.cookie = `${target.dataset.cookie}=${value}; path=/; samesite=lax; max-age=${value ? A_YEAR : 0}`;
});

/** The same whether the puzzle was typed, read from a picture or saved. */
function progressKey() {
  const values = [...stage.querySelectorAll("[name]")].map((field) => (field.type === "checkbox" ? field.checked : field.value));
  return form.action + values.join("").replace(/[^\p{L}\d?.]/gu, "");
}

/** The words of this puzzle that are crossed off, and the place of the one that was last chosen by hand. */
export function progress() {
  return JSON.parse(sessionStorage.getItem(progressKey())) ?? { seen: [], place: null };
}

export function keepProgress(changes) {
  sessionStorage.setItem(progressKey(), JSON.stringify({ ...progress(), ...changes }));
}
