// The Jumble: each clue has a square for each letter, to tap for a circle and to show the solved word.

import { connect, form, hints } from "../solver.js";

const NEWSPAPER_LETTERS = 5;
const clues = [...document.querySelectorAll(".clue")].map((row) => ({
  input: row.querySelector(":scope > input"),
  circles: row.querySelector(".circles"),
}));
const filled = () => clues.filter(({ input }) => input.value.trim());

function fitSquares({ input, circles }) {
  const count = input.value.match(/\p{L}/gu)?.length ?? 0;
  while (circles.children.length < count) {
    const square = circles.lastElementChild.cloneNode(true);
    const position = circles.children.length;
    Object.assign(square.firstChild, { value: position, checked: false, ariaLabel: `Circle letter ${position + 1}` });
    circles.append(square);
  }
  [...circles.children].forEach((square, position) => {
    square.hidden = position >= Math.max(count, NEWSPAPER_LETTERS);
    square.classList.toggle("vacant", position >= count);
    square.firstChild.disabled = position >= count;
  });
}

function show(solution) {
  for (const clue of clues) {
    const word = (!hints.checked && solution?.clues[filled().indexOf(clue)]?.[0]) || "";
    const spelled = word.match(/\p{L}/gu) ?? [];
    [...clue.circles.children].forEach((square, position) => (square.lastChild.textContent = spelled[position] ?? ""));
  }
}

clues.forEach((clue, index) => {
  fitSquares(clue);
  clue.input.addEventListener("input", () => fitSquares(clue));
  clue.input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const next = clues[index + 1]?.input;
    (next && !next.closest("details:not([open])") ? next : form.elements.lengths).focus();
  });
});

connect({ isComplete: () => filled().length, show, pause: 80 });
if (!filled().length) clues[0].input.focus();
