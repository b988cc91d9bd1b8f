// A text box that holds a list of words, such as those found. It is read as the engine reads it.

const SEPARATOR = /[,;\t\n]/;

const lettersOf = (entry) => entry.toLowerCase().normalize("NFD").replace(/\P{L}/gu, "");

/** Puts a word in the list, or takes it out. The comma after each keeps an entry with spaces whole. */
export function setListed(field, word, isListed) {
  const entries = field.value.split(SEPARATOR.test(field.value) ? SEPARATOR : " ").map((entry) => entry.trim());
  const others = entries.filter((entry) => entry && lettersOf(entry) !== lettersOf(word));
  field.value = [...others, ...(isListed ? [word] : [])].map((entry) => `${entry}, `).join("");
}
