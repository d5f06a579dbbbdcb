// Runs inside the page, for bench/server-review.ts.
window.timeNext = async () => {
  const shown = () => document.querySelector(".review-body:has(.source-line)")?.dataset.submission;
  const [before, start] = [shown(), performance.now()];
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "n", bubbles: true }));
  while (shown() === before || !shown()) {
    if (performance.now() - start > 10_000) throw new Error("The next submission did not appear.");
    await new Promise(requestAnimationFrame);
  }
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
};
