"""Runs one program after another in this process. See hosted.ts for the messages."""

import functools
import io
import json
import sys
import traceback
import types

messages, replies = sys.stdin, sys.stdout


@functools.cache
def compiled(source):
    return compile(source, "<string>", "exec")


def exchange(**message):
    for name, stream in (("output", output), ("errorOutput", errors)):
        message[name] = stream.getvalue()
        stream.seek(0)
        stream.truncate()
    print(json.dumps(message), file=replies, flush=True)
    return json.loads(messages.readline() or sys.exit())


class Input:
    unread = []

    def readline(self):
        global files
        if not self.unread:
            reply = exchange()
            files, self.unread = reply.get("files", files), reply["typed"].splitlines(keepends=True)
        return self.unread.pop(0) if self.unread else ""


request = json.loads(messages.readline() or sys.exit())
while True:
    files = request["files"]
    output, errors, code = io.StringIO(), io.StringIO(), 0
    sys.stdin, sys.stdout, sys.stderr = Input(), output, errors
    try:
        for helper in ("bot", "lock"):
            if f"{helper}.py" in files:
                sys.modules[helper] = types.ModuleType(helper)
                exec(compiled(files[f"{helper}.py"]), vars(sys.modules[helper]))
        exec(compiled(files["main.py"]), {"open": lambda path: io.StringIO(files[path], newline=None)})
    except SystemExit as stop:
        code = stop.code or 0
    except Exception:
        traceback.print_exc()
        code = 1
    request = exchange(code=code)
