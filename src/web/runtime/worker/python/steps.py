"""Counts the lines that the learner's own files run, and records its variables at the steps of a window."""
import ast
import os
import sys
import time
import types
import warnings
from array import array

from . import compiling, landmarks
from .values import variables_of

TOOL = 3
LINE = sys.monitoring.events.LINE
real_time = time.monotonic
sys.monitoring.use_tool_id(TOOL, "steps")


def parts_of(code):
    """A lambda or a generator expression counts as part of its line."""
    if code.co_name == "<module>" or not code.co_name.startswith("<"):
        yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from parts_of(constant)


class Steps:
    def __init__(self, run):
        stepping = run.job["stepping"]
        self.job, self.host, self.stop = run.job, run.host, run.stop
        self.route, self.last, self.window = stepping["route"], stepping["last"], stepping.get("window")
        self.sources = {code.co_filename: source for source, code in compiling.all_readable(run.host, run.bases)}
        has_counter = bool(self.route) and self.route[0].get("isLandmark")
        if has_counter:
            self.put_counter(self.route[0])
        self.codes = [part for _, code in compiling.all_readable(run.host, run.bases) for part in parts_of(code)]
        self.bases = {id(code): run.bases[code.co_filename] for code in self.codes}
        self.places, self.calls, self.callers = array("i"), array("i"), array("i")
        self.names, self.recorded, self.values, self.returns, self.pauses = {}, {}, {}, [], []
        # The calls under way, outermost first: each frame's number.
        self.stack = {}
        self.frame = self.call = self.base = self.began = None
        self.is_finished = False
        self.first = self.window["first"] if self.window else self.last
        self.main = None
        if not has_counter:
            self.listen()

    def listen(self):
        listener = self.go_on()
        for code in self.codes:
            sys.monitoring.set_local_events(TOOL, code, LINE)
        return listener

    def put_counter(self, leg):
        [place] = leg["places"]
        base, path = max((base, path) for path, base in self.job["bases"].items() if base < place)

        def arrive():
            frame = sys._getframe(1)
            self.route.pop(0)
            self.listen()(frame.f_code, place - base, frame)

        source = self.sources[path]
        with warnings.catch_warnings(action="ignore"):
            tree = landmarks.with_counter(source, place - base, leg["passes"], arrive)
            compiling.in_this_run[source, path] = compile(tree, path, "exec", dont_inherit=True), []

    def go_on(self):
        """Listens for the end of the next leg, or after the last one for every step. Gives the listener."""
        listener = self.traveller(self.route[0]) if self.route else self.counter()
        sys.monitoring.register_callback(TOOL, LINE, listener)
        sys.monitoring.restart_events()
        return listener

    def traveller(self, leg):
        """Lines that do not matter to the leg are switched off, and then run at full speed."""
        places, left, bases, disable = set(leg["places"]), leg["passes"], self.bases, sys.monitoring.DISABLE
        known_code = known_line = None

        def on_line(code, line, frame=None):
            nonlocal left, known_code, known_line
            if line != known_line or code is not known_code:
                self.main = self.main or frame or sys._getframe(1)
                if bases[id(code)] + line not in places:
                    return disable
                known_code, known_line = code, line
            if left:
                left -= 1
            elif self.host.linesRead() >= leg.get("afterLines", 0):
                self.route.pop(0)
                self.go_on()(code, line, frame or sys._getframe(1))

        return on_line

    def counter(self):
        places, calls, first, get_frame = self.places, self.calls, self.first, sys._getframe

        # This runs for every line, so it repeats the common case of `add`.
        def on_line(_, line, frame=None):
            frame = frame or get_frame(1)
            if frame is self.frame and len(places) < first:
                places.append(self.base + line)
                calls.append(self.call)
            elif not self.add(frame, line):
                self.stop()

        return on_line

    def summary(self):
        lines = {self.bases[id(code)] + line for code in self.codes for _, _, line in code.co_lines() if line}
        with warnings.catch_warnings(action="ignore"):
            marks = [
                self.job["bases"][path] + line
                for path, source in self.sources.items()
                for line in landmarks.landmarks_in(ast.parse(source), source)
            ]
        found = {"names": list(self.names), "returns": self.returns, "pauses": self.pauses}
        return {**found, "statements": list(lines), "landmarks": marks}

    def own(self, frame):
        """The nearest frame of one of the learner's files."""
        while frame and id(frame.f_code) not in self.bases:
            frame = frame.f_back
        return frame

    def current(self):
        """The step that prints or reads. A line that does so after a call has returned gets one more step."""
        if self.route:
            return -1
        frame = self.own(sys._getframe())
        if frame and frame is not self.frame and not self.is_finished:
            self.returns.append(len(self.places))
            if not self.add(frame, frame.f_lineno):
                self.stop()
        return max(len(self.places) - 1 - self.is_finished, 0)

    def finish(self, frame, line):
        """Adds the last step."""
        if not self.is_finished:
            frame = self.own(frame) or next(iter(self.stack), None) or self.main
            if frame:
                self.add(frame, line or 0)
            self.close()

    def close(self):
        self.is_finished = True
        sys.monitoring.register_callback(TOOL, LINE, None)

    def add(self, frame, line):
        """Says whether there may be more steps."""
        if frame is not self.frame:
            self.frame, self.call, self.base = frame, self.enter(frame), self.bases[id(frame.f_code)]
        step = len(self.places)
        self.places.append(line and self.base + line)
        self.calls.append(self.call)
        if step >= self.first and (self.window and not self.record(step) or step >= self.last):
            self.close()
        return not self.is_finished

    def enter(self, frame):
        if frame in self.stack:
            while next(reversed(self.stack)) is not frame:
                self.stack.popitem()
            return self.stack[frame]
        caller = self.own(frame.f_back)
        self.callers.extend((self.enter(caller), self.bases[id(caller.f_code)] + (caller.f_lineno or 0)) if caller else (0, 0))
        name = frame.f_code.co_qualname.split("<locals>.")[-1] if self.stack else ""
        if name == "<module>":
            name = os.path.relpath(frame.f_code.co_filename, self.job["folder"])
        self.callers.append(self.names.setdefault(name, len(self.names)))
        self.stack[frame] = len(self.callers) // 3 - 1
        return self.stack[frame]

    def record(self, step):
        """Says whether there is time for more."""
        if self.began is None or step == self.window["step"]:
            self.began = real_time()
        if step != self.window["step"] and real_time() - self.began > self.window["milliseconds"] / 1000:
            return step < self.window["step"]
        main, *others = self.stack
        self.recorded[step] = [
            [(name, self.values.setdefault(text, len(self.values))) for name, text in variables_of(frame, self.job["shown"])]
            for frame in (main, *others[1 - self.job["shown"]["calls"] :])
        ]
        return True
