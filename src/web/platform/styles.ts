/** Adds a screen's own styles, imported with `?inline`: the first screen has to wait for all of the app's one sheet. */
export function addStyles(...texts: readonly string[]): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(texts.join(""));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
