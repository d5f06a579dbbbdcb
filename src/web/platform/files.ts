let picker: HTMLInputElement | undefined;

/** Shows the browser's file picker. */
export function chooseFile(onChoose: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.addEventListener("change", () => input.files?.[0] && onChoose(input.files[0]));
  // Safari on iOS reports no choice to an input that is not in the page.
  picker?.remove();
  picker = document.body.appendChild(input);
  input.click();
}

export function saveFile(name: string, content: string | Blob): void {
  const type = name.endsWith(".json") ? "application/json" : "text/plain";
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The download reads the address after this function has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
