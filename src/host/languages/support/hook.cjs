// Loaded before the program. Tells the marker, on standard output, whenever the program needs more input.
const fs = require("node:fs");
const { isMainThread } = require("node:worker_threads");

function install() {
  let count = 0;
  let told;
  const tell = (bytes) => {
    try {
      if (told !== bytes) fs.writeSync(1, `\x1b]trove;${bytes}\x07`);
      told = bytes;
    } catch {
      // The pipe is full or closed, which is not the program's fault.
    }
  };

  const { readSync, readFileSync } = fs;
  fs.readSync = (file, ...rest) => {
    if (file === 0) tell(count);
    const size = readSync(file, ...rest);
    if (file === 0) count += size;
    return size;
  };
  // Given an encoding, readFileSync would not go through readSync.
  fs.readFileSync = (file, options) => {
    const encoding = options?.encoding ?? options;
    if (file !== 0 && file !== "/dev/stdin") return readFileSync(file, options);
    return typeof encoding === "string" ? readFileSync(0).toString(encoding) : readFileSync(0);
  };
  require("node:module").syncBuiltinESMExports();

  // Merely looking at process.stdin would change how it is read, so that is left to the program.
  const { get } = Object.getOwnPropertyDescriptor(process, "stdin");
  let stream;
  Object.defineProperty(process, "stdin", { get: () => (stream ??= get.call(process)) });
  const isBusy = () =>
    process.getActiveResourcesInfo().some((name) => /Timeout|Immediate|Req|Write|Process/.test(name));
  setInterval(() => {
    const isListening = stream?.readableFlowing || stream?.listenerCount("readable") > 0;
    if (isListening && !isBusy()) tell(count + stream.bytesRead);
  }, 1).unref();
  tell("");
}

if (isMainThread && process.getActiveResourcesInfo) install();
