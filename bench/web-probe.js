// Runs inside the page, for bench/web.ts.
window.probe = {
  /** What had arrived when the screen's heading was drawn. */
  fetchedFirst: new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("h1")) return;
      observer.disconnect();
      resolve(performance.getEntriesByType("resource").map(({ name }) => name));
    });
    observer.observe(document, { childList: true, subtree: true });
  }),

  /** Presses the keys at a held key's pace, and counts the presses that had moved Pacman by the next frame. */
  async play(keys) {
    const cell = () => document.querySelector("[data-sprite=pacman]").dataset.cell;
    let drawn = 0;
    for (const key of keys) {
      const before = cell();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise(requestAnimationFrame);
      if (cell() !== before) drawn++;
      await new Promise((resume) => setTimeout(resume, 20));
    }
    return drawn;
  },

  startCounting() {
    const start = performance.now();
    let frames = 0;
    const count = () => {
      this.framesPerSecond = (frames++ * 1000) / (performance.now() - start);
      requestAnimationFrame(count);
    };
    requestAnimationFrame(count);
  },
};
