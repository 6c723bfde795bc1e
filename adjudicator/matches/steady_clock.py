"""The time by which a server stamps entries. It keeps running when the machine's is set back."""

import time


class SteadyClock:
    """The machine's time of day, or later than that: it never goes back, and never stands still.

    After the machine's clock is set back, this one stays ahead of it by as much.
    """

    def __init__(self) -> None:
        # What to add to the monotonic clock. It only grows.
        self._offset = self._machine() - self._monotonic()

    def now(self) -> int:
        """Microseconds since 1970 UTC."""
        return self.advance_to(self._machine())

    def advance_to(self, moment: int) -> int:
        """Take up a time that is known to have been reached, and return the time now."""
        elapsed = self._monotonic()
        self._offset = max(self._offset, moment - elapsed)
        return elapsed + self._offset

    @property
    def lead(self) -> int:
        """How far it is ahead of the machine's clock."""
        return self.now() - self._machine()

    def _machine(self) -> int:
        return time.time_ns() // 1000

    def _monotonic(self) -> int:
        return time.monotonic_ns() // 1000


clock = SteadyClock()


def now() -> int:
    """Microseconds since 1970 UTC. It never goes back."""
    return clock.now()
