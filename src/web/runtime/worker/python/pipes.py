"""A run's standard streams, which the host serves."""
import codecs
import io


class Output(io.RawIOBase):
    def __init__(self, run, stream, number):
        self.run, self.stream, self.fileno = run, stream, lambda: number
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def isatty(self):
        return self.run.is_terminal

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

    def isatty(self):
        return self.run.is_terminal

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
