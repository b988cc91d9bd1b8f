// Sends a picture the moment it is chosen, dropped or pasted.

const form = document.getElementById("picture-form");
const inputs = [...form.elements].filter(({ type }) => type === "file");
const curtain = document.getElementById("curtain");
let isSending = false;

function showCurtain(message) {
  curtain.firstElementChild.textContent = message;
  if (!curtain.open) curtain.showModal();
}

function send(input) {
  // After Back, the browser fills each box again with the file that it last held.
  for (const other of inputs) if (other !== input) other.value = "";
  isSending = true;
  showCurtain("Reading your picture…");
  form.submit();
}

function take(event, { files }) {
  if (!files.length) return;
  event.preventDefault();
  const first = new DataTransfer();
  first.items.add(files[0]);
  inputs[0].files = first.files;
  send(inputs[0]);
}

for (const input of inputs) {
  // Otherwise choosing the same file again would be no change.
  input.addEventListener("click", () => (input.value = ""));
  input.addEventListener("change", () => input.files.length && send(input));
}

// Cells copied from a spreadsheet come with a picture of themselves, and the text is the better of the two.
document.addEventListener("paste", (event) => {
  const isForText = event.target.matches("input, textarea") && event.clipboardData.getData("text");
  if (!isForText) take(event, event.clipboardData);
});

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  showCurtain("Drop the picture");
});

document.addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || isSending || curtain.close());
document.addEventListener("drop", (event) => take(event, event.dataTransfer));

// Cancel and Escape stop the upload.
curtain.addEventListener("close", () => {
  if (isSending) stop();
  isSending = false;
});

function endSending() {
  isSending = false;
  curtain.close();
}

// The upload was stopped in the browser, or Back has restored the page as it was left.
window.navigation?.addEventListener("navigateerror", endSending);
addEventListener("pageshow", ({ persisted }) => persisted && endSending());
