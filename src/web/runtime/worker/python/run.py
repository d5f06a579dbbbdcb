"""Runs one job. `host` is the worker's side: see `Host` in python.ts."""
import codecs
import functools
import io
import json
import signal
import sys
import traceback
import types

from pyodide.ffi import to_js

from .steps import Steps
from .surroundings import surroundings

TOOL = 4
monitoring = sys.monitoring
LINE, JUMP = monitoring.events.LINE, monitoring.events.JUMP
monitoring.use_tool_id(TOOL, "stopping")


class Stop(BaseException):
    pass


@functools.lru_cache(maxsize=2)
def compiled(source, path):
    return compile(source, path, "exec", dont_inherit=True)


class Output(io.RawIOBase):
    def __init__(self, run, stream, number):
        self.run, self.stream, self.fileno = run, stream, lambda: number
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def writable(self):
        return True

    def write(self, data):
        if self.stream == "error":
            self.run.flush()
        if not self.run.host.write(self.stream, self.decode(bytes(data)), self.run.step()):
            self.run.stop()
        return len(data)


class Input(io.RawIOBase):
    def __init__(self, run):
        self.run, self.unread, self.fileno = run, b"", lambda: 0

    def readable(self):
        return True

    def readinto(self, buffer):
        if not self.unread:
            self.run.flush()
            text = self.run.host.read(self.run.step())
            if text is None:
                self.run.stop()
            self.unread = (text or "").encode(errors="replace")
        size = min(len(buffer), len(self.unread))
        buffer[:size], self.unread = self.unread[:size], self.unread[size:]
        return size


class Run:
    def __init__(self, job, host):
        self.job, self.host, self.path = job, host, f"{job['folder']}/{job['main']}"
        self.steps = self.error = self.output = None
        self.is_running = self.is_stopped = False
        self.watched_codes, self.turns = [], {}

    def step(self):
        return self.steps.current() if self.steps else 0

    def flush(self):
        for stream in (self.output, sys.stdout):
            if isinstance(stream, io.TextIOWrapper) and stream.buffer and not stream.closed:
                stream.flush()

    def frames(self, prefix):
        """Those under way whose file begins so, innermost first."""
        walk = traceback.walk_stack(sys._getframe())
        return [frame for frame, _ in walk if frame.f_code.co_filename.startswith(prefix)]

    def watch(self, frames, events, callback):
        for event in (LINE, JUMP):
            monitoring.register_callback(TOOL, event, callback)
        for code in {frame.f_code for frame in frames}:
            self.watched_codes.append(code)
            monitoring.set_local_events(TOOL, code, events)

    def stop(self, *_):
        """From now on every line of the program raises, so that no `except:` can keep it going."""
        if not self.is_running:
            return
        if not self.is_stopped:
            self.is_stopped = True
            frames = self.frames(self.path)
            if frames:
                self.host.stoppedAt(*self.place(frames))
            if self.steps:
                self.steps.finish(sys._getframe(), frames and frames[0].f_lineno)
            self.watch(self.frames(self.job["folder"]), LINE | JUMP, self.stop)
        raise Stop

    def place(self, frames):
        """The lines that the outermost busy call has turned in, or else the line under way."""
        lines = next((self.turns[frame] for frame in reversed(frames) if self.turns.get(frame)), [frames[0].f_lineno])
        return min(lines), max(lines)

    def on_signal(self, *_):
        if not self.is_running or self.is_stopped:
            return
        # An answer that is still in the buffer gives a bot more time.
        self.flush()
        time = self.host.time()
        if time == "over":
            self.stop()
        if time == "short":
            self.turns = {frame: set() for frame in self.frames(self.path)}
            self.watch(self.turns, LINE, lambda _, line: self.turns.get(sys._getframe(1), set()).add(line))

    def start(self):
        text = functools.partial(io.TextIOWrapper, encoding="utf-8", errors="backslashreplace", newline="\n")
        # Unless each step's output is wanted, it is gathered: a call to the host is slow.
        self.output = text(Output(self, "output", 1), write_through="stepping" in self.job)
        sys.stdout = sys.__stdout__ = self.output
        sys.stderr = sys.__stderr__ = text(Output(self, "error", 2), write_through=True)
        sys.stdin = sys.__stdin__ = text(io.BufferedReader(Input(self)))
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = self.path
        signal.signal(signal.SIGINT, self.on_signal)
        try:
            try:
                code = compiled(self.job["files"][self.job["main"]].removeprefix("\ufeff"), self.path)
                if "stepping" in self.job:
                    self.steps = Steps(code, self.job["stepping"], self.job["shown"], self.stop)
                self.is_running = True
                exec(code, vars(main))
            finally:
                self.is_running = False
                for code in self.watched_codes:
                    monitoring.set_local_events(TOOL, code, 0)
            self.end(0)
        except Stop:
            self.end(None)
        except SystemExit as request:
            is_number = isinstance(request.code, int | None)
            self.end((request.code or 0) % 256 if is_number else 1, "" if is_number else f"{request.code}\n")
        except BaseException as error:
            if isinstance(error, MemoryError):
                vars(main).clear()
                traceback.clear_frames(error.__traceback__)
            self.crash(error)

    def end(self, code, complaint="", frame=None, line=None):
        """Says whether the run had not ended already."""
        self.flush()
        self.host.write("error", complaint, self.step())
        if self.steps:
            self.steps.finish(frame, line)
        return self.host.exit(code)

    def crash(self, error):
        own = [place for place in traceback.walk_tb(error.__traceback__) if place[0].f_code.co_filename == self.path]
        frame, line = own[-1] if own else (None, None)
        is_syntax = isinstance(error, SyntaxError) and error.filename == self.path
        report = traceback.TracebackException(type(error), error, error.__traceback__, limit=-20)
        report.stack[:] = [entry for entry in report.stack if "/trove_runner/" not in entry.filename]
        kinds = {RecursionError: "recursion", MemoryError: "memory"}
        if self.end(1, "".join(report.format()), frame, line):
            self.error = {
                "kind": "syntax" if is_syntax else kinds.get(type(error), "crash"),
                "message": next(text for text in report.format_exception_only() if text[0] != " ").strip()[:1000],
                "line": error.lineno if is_syntax else line,
            }


def run(text, host):
    job = json.loads(text)
    this = Run(job, host)
    with surroundings(job["folder"], job["files"], [job["main"], *job["args"]], job["seed"]):
        this.start()
    steps = this.steps
    found = {"error": this.error and {name: value for name, value in this.error.items() if value}}
    if steps and steps.window:
        found["recorded"] = {"steps": steps.recorded, "values": list(steps.values)}
    elif steps:
        host.keepSteps(to_js(steps.lines), to_js(steps.calls), to_js(steps.callers), to_js(list(steps.names)))
    return json.dumps({name: value for name, value in found.items() if value})
