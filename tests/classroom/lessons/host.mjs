// Runs one program after another in this process. See hosted.ts for the messages.
import { readSync, writeSync } from "node:fs";
import { format } from "node:util";

const buffer = Buffer.alloc(65536);
let printed = { output: "", errorOutput: "" };
let files;
let unread;

function receive() {
  let text = "";
  while (!text.endsWith("\n")) text += buffer.toString("latin1", 0, readSync(0, buffer) || process.exit());
  return JSON.parse(Buffer.from(text, "latin1").toString());
}

function exchange(message) {
  writeSync(1, `${JSON.stringify({ ...message, ...printed })}\n`);
  printed = { output: "", errorOutput: "" };
  return receive();
}

const print = (stream, text) => {
  printed[stream] += text;
};

const fs = {
  readFileSync: (path) => files[path],
  writeSync: (_, text) => print("output", text),
  readSync(_, bytes) {
    if (unread.length === 0) {
      const reply = exchange({});
      [files, unread] = [reply.files ?? files, Buffer.from(reply.typed)];
    }
    const count = unread.copy(bytes);
    unread = unread.subarray(count);
    return count;
  },
};

/** A module cannot be run twice, so it is made a function. */
function run(path, globals) {
  const exported = Array.from(files[path].matchAll(/^export function (\w+)/gm), ([, name]) => name);
  const body = files[path]
    .replace(/^import (?:\* as )?(.*) from (".*");/gm, "const $1 = importFrom($2);")
    .replace(/^export /gm, "");
  const load = (name) => (name === "node:fs" ? fs : run(name.slice(2), globals));
  return new Function("importFrom", "console", "process", `"use strict";${body}\nreturn {${exported}};`)(
    load,
    ...globals,
  );
}

function exit(code) {
  throw code;
}

for (let request = receive(); ; ) {
  [files, unread] = [request.files, Buffer.alloc(0)];
  const lineTo =
    (stream) =>
    (...values) =>
      print(stream, `${format(...values)}\n`);
  let code = 0;
  try {
    run("main.mjs", [{ log: lineTo("output"), error: lineTo("errorOutput") }, { exit }]);
  } catch (thrown) {
    code = thrown instanceof Error ? 1 : thrown;
    if (thrown instanceof Error) print("errorOutput", `${thrown}\n`);
  }
  request = exchange({ code });
}
