// Runs inside the page, for bench/web.ts.
window.probe = {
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
