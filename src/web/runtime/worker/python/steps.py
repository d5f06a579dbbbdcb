"""Counts the lines that the main file runs, and records its variables at the steps of a window."""
import sys
import time
import types
from array import array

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
    def __init__(self, code, stepping, shown, stop):
        self.codes = {id(part): part for part in parts_of(code)}
        self.last, self.window, self.shown, self.stop = stepping["last"], stepping.get("window"), shown, stop
        self.lines, self.calls, self.callers = array("i"), array("i"), array("i")
        self.names, self.recorded, self.values = {}, {}, {}
        # The calls under way, outermost first: each frame's number.
        self.stack = {}
        self.frame = self.call = self.began = None
        self.is_finished = False
        self.first = self.window["first"] if self.window else self.last
        self.listen(LINE)

    def listen(self, events):
        lines, calls, first, get_frame = self.lines, self.calls, self.first, sys._getframe

        # This runs for every line, so it repeats the common case of `add`.
        def on_line(_, line):
            frame = get_frame(1)
            if frame is self.frame and len(lines) < first:
                lines.append(line)
                calls.append(self.call)
            elif not self.add(frame, line):
                self.stop()

        sys.monitoring.register_callback(TOOL, LINE, on_line if events else None)
        for code in self.codes.values():
            sys.monitoring.set_local_events(TOOL, code, events)

    def own(self, frame):
        """The nearest frame of the main file."""
        while frame and id(frame.f_code) not in self.codes:
            frame = frame.f_back
        return frame

    def current(self):
        """The step that prints or reads. A line that does so after a call has returned gets one more step."""
        frame = self.own(sys._getframe())
        if frame and frame is not self.frame and not self.is_finished and not self.add(frame, frame.f_lineno):
            self.stop()
        return max(len(self.lines) - 1 - self.is_finished, 0)

    def finish(self, frame, line):
        """Adds the last step."""
        if not self.is_finished:
            frame = self.own(frame) or next(iter(self.stack), None)
            if frame:
                self.add(frame, line or 0)
            self.close()

    def close(self):
        self.is_finished = True
        self.listen(0)

    def add(self, frame, line):
        """Says whether there may be more steps."""
        if frame is not self.frame:
            self.frame, self.call = frame, self.enter(frame)
        step = len(self.lines)
        self.lines.append(line)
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
        self.callers.extend((self.enter(caller), caller.f_lineno or 0) if caller else (0, 0))
        name = frame.f_code.co_qualname.split("<locals>.")[-1] if self.stack else ""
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
            [(name, self.values.setdefault(text, len(self.values))) for name, text in variables_of(frame, self.shown)]
            for frame in (main, *others[1 - self.shown["calls"] :])
        ]
        return True
