// What every page has: copy buttons, and a plain word when a background request fails.

const trouble = document.getElementById("trouble");

export function reportTrouble(message) {
  trouble.textContent = message;
  trouble.hidden = false;
  trouble.scrollIntoView({ block: "nearest" });
}

/** Copies text, or a promise of it: Safari allows a copy only if it starts within the tap. */
export async function copy(button, text) {
  const label = button.querySelector("span") ?? button;
  label.dataset.resting ??= label.textContent;
  const blob = Promise.resolve(text).then((words) => new Blob([words], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    label.textContent = "Copied";
  } catch {
    label.textContent = "Not copied";
  }
  setTimeout(() => (label.textContent = label.dataset.resting), 1500);
}

// Browsers offer the clipboard only over HTTPS and on localhost.
function showCopyButtons() {
  for (const button of document.querySelectorAll("[data-copy]")) button.hidden = !navigator.clipboard;
}

showCopyButtons();
document.addEventListener("htmx:afterSwap", showCopyButtons);

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button?.dataset.copy) return;
  const source = document.querySelector(button.dataset.copy);
  copy(button, source.value ?? source.textContent.trim());
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) trouble.hidden = true;
});

document.addEventListener("htmx:sendError", () => {
  reportTrouble("Wordsite cannot be reached. Check your connection, then try again.");
});

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const errorPage = new DOMParser().parseFromString(xhr.responseText, "text/html");
  reportTrouble(errorPage.getElementById("cause")?.textContent ?? `That did not work (error ${xhr.status}). Try again.`);
});
