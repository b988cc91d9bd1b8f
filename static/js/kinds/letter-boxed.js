// Letter Boxed: tiles round a square mirror a real text box, and lines join the letters of the chosen chain.

import { clearOnClick, edited, isTapped } from "../fields.js";
import { connect, doubts } from "../solver.js";
import { form, stage } from "../state.js";

const USUAL_SIDES = 4;
const USUAL_SIDE = 3;
const RADIUS = 41;
const { sides, found } = form.elements;
const box = document.getElementById("box");
const [outline, lines] = box.firstChild.children;
const play = document.getElementById("play");
const wordsOf = (text) => text?.match(/[^\s,;]+/g) ?? [];
// Each tile, with its letter, its place in the text box and its centre.
let spots = [];
let chosen = [];
let knownLength;

/** For each side, its letters with their places in the text, and an empty object for each letter still to come. */
function typedSides() {
  const lettersOf = ({ 0: text, index }) => [...text].map((letter, offset) => ({ letter, index: index + offset }));
  const padded = (letters, size) => Array.from({ length: Math.max(size, letters.length) }, (_, place) => letters[place] ?? {});
  const groups = [...sides.value.matchAll(/[^\s,;/|-]+/g)].map(lettersOf);
  const [first = []] = groups;
  if (groups.length > 1) {
    const count = Math.max(USUAL_SIDES, groups.length);
    return Array.from({ length: count }, (_, side) => padded(groups[side] ?? [], side < groups.length - 1 ? 0 : first.length));
  }
  // One run of letters goes round a square.
  const size = Math.max(USUAL_SIDE, Math.ceil(first.length / USUAL_SIDES));
  return Array.from({ length: USUAL_SIDES }, (_, side) => padded(first.slice(side * size, (side + 1) * size), size));
}

/** Clockwise, from the left end of the top side. */
function corners(count) {
  const radius = count === USUAL_SIDES ? RADIUS * Math.SQRT2 : RADIUS + 4;
  return Array.from({ length: count }, (_, corner) => {
    const angle = ((2 * corner - 1) * Math.PI) / count;
    return [50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle)];
  });
}

function layOut() {
  const typed = typedSides();
  const points = corners(typed.length);
  outline.setAttribute("points", points.join(" "));
  box.style.setProperty("--longest-side", (Math.max(...typed.map(({ length }) => length)) * typed.length) / USUAL_SIDES);
  spots = typed.flatMap((letters, side) => {
    // Every side reads from the left or from the top.
    const [from, to] = [points[side], points[(side + 1) % points.length]].sort(([x1, y1], [x2, y2]) => x1 + y1 - x2 - y2);
    return letters.map(({ letter, index }, place) => {
      const centre = from.map((start, axis) => start + ((to[axis] - start) * (place + 0.9)) / (letters.length + 0.8));
      const tile = Object.assign(document.createElement("span"), { className: "tile", textContent: letter ?? "" });
      Object.assign(tile.style, { left: `${centre[0]}%`, top: `${centre[1]}%` });
      return { letter, index, position: `${side},${place}`, centre, tile };
    });
  });
  box.lastChild.replaceChildren(...spots.map(({ tile }) => tile));
  knownLength = sides.value.length;
  draw();
}

/** A letter with an accent takes the plain tile, unless the box has one of its own. */
function spotsOf(word) {
  const spotOf = (letter) => spots.find((spot) => spot.letter?.toLowerCase() === letter.toLowerCase());
  return [...word].map((letter) => spotOf(letter) ?? spotOf(letter.normalize("NFD")[0])).filter(Boolean);
}

function lineThrough(path, className) {
  const line = document.createElementNS(lines.namespaceURI, "polyline");
  line.setAttribute("points", path.map(({ centre }) => centre).join(" "));
  line.setAttribute("class", className);
  return line;
}

function draw() {
  const [played, toPlay] = [wordsOf(found.value), chosen].map((words) => words.map(spotsOf));
  const start = toPlay[0]?.[0] ?? played.at(-1)?.at(-1);
  const current = document.activeElement === sides && spots.find(({ index = Infinity }) => index >= sides.selectionStart);
  for (const spot of spots) {
    const { classList } = spot.tile;
    classList.toggle("vacant", !spot.letter);
    classList.toggle("used", played.flat().includes(spot));
    classList.toggle("on-path", toPlay.flat().includes(spot));
    classList.toggle("start", spot === start);
    classList.toggle("current", spot === current);
    classList.toggle("doubtful", doubts.has(spot.position));
  }
  lines.replaceChildren(...toPlay.map((path) => lineThrough(path, "")), ...played.map((path) => lineThrough(path, "played-word")));
  play.hidden = !chosen.length || (played.length > 0 && start !== played.at(-1).at(-1));
  play.textContent = `Play ${chosen[0]}`;
  stage.classList.toggle("pinned", spots.every(({ letter }) => letter));
}

sides.addEventListener("input", () => {
  // Doubts go by position, so they mean nothing once letters have shifted.
  if (sides.value.length === knownLength) doubts.delete(spots.find(({ index }) => index === sides.selectionStart - 1)?.position);
  else doubts.clear();
  layOut();
});

// Tapping a tile selects its letter, so that typing replaces it.
sides.addEventListener("click", (event) => {
  const tapped = spots.find(({ tile }) => isTapped(tile, event));
  const start = tapped?.index ?? sides.value.length;
  sides.setSelectionRange(start, start + 1);
  draw();
});

document.addEventListener("word-chosen", ({ detail: { word } }) => {
  chosen = wordsOf(word);
  draw();
});

play.addEventListener("click", ({ detail: clicks }) => {
  if (clicks > 1) return;
  found.value = [...wordsOf(found.value), chosen.shift()].join(" ");
  edited(found);
});

clearOnClick(document.getElementById("clear"), sides, found);
for (const name of ["focus", "blur", "keyup"]) sides.addEventListener(name, draw);
found.addEventListener("input", draw);

/** A box with spaces between its sides may be a triangle, or end with a short side. */
function isComplete() {
  return spots.every(({ letter }) => letter) || wordsOf(sides.value).length > 2;
}

connect({ isComplete, show: (solution) => !solution?.hasChains });
layOut();
if (!sides.value) sides.focus();
