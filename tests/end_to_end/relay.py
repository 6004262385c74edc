"""A connection to a server that can be cut and mended, and that keeps its address when the server changes."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._port, self._ends = None, []
        self.address = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def lead_to(self, address):
        self._port = urlsplit(address).port

    def cut(self):
        self._port, ends, self._ends = None, self._ends, []
        for end in ends:
            _hang_up(end)

    def close(self):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                self._join(self._listener.accept()[0])

    def _join(self, near):
        try:
            far = socket.create_connection(("127.0.0.1", self._port)) if self._port else None
        except OSError:
            far = None
        if far is None:
            return _hang_up(near)
        self._ends += [near, far]
        for ends in ((near, far), (far, near)):
            threading.Thread(target=_pass_on, args=ends, daemon=True).start()


def _pass_on(source, sink):
    with suppress(OSError):
        while data := source.recv(1 << 16):
            sink.sendall(data)
    _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
