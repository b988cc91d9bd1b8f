// The grid games. The board's text box is what gets sent; text is only ever read by the server.

import { HOLE } from "../board.js";
import { TypedBoard } from "../board-typing.js";
import { connect, doubtful, form, isTouch, makeRoomForWords, readJson, stage } from "../solver.js";
import { narrowTo } from "../words.js";

const SIDES = [3, 4, 5, 6, 7, 8, 10, 12, 15];
const LONGEST_SIDE = 100;
const MOST_PINNED_ROWS = 7;
const text = form.elements.board;
const [element, size, rows, columns, textField] = ["board", "size", "rows", "columns", "board-text"].map((id) =>
  document.getElementById(id),
);
const textKey = document.querySelector('[data-key="text"]');
const board = new TypedBoard(element, tilesChanged);

// While the text is newer than the tiles, they wait for the server to say how it reads.
let textLeads = Boolean(text.value.trim());
let wasFull = textLeads;
let isAnswered = false;
let through = null;

const changed = connect({ isComplete: () => (textLeads ? text.value.trim() : board.isFull), show });

function show(solution) {
  isAnswered = Boolean(solution);
  const tiles = textLeads && readJson("tiles");
  if (tiles) {
    fill(tiles);
    textLeads = false;
    wasFull = true;
    for (const position of doubtful.splice(0)) markDoubtful(board.cellAt(position));
  } else if (textLeads && document.getElementById("problems")) {
    showText(true);
  }
  const struck = solution?.strikes ? [...document.querySelectorAll(".word")] : [];
  board.strike(struck.map((word) => JSON.parse(word.dataset.path)));
  pin();
}

function markDoubtful(cell) {
  cell.classList.add("doubtful");
  cell.firstChild.setAttribute("aria-describedby", "scan-note");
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
  fill(Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => kept[row]?.[column] ?? "")));
}

function tilesChanged() {
  const tiles = board.asRows().map((row) => row.map((tile) => tile || HOLE));
  // A lone row of text would be read as a square, and a lone tile as a row of letters.
  const isPlain = board.rows > 1 && board.columns > 1;
  const written = isPlain ? tiles.map((row) => row.join(" ")).join("\n") : JSON.stringify(tiles);
  text.value = board.tiles.some(Boolean) ? written : "";
  textLeads = false;
  const isTypingDone = board.isFull && (!wasFull || isAnswered) && !element.querySelector(".doubtful");
  if (isTypingDone && stage.contains(document.activeElement)) makeRoomForWords();
  wasFull = board.isFull;
  changed(0);
}

function focusFirstGap() {
  board.focus(board.tiles.indexOf(""));
}

function chooseCell(index) {
  const cell = `${Math.floor(index / board.columns)},${index % board.columns}`;
  narrowTo(cell === through ? null : cell);
}

const keys = {
  clear() {
    resize(board.rows, board.columns, []);
    for (const cell of element.querySelectorAll(".doubtful")) cell.classList.remove("doubtful");
    tilesChanged();
    focusFirstGap();
  },
  qu: () => placeByKey("qu"),
  hole: () => placeByKey(HOLE),
  text() {
    showText(textKey.ariaPressed !== "true");
    text.focus();
  },
};

function placeByKey(tile) {
  if (through) board.cursor = board.cells.indexOf(element.querySelector(".through"));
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
  if (isTouch) focusFirstGap();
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
    focusFirstGap();
  });
}

text.addEventListener("input", () => (textLeads = true));

element.addEventListener("paste", (event) => {
  const pasted = event.clipboardData.getData("text");
  if (pasted.trim().length < 2) return;
  event.preventDefault();
  text.value = pasted;
  textLeads = true;
  makeRoomForWords();
  changed(0);
});

// Once there are answers, the first tap on a tile picks its words and leaves the keyboard down.
element.addEventListener("mousedown", (event) => {
  const index = board.indexOf(event.target);
  const cell = board.cells[index];
  if (!cell || !isAnswered || cell.matches(".doubtful, .hole")) return;
  if (isTouch && !cell.matches(".through")) event.preventDefault();
  chooseCell(index);
});

element.addEventListener("keydown", (event) => {
  if (event.key !== " " || !isAnswered) return;
  event.preventDefault();
  chooseCell(board.cursor);
});

document.addEventListener("cell-chosen", ({ detail: cell }) => {
  through = cell;
  element.querySelector(".through")?.classList.remove("through");
  if (cell) board.cellAt(cell.split(",").map(Number)).classList.add("through");
});

document.addEventListener("word-chosen", ({ detail: { word, path, byHand } }) => {
  board.trace(path, word);
  if (byHand && element.matches(".dense")) board.cellAt(path[0]).scrollIntoView({ block: "nearest", inline: "nearest" });
});

resize(Number(element.dataset.side), Number(element.dataset.side));
if (!textLeads) focusFirstGap();
