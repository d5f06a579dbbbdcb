# Runs the teacher's tests on the work in the current folder, and prints their JUnit XML behind the marker's word.
import os
import signal
import sys
import tempfile
import unittest.mock  # Loaded now, so that no file of the student's can stand in for it.

import pytest


class TookTooLong(BaseException):
    pass


class Marker:
    def __init__(self, seconds):
        self.seconds = seconds
        self.unfinished = set()

    @pytest.hookimpl(tryfirst=True)
    def pytest_load_initial_conftests(self):
        # Only now, when pytest itself is loaded. The teacher's conftest.py may import the work.
        sys.path.insert(0, os.getcwd())

    def pytest_collection_finish(self, session):
        self.unfinished = {item.nodeid for item in session.items}

    def pytest_runtest_logfinish(self, nodeid):
        self.unfinished.discard(nodeid)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(self):
        # Windows has no such timer, so there only the whole run has a limit.
        has_timer = hasattr(signal, "setitimer")
        if has_timer:
            signal.signal(signal.SIGALRM, self.stop)
            signal.setitimer(signal.ITIMER_REAL, self.seconds, 0.5)
        yield
        if has_timer:
            signal.setitimer(signal.ITIMER_REAL, 0)

    def stop(self, *_):
        __tracebackhide__ = True
        raise TookTooLong(f"The test timed out after {self.seconds:g} s.")


def main(seconds, folder, *files):
    word = sys.stdin.readline().strip()
    output = os.fdopen(os.dup(1), "wb")
    # What the work prints must not mix with the report, or fill the pipe.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    report = os.path.join(tempfile.mkdtemp(), "report.xml")
    marker = Marker(float(seconds))
    # All settings and conftest.py files come from the teacher's folder.
    options = ["-c", os.path.join(folder, "pytest.ini"), "--rootdir", folder, "--confcutdir", folder]
    options += ["-p", "no:cacheprovider", "--continue-on-collection-errors", "--maxfail=0", "--tb=short"]
    options += ["--junitxml", report, "-o", "junit_logging=no"]
    code = pytest.main(options + [os.path.join(folder, file) for file in files], plugins=[marker])
    if code in (0, 1, 5) and not marker.unfinished:
        with open(report, "rb") as xml:
            output.write(word.encode() + xml.read() + word.encode())
        output.flush()
    # Nothing that the work has left to run at exit gets its turn.
    os._exit(0)


main(*sys.argv[1:])
