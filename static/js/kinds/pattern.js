// A crossword pattern: keys for ? and *, and a count to check against the crossword's.

import { connect } from "../solver.js";
import { form } from "../state.js";

const { pattern, has, lacks } = form.elements;

function showCount() {
  const count = pattern.value.match(/[\p{L}?_.-]/gu)?.length;
  const orMore = pattern.value.includes("*") ? "+" : "";
  document.getElementById("letter-count").textContent = count ? `${count}${orMore} letter${count > 1 || orMore ? "s" : ""}` : "";
}

function edited() {
  pattern.focus();
  pattern.dispatchEvent(new Event("input", { bubbles: true }));
}

for (const key of document.querySelectorAll("#pattern [value].button")) {
  // The box keeps the focus, so that a phone's keyboard stays open.
  key.addEventListener("mousedown", (event) => event.preventDefault());
  key.addEventListener("click", () => {
    pattern.setRangeText(key.value, pattern.selectionStart, pattern.selectionEnd, "end");
    edited();
  });
}

document.getElementById("clear").addEventListener("click", () => {
  for (const field of [pattern, has, lacks]) field.value = "";
  edited();
});

pattern.addEventListener("input", showCount);
pattern.setSelectionRange(pattern.value.length, pattern.value.length);
connect({ isComplete: () => pattern.value.trim() });
showCount();
if (!pattern.value) pattern.focus();
