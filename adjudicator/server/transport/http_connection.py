"""One HTTP connection, which is closed if its client keeps the server waiting."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol


class HttpConnection(H11Protocol):
    """A client has `timeout_keep_alive` seconds to begin a request, and as long to finish it.

    uvicorn's own timer starts only after a response, and any byte stops it.
    """

    _timer: asyncio.TimerHandle | None = None
    _request_begun = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._restart_timer()

    def data_received(self, data: bytes) -> None:
        if not self._request_begun:
            self._request_begun = True
            self._restart_timer()
        super().data_received(data)

    def on_response_complete(self) -> None:
        self._request_begun = False
        self._restart_timer()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def _restart_timer(self) -> None:
        self._stop_timer()
        if not self.transport.is_closing():
            self._timer = self.loop.call_later(self.timeout_keep_alive, self._close_if_waiting)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _close_if_waiting(self) -> None:
        # The answer to a whole request, such as a quiet Watch, may take as long as it likes.
        answering = self.cycle and not (self.cycle.more_body or self.cycle.response_complete)
        if not answering:
            self.transport.close()
