// The grid games. The board's text box is what gets sent; only the server reads a whole board's text.

import { HOLE } from "../board.js";
import { TypedBoard } from "../board-typing.js";
import { changed, connect, doubts, makeRoomForWords, readJson } from "../solver.js";
import { changeView, form, stage, view } from "../state.js";
import { isTouch } from "../words.js";

const SIDES = [3, 4, 5, 6, 7, 8, 10, 12, 15];
const LONGEST_SIDE = 100;
const MOST_PINNED_ROWS = 7;
// An empty tile, in the text of a board that is still being typed.
const GAP = "_";
const text = form.elements.board;
const [element, size, rows, columns, textField] = ["board", "size", "rows", "columns", "board-text"].map((id) =>
  document.getElementById(id),
);
const textKey = document.querySelector('[data-key="text"]');

export const board = new TypedBoard(element, tilesChanged);

// While the text is newer than the tiles, they wait for the server to say how it reads.
let textLeads = false;
let wasFull = false;
let isAnswered = false;

connect({ isComplete: () => (textLeads ? text.value.trim() : board.isFull), show });

function show(solution) {
  isAnswered = Boolean(solution);
  const tiles = textLeads && readJson("tiles");
  if (tiles) {
    takeTiles(tiles);
  } else if (textLeads && document.getElementById("problems")) {
    showText(true);
  }
  board.strike(solution?.strikes ? pathsOf(".word") : []);
  board.strike(pathsOf("#every-word li"), "printed-strike");
  showRing();
  pin();
  return solution?.strikes;
}

function pathsOf(selector) {
  return [...document.querySelectorAll(selector)].map(({ dataset }) => JSON.parse(dataset.path));
}

/** An unfinished board is read here, since there is nothing to ask the server yet. */
function textChanged() {
  const lines = text.value.trim().split("\n").map((line) => line.trim().split(/\s+/));
  const width = Math.max(...lines.map(({ length }) => length));
  const isUnfinished = lines.flat().includes(GAP) && Math.max(width, lines.length) <= LONGEST_SIDE;
  textLeads = Boolean(text.value.trim());
  if (isUnfinished) takeTiles(lines.map((line) => padded(line, width).map((tile) => tile.replace(GAP, ""))));
  else if (!textLeads) resize(board.rows, board.columns, []);
  refuseGaps();
}

function takeTiles(tiles) {
  fill(tiles);
  textLeads = false;
  wasFull = board.isFull;
  board.cells.forEach((cell, index) => {
    cell.classList.toggle("doubtful", doubts.has(positionOf(index)));
    if (cell.matches(".doubtful")) cell.firstChild.setAttribute("aria-describedby", "scan-note");
  });
}

function positionOf(index) {
  return `${Math.floor(index / board.columns)},${index % board.columns}`;
}

/** Solve is then refused by the browser, which points at the first empty tile. */
function refuseGaps() {
  const gaps = textLeads || !text.value ? 0 : board.tiles.filter((tile) => !tile).length;
  const message = `${gaps} ${gaps === 1 ? "tile is" : "tiles are"} empty. Type a letter, or . for a hole.`;
  const first = gaps && (board.isEditable ? board.cells[board.tiles.indexOf("")].firstChild : text);
  for (const field of stage.querySelectorAll(":invalid")) field.setCustomValidity("");
  if (first) first.setCustomValidity(message);
}

function showRing() {
  board.cells.forEach((cell, index) => cell.classList.toggle("through", positionOf(index) === view.cell));
}

function pin() {
  const fits = Math.max(board.rows, board.columns) <= MOST_PINNED_ROWS && textKey.ariaPressed !== "true";
  stage.classList.toggle("pinned", isAnswered && fits);
}

function showText(shown) {
  textField.classList.toggle("without-script", !shown);
  textKey.ariaPressed = shown;
  pin();
}

function fill(tiles) {
  board.fill(tiles);
  [rows.value, columns.value] = [board.rows, board.columns];
  const current = `${board.rows}×${board.columns}`;
  const sizes = new Set([...SIDES.map((side) => `${side}×${side}`), current]);
  size.replaceChildren(...[...sizes].map((name) => new Option(name, name, false, name === current)));
  if (!board.isEditable) showText(true);
}

