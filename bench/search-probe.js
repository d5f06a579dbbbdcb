// Runs inside the page, for bench/search.ts.
const nextFrame = () => new Promise(requestAnimationFrame);
const step = () => document.querySelector("input[type=range]").valueAsNumber;

window.probe = {
  /** Counts the frames of a few seconds, and those that show a new step. */
  async watchPlay(milliseconds) {
    const start = await nextFrame();
    let [frames, fresh, last, now] = [0, 0, step(), start];
    while (now - start < milliseconds) {
      now = await nextFrame();
      frames++;
      if (step() !== last) fresh++;
      last = step();
    }
    return { frames, fresh, seconds: (now - start) / 1000 };
  },

  /** Whether both boards have the ghost on `cell`, and both searches this result, at the frame after the next move. */
  async watchDrag(cell, length) {
    await new Promise((resolve) => addEventListener("pointermove", resolve, { once: true }));
    await nextFrame();
    const ghosts = document.querySelectorAll(`[data-sprite=ghost][data-cell="${cell}"]`);
    const results = [...document.querySelectorAll(".search-why")];
    return ghosts.length === 2 && results.every((why) => why.textContent.includes(`path of ${length} move`));
  },
};
