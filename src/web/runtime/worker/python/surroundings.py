"""Gives a run its folder, clock and random numbers, and what a terminal offers and a browser does not."""
import asyncio
import getpass
import os
import pdb
import random
import re
import subprocess
import sys
import time
import webbrowser

# Imported here so that they are in the snapshot, and cost a run nothing.
import collections, copy, dataclasses, datetime, enum, functools, heapq, itertools, json, math, pathlib, string, typing

from . import compiling

CLEAR_SCREEN = "\x1b[H\x1b[2J"
CLEARING = re.compile(r"\s*(cls|clear)\b", re.IGNORECASE)
# Windows' commands that only set up or hold its console window.
COSMETIC = re.compile(r"\s*($|(pause|color|title|chcp|mode)\b)", re.IGNORECASE)


def prepare(run):
    job = run.job
    os.chdir(job["folder"])
    home = os.path.dirname(run.path)
    sys.argv, sys.path = [job["entry"], *job["args"]], [home, *filter(None, sys.path)]
    sys.dont_write_bytecode = True
    compiling.install(run.host)
    forget_hidden_modules(home)
    fix_clock(run.host)
    fix_random(job["seed"])
    if "prelude" in job:
        exec(compile(job["prelude"], "/trove_runner/prelude.py", "exec"), {})
    imitate_commands(run)
    use_own_event_loop()
    os._exit = sys.exit
    getpass.getpass = ask_password
    if run.is_terminal:
        os.get_terminal_size = lambda *_: os.terminal_size((job["terminal"]["columns"], job["terminal"]["rows"]))
    # The marker meets Python's own debugger, as it does on any computer.
    if job["audience"] != "marker":
        sys.breakpointhook = run.pause
        pdb.set_trace = run.pause


def forget_hidden_modules(home):
    """A learner's queue.py hides the library's, which a new process would not have imported yet."""
    names = {name.removesuffix(".py") for name in os.listdir(home) if name.endswith(".py")}
    hidden = (names & sys.modules.keys()) - {"__main__", "encodings", *sys.builtin_module_names}
    if hidden:
        for name in [name for name in sys.modules if name.partition(".")[0] in hidden]:
            del sys.modules[name]


def fix_clock(host):
    """The host keeps the clock: reading it takes a millisecond, and sleeping only moves it on."""
    now = time.time
    start = now()

    def sleep(seconds):
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        host.sleep(float(seconds))

    time.sleep = sleep
    for name in ("monotonic", "perf_counter", "process_time"):
        setattr(time, name, lambda: now() - start)
        setattr(time, f"{name}_ns", lambda: int((now() - start) * 1e9))


def fix_random(seed):
    seeds, seed_with = itertools.count(seed), random.Random.seed
    os.urandom = random._urandom = random.Random(seed).randbytes
    random.Random.seed = lambda self, a=None, version=2: seed_with(self, next(seeds) if a is None else a, version)
    random.seed = random._inst.seed
    random.seed()


def imitate_commands(run):
    def refuse(*_, **__):
        raise OSError("The workshop cannot start other programs.")

    def system(command, *_, **__):
        text = command if isinstance(command, str) else " ".join(map(str, command))
        if not CLEARING.match(text) and not COSMETIC.match(text):
            refuse()
        if CLEARING.match(text) and run.is_terminal:
            sys.__stdout__.write(CLEAR_SCREEN)
        return 0

    os.system = subprocess.call = system
    subprocess.run = lambda command, *_, **__: subprocess.CompletedProcess(command, system(command))
    webbrowser.open = webbrowser.open_new = webbrowser.open_new_tab = refuse


def ask_password(prompt="Password: ", *_, **__):
    sys.stderr.write(prompt)
    return input()


class EventLoop(asyncio.BaseEventLoop):
    """Waits on the run's clock. Pyodide's own loop would go on only after the run has ended."""

    def __init__(self):
        super().__init__()
        self._selector = self

    def select(self, seconds):
        time.sleep(1 if seconds is None else seconds)

    def _process_events(self, _):
        pass

    def _write_to_self(self):
        pass


def use_own_event_loop():
    policy = asyncio.events._BaseDefaultEventLoopPolicy()
    policy._loop_factory = EventLoop
    asyncio.events._set_event_loop_policy(policy)
    asyncio._set_running_loop(None)
    asyncio.run = asyncio.runners.run
