// Runs inside the page, for bench/editor.ts.
const nextEvent = (type) => new Promise((resolve) => addEventListener(type, resolve, { once: true }));

window.probe = {
  pointOf(cell, columns) {
    const { left, top, width } = document.querySelector(".board-world").getBoundingClientRect();
    const size = width / columns;
    return [left + ((cell % columns) + 0.5) * size, top + (Math.floor(cell / columns) + 0.5) * size];
  },

  /** How things stand at the first frame after the next drag, which carries a ghost, has reached `cell`. */
  async watchDrag(cell) {
    await nextEvent("pointerdown");
    await nextEvent("pointermove");
    await new Promise(requestAnimationFrame);
    return {
      isDrawn: document.querySelector(`[data-sprite=ghost][data-cell="${cell}"]`) !== null,
      isSearching: document.querySelector(".level-stats").ariaBusy === "true",
    };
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
