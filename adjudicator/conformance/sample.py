"""The seeded random matches that the checks look at."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice, zip_longest
from typing import Any, Final

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.conformance.driver import Driver
from adjudicator.conformance.failures import require
from adjudicator.conformance.interruptions import Interrupter, clocks_for
from adjudicator.conformance.probes import some_illegal_moves
from adjudicator.engine.definitions import Setting

# A budget of moves rather than of matches, so that a game with long matches costs no more.
MOVES: Final = 800
MOVES_A_MATCH: Final = 300
MOST_MATCHES: Final = 60
# Interrupted matches are many and short, since each rewind reads the whole log.
INTERRUPTED_MATCHES: Final = 4
MOVES_AN_INTERRUPTED_MATCH: Final = 60


class Sample:
    """Matches of one edition, which take the seat counts in turn. Each is played only once.

    `effort` scales every budget, so that a small part of one gives a quick look.
    """

    def __init__(
        self,
        registry: GameRegistry,
        name: str,
        options: Mapping[str, Setting] | None = None,
        effort: float = 1,
    ) -> None:
        self.registry, self.rulebook = registry, registry.get(name)
        definitions = self.rulebook.definitions
        self.name = f"{definitions.id}@{definitions.edition}"
        self.options, self._effort = dict(options or {}), effort
        # Now, so that a wrong option is not blamed on the game.
        definitions.settings(self.options)
        self.seat_counts = range(definitions.fewest_seats, definitions.most_seats + 1)

    def scaled(self, budget: int) -> int:
        return max(round(budget * self._effort), 1)

    def start(
        self, number: int, viewers: Iterable[str] = (), clocks: Mapping[str, Any] | None = None
    ) -> Driver:
        rulebook = self.rulebook.for_seats(self.seat_counts[number % len(self.seat_counts)])
        driver = Driver(rulebook, number, clocks=clocks, viewers=viewers, options=self.options)
        driver.require_no_fault()
        return driver

    def decisions(self, how_many: int) -> Iterator[tuple[Driver, pb.Decision]]:
        """Those of fresh matches, each while it is pending."""
        how_many = self.scaled(how_many)
        each = max(how_many // len(self.seat_counts) // 2, 1) if self.seat_counts[1:] else 200
        drivers = (self.start(1000 + number) for number in range(MOST_MATCHES))
        return islice(((d, decision) for d in drivers for decision in d.play(each)), how_many)

    @cached_property
    def plain(self) -> list[Driver]:
        """With refused moves among the legal ones. In each, a seat is asked at least once."""
        played: list[Driver] = []
        for number in range(MOST_MATCHES):
            moves = sum(driver.match.match_log.moves for driver in played)
            if moves >= self.scaled(MOVES) and number >= len(self.seat_counts):
                break
            if (driver := self.start(number)).running:
                played.append(driver)
            for _ in driver.play(self.scaled(MOVES_A_MATCH)):
                _try_illegal_moves(driver)
        require(played, "every match ends before a seat is asked to move")
        return played

    @cached_property
    def interrupted(self) -> list[Driver]:
        """The same, with clocks that run out, calls, and a judge who does everything at random."""
        numbers = range(max(INTERRUPTED_MATCHES, len(self.seat_counts)))
        started = (self.start(500 + number, clocks=clocks_for(number)) for number in numbers)
        played = [driver for driver in started if driver.running]
        for driver in played:
            interrupter = Interrupter(driver)
            for _ in range(moves := self.scaled(MOVES_AN_INTERRUPTED_MATCH)):
                if (left := moves - driver.match.match_log.moves) <= 0:
                    break
                interrupter.get_going()
                for _ in driver.play(left):
                    _try_illegal_moves(driver)
                    interrupter.perhaps_interrupt()
        return played

    @property
    def mixed(self) -> list[Driver]:
        """Of each sort in turn, for the checks that stop when their budget is spent."""
        return [each for pair in zip_longest(self.interrupted, self.plain) for each in pair if each]


def _try_illegal_moves(driver: Driver) -> None:
    for seat, move, decision_id in some_illegal_moves(driver):
        driver.require_no_fault(driver.submit(seat, move, decision_id).entry_view.entry.outcome)
