"""Gives each run the same folder, clock and random numbers, and takes back what it changes in the interpreter."""
import builtins
import contextlib
import linecache
import os
import random
import shutil
import subprocess
import sys
import time

# Imported here so that they are in the snapshot, and cost a run nothing.
import collections, copy, dataclasses, enum, functools, heapq, itertools, json, math, pathlib, re, string, typing

START_OF_CLOCK = 1_735_732_800
seed_randomly = random.Random.seed


def write_file(folder, path, text):
    path = os.path.join(folder, path)
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "w", encoding="utf-8", errors="replace", newline="") as file:
        file.write(text)


def fill(folder, files):
    os.chdir("/")
    shutil.rmtree(folder, ignore_errors=True)
    for path, text in files.items():
        write_file(folder, path, text)
    os.chdir(folder)


def fix_clock():
    """Each look at the clock takes a millisecond, and sleeping only moves it on."""
    passed = 0

    def sleep(seconds):
        nonlocal passed
        passed += seconds

    def look(start):
        sleep(0.001)
        return start + passed

    time.sleep = sleep
    for name, start in {"time": START_OF_CLOCK, "monotonic": 0, "perf_counter": 0, "process_time": 0}.items():
        setattr(time, name, lambda start=start: look(start))
        setattr(time, f"{name}_ns", lambda start=start: int(look(start) * 1e9))


def fix_random(seed):
    seeds = itertools.count(seed)
    random.Random.seed = lambda self, a=None, version=2: seed_randomly(self, next(seeds) if a is None else a, version)
    random.seed = random._inst.seed
    random.seed()


@contextlib.contextmanager
def surroundings(folder, files, arguments, seed):
    fill(folder, files)
    kept = [(vars(module), dict(vars(module))) for module in (builtins, sys, os, time, random, subprocess, math)]
    modules, depth = dict(sys.modules), sys.getrecursionlimit()
    sys.argv, sys.path, sys.dont_write_bytecode = arguments, [folder, *filter(None, sys.path)], True
    fix_clock()
    fix_random(seed)
    # Programs start others only to clear the screen or to pause.
    os.system = subprocess.call = lambda *_, **__: 0
    subprocess.run = lambda command, *_, **__: subprocess.CompletedProcess(command, 0)
    os._exit = sys.exit
    try:
        yield
    finally:
        for names, before in kept:
            names.update(before)
        sys.setrecursionlimit(depth)
        sys.settrace(None)
        for name in sys.modules.keys() - modules.keys():
            if str(getattr(sys.modules[name], "__spec__", None)).count(f"'{folder}/"):
                del sys.modules[name]
        sys.modules.update(modules)
        for path in [path for path in sys.path_importer_cache if path.startswith(folder)]:
            del sys.path_importer_cache[path]
        linecache.clearcache()
