// Runs inside the page, for bench/editor.ts.
const nextEvent = (type) => new Promise((resolve) => addEventListener(type, resolve, { once: true }));

window.probe = {
  pointOf(cell, columns) {
    const { left, top, width } = document.querySelector(".board-world").getBoundingClientRect();
    const size = width / columns;
    return [left + ((cell % columns) + 0.5) * size, top + (Math.floor(cell / columns) + 0.5) * size];
  },

  /** Whether the next drag has carried a ghost to `cell` by the first frame after the pointer gets there. */
  async watchDrag(cell) {
    await nextEvent("pointerdown");
    await nextEvent("pointermove");
    await new Promise(requestAnimationFrame);
    return document.querySelector(`[data-sprite=ghost][data-cell="${cell}"]`) !== null;
  },

  /** The milliseconds from the next stroke's end until the page holds this par. */
  async watchPar(par) {
    const { timeStamp } = await nextEvent("pointerup");
    const stats = document.querySelector(".level-stats");
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (stats.querySelector("dd").textContent !== String(par)) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(stats, { subtree: true, childList: true, characterData: true });
    });
    return performance.now() - timeStamp;
  },
};
