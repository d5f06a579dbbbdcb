import { button } from "./support.ts";

export const editor = (page) => page.getByRole("textbox", { name: /Escape and then Tab/ });
export const codeOf = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
export const currentLine = (page) => page.locator(".current-line").textContent();
export const output = (page) => page.getByRole("region", { name: "Output" }).textContent();
export const tab = (page, name) =>
  page.getByRole("navigation", { name: "Files" }).getByRole("button", { name });

export async function write(page, code) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

export async function addFile(page, name, text) {
  await button(page, "Add a file").click();
  await page.getByLabel("Name of the new file").fill(name);
  await button(page, "Create").click();
  await write(page, text);
}
