"""A TCP proxy in front of the web port, which loses replies and stalls as a bad network does."""

import socket
from contextlib import suppress
from threading import Thread


class Proxy:
    def __init__(self, server):
        host, port = server.web_address.split(":")
        self._target = (host, int(port))
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.web = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        # While this names a method, its requests reach the server and its replies are lost.
        self.losing = ""
        self._connections = []
        self._stalled = set()
        self._is_silent = False
        Thread(target=self._accept, daemon=True).start()

    def stall(self):
        """The connections that are open stay open, and carry nothing more."""
        self._stalled.update(self._connections)

    def go_silent(self):
        """As `stall`, and new connections carry nothing either, until `recover`."""
        self._is_silent = True
        self.stall()

    def recover(self):
        self._is_silent = False
        for each in list(self._stalled):
            _hang_up(each)

    def close(self):
        for each in (self._listener, *self._connections):
            _hang_up(each)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                server, lost = socket.create_connection(self._target), []
                self._connections += [browser, server]
                if self._is_silent:
                    self.stall()
                Thread(target=self._requests, args=[browser, server, lost], daemon=True).start()
                Thread(target=self._replies, args=[server, browser, lost], daemon=True).start()

    def _requests(self, browser, server, lost):
        for data in self._read(browser):
            if self.losing and f"/{self.losing} ".encode() in data:
                lost.append(data)
            with suppress(OSError):
                server.sendall(data)
        _hang_up(server)

    def _replies(self, server, browser, lost):
        for data in self._read(server):
            if lost:
                break
            with suppress(OSError):
                browser.sendall(data)
        _hang_up(browser)

    def _read(self, connection):
        with suppress(OSError):
            while data := connection.recv(1 << 16):
                if connection not in self._stalled:
                    yield data


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
