// The only script of the frame. A worker from a data: address has no origin, and takes over the frame's policy.
addEventListener("message", ({ source, origin, data, ports }) => {
  if (source !== parent || origin !== location.origin) return;
  // The code itself is posted, because the address stands in every error's stack.
  const start = "addEventListener('message', ({ data }) => (0, eval)(data), { once: true })";
  const worker = new Worker(`data:text/javascript,${start}`, { type: "module" });
  worker.onerror = (event) => ports[1].postMessage(event.message ?? "");
  // Within a function, or the bundle's own names would be globals that a program can read and overwrite.
  worker.postMessage(`(() => {${data}\n})()`);
  worker.postMessage(0, [ports[0]]);
  addEventListener("pagehide", () => worker.terminate());
});
