# Loaded as sitecustomize. Tells the marker, on standard output, whenever the program needs more input.
import io
import os
import sys


def install():
    class Input(io.FileIO):
        count = 0
        told = None

        def readinto(self, buffer):
            if self.told != self.count:
                self.told = self.count
                os.write(1, b"\x1b]trove;%d\x07" % self.count)
            size = super().readinto(buffer)
            self.count += size or 0
            return size

        # FileIO's own would not go through readinto.
        read = io.RawIOBase.read
        readall = io.RawIOBase.readall

    # Windows gives standard input universal line ends, and other systems do not.
    newline = None if os.name == "nt" else "\n"
    raw = Input(0, closefd=False)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(raw), sys.stdin.encoding, sys.stdin.errors, newline)
    os.write(1, b"\x1b]trove;\x07")


if os.environ.pop("TROVE_HOOK", None):
    install()

# Make way for the installation's own sitecustomize, if it has one.
sys.path.remove(os.path.dirname(__file__))
this = sys.modules.pop(__name__)
try:
    import sitecustomize
except ImportError:
    sys.modules[__name__] = this
