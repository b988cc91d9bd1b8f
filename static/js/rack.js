// A rack of tiles that mirrors a real text box, so that every keyboard, paste and screen reader just works.

import { clearOnClick, isTapped } from "./fields.js";
import { doubts } from "./solver.js";
import { form } from "./state.js";

const MOST_ACROSS = 10;
const rack = document.getElementById("rack");
const fewestAcross = Number(rack.dataset.across);
const tray = rack.querySelector(".tiles");
let knownLength;

export const letters = form.elements.letters;

function draw() {
  const { value, selectionStart, selectionEnd } = letters;
  const hasFocus = document.activeElement === letters;
  const count = Math.max(value.length, fewestAcross);
  const across = Math.min(Math.max(Math.ceil(count / 2), fewestAcross), MOST_ACROSS);
  const tiles = Array.from({ length: Math.ceil(count / across) * across }, (_, index) => {
    const tile = document.createElement("span");
    const isSelected = index === selectionStart || (index > selectionStart && index < selectionEnd);
    tile.className = "tile";
    tile.textContent = value[index] ?? "";
    tile.classList.toggle("vacant", !value[index]?.trim());
    tile.classList.toggle("current", hasFocus && isSelected);
    tile.classList.toggle("doubtful", doubts.has(String(index)));
    tile.classList.toggle("required", index === 0 && Boolean(value) && "firstRequired" in rack.dataset);
    return tile;
  });
  // A full row does not grow for the cursor's sake, which would push the answers down.
  tiles.at(-1).classList.toggle("before-cursor", hasFocus && selectionStart === tiles.length);
  rack.style.setProperty("--across", across);
  tray.replaceChildren(...tiles);
  knownLength = value.length;
}

letters.addEventListener("input", () => {
  // Marks go by position, so they mean nothing once tiles have shifted.
  if (letters.value.length === knownLength) doubts.delete(String(letters.selectionStart - 1));
  else doubts.clear();
  draw();
});

// Tapping a tile selects its letter, so that typing replaces it.
letters.addEventListener("click", (event) => {
  const index = [...tray.children].findIndex((tile) => isTapped(tile, event));
  const start = index < 0 ? letters.value.length : index;
  letters.setSelectionRange(start, start + 1);
  draw();
});

/** Clear empties the letters, and these other fields of the same puzzle. */
export function clearWith(...fields) {
  clearOnClick(rack.querySelector("button"), letters, ...fields);
}

for (const name of ["focus", "blur", "keyup"]) letters.addEventListener(name, draw);
if (doubts.size) letters.setAttribute("aria-describedby", "scan-note");
if (!letters.value) letters.focus();
draw();
