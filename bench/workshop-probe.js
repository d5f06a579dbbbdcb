// Runs inside the page, for bench/workshop.ts.
const find = (selector, text = "") =>
  [...document.querySelectorAll(selector)].find((element) => element.textContent.trim().startsWith(text));

/** The milliseconds from an act to the first frame in which something holds. */
async function timeUntil(act, holds) {
  const start = performance.now();
  act();
  do await new Promise(requestAnimationFrame);
  while (!holds());
  return performance.now() - start;
}

const slider = () => find("input[type=range][aria-valuetext^=Step]");

window.probe = {
  /** Until the work is over. */
  press: (name) =>
    timeUntil(
      () => find(".code-toolbar button", name).click(),
      () => find(".run-button", "Run"),
    ),

  lastStep: () => Number(slider().max),

  /** Until the step's line is drawn, and until its variables are. */
  async seek(step) {
    const act = () => Object.assign(slider(), { value: step }).dispatchEvent(new Event("input"));
    const line = await timeUntil(act, () => slider().ariaValueText.startsWith(`Step ${step} `));
    const isThere = () => find(".calls") && !find(".calls[aria-busy=true], [aria-busy=true] .calls");
    return { line, variables: line + (isThere() ? 0 : await timeUntil(() => {}, isThere)) };
  },
};
