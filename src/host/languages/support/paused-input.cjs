// Loaded before the program. At a terminal, Node exits once the program stops listening to its input, as after
// readline's close(). A pipe would keep it alive until the input ends.
const { get } = Object.getOwnPropertyDescriptor(process, "stdin");

function likeTerminal(stream) {
  const update = () => {
    // On a closed socket, ref() and unref() add a listener, which would call this again without end.
    if (stream.destroyed) return;
    const isListening = stream.readableFlowing !== false || stream.listenerCount("readable") > 0;
    if (isListening) stream.ref?.();
    else stream.unref?.();
  };
  for (const event of ["pause", "resume", "newListener"]) stream.on(event, () => process.nextTick(update));
  return stream;
}

let stream;
Object.defineProperty(process, "stdin", { get: () => (stream ??= likeTerminal(get.call(process))) });
