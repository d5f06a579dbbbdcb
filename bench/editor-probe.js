// Runs inside the page, for bench/editor.ts.
window.editorProbe = {
  /**
   * Watches the next stroke, which moves a ghost. Resolves to whether the ghost was in its new cell by the frame
   * after the pointer got there, and to the time from the release until the page holds the new par.
   */
  watchStroke(cell, par) {
    const hasGhost = () => document.querySelector(`[data-sprite=ghost][data-cell="${cell}"]`) !== null;
    const shownPar = () => document.querySelector(".level-stats dd").textContent;
    const next = (type) => new Promise((resolve) => addEventListener(type, resolve, { once: true }));
    this.stroke = (async () => {
      await next("pointerdown");
      await next("pointermove");
      // A pointer's moves are delivered just ahead of a frame's callbacks, so this is still that frame.
      await new Promise(requestAnimationFrame);
      return hasGhost();
    })();
    this.par = next("pointerup").then(
      ({ timeStamp }) =>
        new Promise((resolve) => {
          const observer = new MutationObserver(() => {
            if (shownPar() !== par) return;
            observer.disconnect();
            resolve(performance.now() - timeStamp);
          });
          observer.observe(document.body, { subtree: true, childList: true, characterData: true });
        }),
    );
  },
};
