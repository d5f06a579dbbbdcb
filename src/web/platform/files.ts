import { fileTooLarge, MAX_FILE_BYTES } from "../../core/limits.ts";
import { fail, ok, type Result } from "../../core/problem.ts";

/** Shows the browser's file picker. */
export function chooseFile(onChoose: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && onChoose(input.files[0]));
  input.click();
}

export async function readFile(file: File): Promise<Result<Uint8Array>> {
  if (file.size > MAX_FILE_BYTES) return fileTooLarge();
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? ok(new Uint8Array(bytes)) : fail("unreadable-file", "This could not be read as a file.");
}

export function saveFile(name: string, text: string): void {
  const type = name.endsWith(".json") ? "application/json" : "text/plain";
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The download reads the address after this function has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
