// What the kinds' scripts do with their text boxes.

const SEPARATOR = /[,;\t\n]/;

/** Tells a field's listeners that a script has set it. */
export function edited(field) {
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** The button empties all these fields, and leaves the cursor in the first. */
export function clearOnClick(button, ...fields) {
  button.addEventListener("click", () => {
    for (const field of fields) field.value = "";
    fields[0].focus();
    edited(fields[0]);
  });
}

/** Whether a tap on a text box fell on one of the tiles that mirror it. */
export function isTapped(tile, { clientX, clientY }) {
  const { left, right, top, bottom } = tile.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

const lettersOf = (entry) => entry.toLowerCase().normalize("NFD").replace(/\P{L}/gu, "");

/** Puts a word in a list that the engine reads, or takes it out. The comma after each keeps an entry with spaces whole. */
export function setListed(field, word, isListed) {
  const entries = field.value.split(SEPARATOR.test(field.value) ? SEPARATOR : " ").map((entry) => entry.trim());
  const others = entries.filter((entry) => entry && lettersOf(entry) !== lettersOf(word));
  field.value = [...others, ...(isListed ? [word] : [])].map((entry) => `${entry}, `).join("");
}
