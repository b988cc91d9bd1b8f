// Sends a picture the moment it is chosen, dropped or pasted.

const form = document.getElementById("picture-form");
const inputs = [...form.elements].filter(({ type }) => type === "file");
const curtain = document.body.dataset;

function send() {
  curtain.curtain = "Reading your picture…";
  form.submit();
}

function take(event, { files }) {
  if (!files.length) return;
  event.preventDefault();
  const first = new DataTransfer();
  first.items.add(files[0]);
  inputs[0].files = first.files;
  send();
}

form.addEventListener("formdata", ({ formData }) => {
  formData.set("dictionary", document.getElementById("id_dictionary")?.value ?? "");
});

for (const input of inputs) input.addEventListener("change", () => input.files.length && send());

// Cells copied from a spreadsheet come with a picture of themselves, and the text is the better of the two.
document.addEventListener("paste", (event) => {
  const isForText = event.target.matches("input, textarea") && event.clipboardData.getData("text");
  if (!isForText) take(event, event.clipboardData);
});

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  curtain.curtain = "Drop the picture";
});

document.addEventListener("dragleave", () => delete curtain.curtain);
document.addEventListener("drop", (event) => take(event, event.dataTransfer));

// The Back button restores the page as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  delete curtain.curtain;
  form.reset();
});
