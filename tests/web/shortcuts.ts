// Cheaper ways through steps that a test is not about. Other tests take the same steps as a user does.
import { emptyStorage } from "./profiles.ts";
import { button } from "./support.ts";

/** Like `press` for the keys of a game, but with one message to the browser for all of them. */
export function pressAll(page, keys) {
  return page.evaluate(
    async (all) => {
      for (const key of all) {
        document.activeElement.dispatchEvent(
          new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }),
        );
        // Real keys also arrive in separate tasks, so the app can draw between them.
        await scheduler.postTask(() => {});
      }
    },
    [...keys],
  );
}

/** Like `savedFile`, but takes the file from the page before it becomes a download. */
export function savedText(page, name = "Save to a file") {
  return button(page, name).evaluate(async (save) => {
    const { createObjectURL } = URL;
    const file = await new Promise((resolve) => {
      URL.createObjectURL = (blob) => {
        resolve(blob);
        return createObjectURL(blob);
      };
      HTMLAnchorElement.prototype.click = () => {};
      save.click();
    });
    URL.createObjectURL = createObjectURL;
    delete HTMLAnchorElement.prototype.click;
    return file.text();
  });
}

/** Loads the app again with nothing stored, as in another browser. */
export async function openAfresh(page, path) {
  const address = new URL(`#${path}`, page.url()).href;
  await emptyStorage(page);
  await page.goto(address);
  await page.locator("h1").waitFor();
  return page;
}