function resize(height, width, kept = board.asRows()) {
  fill(Array.from({ length: height }, (_, row) => padded(kept[row] ?? [], width)));
}

function padded(tiles, width) {
  return Array.from({ length: width }, (_, column) => tiles[column] ?? "");
}

function tilesChanged() {
  const tiles = board.asRows().map((row) => row.map((tile) => tile || GAP));
  // A lone row of text would be read as a square, and a lone tile as a row of letters.
  const isPlain = !board.isFull || (board.rows > 1 && board.columns > 1);
  const written = isPlain ? tiles.map((row) => row.join(" ")).join("\n") : JSON.stringify(tiles);
  text.value = board.tiles.some(Boolean) ? written : "";
  textLeads = false;
  doubts.clear();
  board.cells.forEach((cell, index) => cell.matches(".doubtful") && doubts.add(positionOf(index)));
  // After a correction the keyboard stays up, for + or for the next tile.
  if (board.isFull && !wasFull && stage.contains(document.activeElement)) makeRoomForWords();
  wasFull = board.isFull;
  refuseGaps();
  changed();
  showRing();
}

function chooseCell(index) {
  changeView({ cell: positionOf(index) === view.cell ? "" : positionOf(index) });
}

const keys = {
  clear() {
    resize(board.rows, board.columns, []);
    for (const cell of element.querySelectorAll(".doubtful")) cell.classList.remove("doubtful");
    tilesChanged();
    board.focusFirstGap();
  },
  qu: () => placeByKey("qu"),
  hole: () => placeByKey(HOLE),
  text() {
    showText(textKey.ariaPressed !== "true");
    text.focus();
  },
};

function placeByKey(tile) {
  board.place(tile);
  tilesChanged();
}

for (const key of document.querySelectorAll("[data-key]")) {
  key.addEventListener("click", keys[key.dataset.key]);
  // The focus stays on the board, so that a phone's keyboard stays up.
  key.addEventListener("mousedown", (event) => event.preventDefault());
}

size.addEventListener("change", () => {
  resize(...size.value.split("×").map(Number));
  tilesChanged();
  if (isTouch) board.focusFirstGap();
});

for (const side of [rows, columns]) {
  // On the way to 12 the box holds 1, which must not cost the other rows their letters.
  let before;
  side.addEventListener("focus", () => (before = board.asRows()));
  side.addEventListener("input", () => {
    if (!(side.valueAsNumber >= 1)) return;
    resize(...[rows, columns].map(({ value }) => Math.min(Math.round(value), LONGEST_SIDE)), before);
    tilesChanged();
  });
  side.addEventListener("blur", () => fill(board.asRows()));
  side.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    board.focusFirstGap();
  });
}

text.addEventListener("input", () => {
  doubts.clear();
  textChanged();
});

element.addEventListener("paste", (event) => {
  const pasted = event.clipboardData.getData("text");
  if (pasted.trim().length < 2) return;
  event.preventDefault();
  text.value = pasted;
  doubts.clear();
  textChanged();
  if (textLeads) makeRoomForWords();
  changed();
});

// Once there are answers, the first tap on a tile picks its words and leaves the keyboard as it is.
element.addEventListener("mousedown", (event) => {
  const index = board.indexOf(event.target);
  const cell = board.cells[index];
  if (!cell) return;
  board.moveCursor(index);
  if (!isAnswered || cell.matches(".doubtful, .hole")) return;
  if (isTouch && !cell.matches(".through") && !element.contains(document.activeElement)) event.preventDefault();
  chooseCell(index);
});

element.addEventListener("keydown", (event) => {
  if (event.key !== " " || !isAnswered) return;
  event.preventDefault();
  chooseCell(board.cursor);
});

document.addEventListener("view-changed", showRing);

document.addEventListener("word-chosen", ({ detail: { word, path, byHand } }) => {
  board.trace(path, word);
  // A board that is not pinned may be off the screen, or larger than it.
  const parts = byHand ? [element, ...[...board.marked].reverse()] : [];
  for (const part of parts) part.scrollIntoView({ block: "nearest", inline: "nearest" });
});

resize(Number(element.dataset.side), Number(element.dataset.side));
textChanged();
if (!textLeads) board.focusFirstGap();
