"""Runs one job. `host` is the worker's side: see `Host` in python.ts."""
import atexit
import contextlib
import functools
import gc
import io
import json
import pathlib
import signal
import sys
import traceback
import types

from pyodide.ffi import to_js

from . import compiling
from .pipes import Input, Output
from .steps import Steps
from .surroundings import prepare
from .values import NOT_DATA

TOOL = 4
monitoring = sys.monitoring
LINE, JUMP = monitoring.events.LINE, monitoring.events.JUMP
monitoring.use_tool_id(TOOL, "stopping")


class Stop(BaseException):
    pass


class Run:
    def __init__(self, job, host):
        self.job, self.host, self.path = job, host, f"{job['folder']}/{job['entry']}"
        # For each of the learner's own files, what is added to a line to make a place.
        self.bases = job["bases"]
        self.is_terminal = job["audience"] == "person"
        self.steps = self.error = self.output = self.turns = None
        self.is_running = self.is_stopped = False
        self.watched_codes, self.pauses = [], set()

    def step(self):
        return self.steps.current() if self.steps else 0

    def flush(self):
        for stream in (self.output, sys.stdout):
            if isinstance(stream, io.TextIOWrapper) and stream.buffer and not stream.closed:
                stream.flush()

    def frames(self, is_wanted=None):
        """Those under way, innermost first: by default, those of the learner's own files."""
        is_wanted = is_wanted or self.bases.__contains__
        return [frame for frame, _ in traceback.walk_stack(sys._getframe()) if is_wanted(frame.f_code.co_filename)]

    def place(self, frame, line=None):
        return self.bases[frame.f_code.co_filename] + (line or frame.f_lineno or 1)

    def pause(self, *_, **__):
        """Takes the place of `breakpoint()`."""
        self.pauses.update(map(self.place, self.frames()[:1]))
        if self.steps:
            self.steps.pauses.append(self.steps.current())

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
            frames = self.frames()
            if frames:
                self.host.stoppedAt(*self.busy_places(frames))
            if self.steps:
                self.steps.finish(sys._getframe(), frames and frames[0].f_lineno)
            self.watch(self.frames(lambda path: path.startswith(self.job["folder"])), LINE | JUMP, self.stop)
        raise Stop

    def busy_places(self, frames):
        """The lines that the outermost busy call has turned in, or else the line under way."""
        turns = self.turns or {}
        frame = next((frame for frame in reversed(frames) if turns.get(frame)), frames[0])
        lines = turns.get(frame) or [frame.f_lineno]
        return self.place(frame, min(lines)), self.place(frame, max(lines))

    def on_signal(self, _, frame):
        """Runs between any two instructions, also deep in a recursion, so it must be short."""
        if not self.is_running or self.is_stopped:
            return
        # An answer that is still in the buffer gives a bot more time. The program may be flushing it just now.
        with contextlib.suppress(RuntimeError):
            self.flush()
        time = self.host.time()
        if time == "over":
            self.stop()
        while frame and frame.f_code.co_filename not in self.bases:
            frame = frame.f_back
        self.host.report(self.place(frame) if frame else 0)
        if time != "short":
            self.turns = None
        elif self.turns is None:
            self.turns = {frame: set() for frame in self.frames()}
            self.watch(self.turns, LINE, lambda _, line: (self.turns or {}).get(sys._getframe(1), set()).add(line))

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
                if "stepping" in self.job:
                    self.steps = Steps(self)
                code = compiling.load(self.host, pathlib.Path(self.path).read_bytes(), self.path)
                self.is_running = True
                try:
                    exec(code, vars(main))
                finally:
                    if not self.is_stopped:
                        atexit._run_exitfuncs()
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
        if not self.is_stopped:
            self.shut_down()
        return self.host.exit(code)

    def shut_down(self):
        """As Python does at its end: `__del__` methods run, and files that were never closed are written."""
        names = vars(sys.modules["__main__"])
        for name in [name for name, value in names.items() if not isinstance(value, NOT_DATA)]:
            if not str(name).startswith("__"):
                names[name] = None
        for value in gc.get_objects():
            if type(value) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
                with contextlib.suppress(OSError, ValueError):
                    value.flush()

    def crash(self, error):
        own = [place for place in traceback.walk_tb(error.__traceback__) if place[0].f_code.co_filename in self.bases]
        frame, line = own[-1] if own else (None, None)
        is_syntax = isinstance(error, SyntaxError) and error.filename in self.bases
        report = traceback.TracebackException(type(error), error, error.__traceback__, limit=-20)
        report.stack[:] = [entry for entry in report.stack if "/trove_runner/" not in entry.filename]
        kinds = {RecursionError: "recursion", MemoryError: "memory"}
        if self.end(1, "".join(report.format()), frame, line):
            self.error = {
                "kind": "syntax" if is_syntax else kinds.get(type(error), "crash"),
                "message": next(text for text in report.format_exception_only() if text[0] != " ").strip()[:1000],
                "place": self.bases[error.filename] + (error.lineno or 1) if is_syntax else frame and self.place(frame, line),
            }


def run(text, host):
    this = Run(json.loads(text), host)
    prepare(this)
    this.start()
    steps = this.steps
    error = this.error and {name: value for name, value in this.error.items() if value}
    found = {"error": error, "pauses": list(this.pauses)}
    if steps and steps.window:
        found["recorded"] = {"steps": steps.recorded, "values": list(steps.values)}
    elif steps:
        host.keepSteps(to_js(steps.places), to_js(steps.calls), to_js(steps.callers), json.dumps(steps.summary()))
    return json.dumps({name: value for name, value in found.items() if value})


def runner(call_host):
    """Nothing that a run changes is put back here: the worker restores all of Python's memory before the next."""
    names = "read write time exit sleep linesRead report stoppedAt keepSteps compiledCode keepCode".split()
    host = type("Host", (), {name: staticmethod(functools.partial(call_host, name)) for name in names})
    gc.freeze()
    return functools.partial(run, host=host)
