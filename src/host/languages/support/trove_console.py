"""Stands in for msvcrt, winsound, termios and tty, which need one system's console. A typed line is one key."""
import sys


def getwch():
    line = sys.stdin.readline()
    if not line:
        sys.exit()
    return line[0].replace("\n", "\r")


def getch():
    return getwch().encode()


def kbhit():
    return True


def tcgetattr(*_):
    # A program asks for these just before it reads single keys.
    read = type(sys.stdin).read
    sys.stdin.read = lambda size=-1: getwch() if size == 1 else read(sys.stdin, size)
    return [0, 0, 0, 0, 0, 0, [0] * 32]


def nothing(*_, **__):
    pass


getche, getwche = getch, getwch
setraw = setcbreak = tcgetattr
tcsetattr = tcflush = Beep = MessageBeep = PlaySound = nothing
error = OSError


def __getattr__(name):
    # Flags, such as TCSADRAIN and SND_ASYNC.
    if name.isupper():
        return 0
    if name.startswith("_"):
        raise AttributeError(name)
    # The marker knows this error as a limit of its own, and flags the work.
    raise ModuleNotFoundError(name + " needs a real console")
