// Keeps the puzzle in the page's address. A phone often reloads a tab that was left for the game.

const NOT_THE_PUZZLE = ["csrfmiddlewaretoken", "cell", "find", "order", "hints"];
const LONGEST_QUERY = 4000;

/** The form's filled fields whose names pass the test, or none if an address cannot hold them. */
export function queryOf(form, isWanted) {
  const fields = [...new FormData(form)].filter(([name, value]) => value && !NOT_THE_PUZZLE.includes(name) && isWanted(name));
  const query = String(new URLSearchParams(fields));
  return query.length <= LONGEST_QUERY ? query : "";
}

/** An unfinished board is left out, since its gaps would come back as holes. */
export function keepInAddress(form, isComplete) {
  const address = new URL(form.action);
  address.search = queryOf(form, (name) => isComplete || name !== "board");
  if (address.href !== location.href) history.replaceState(null, "", address);
}
