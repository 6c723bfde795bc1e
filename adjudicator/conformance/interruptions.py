"""All that can happen to a match besides moves, in a seeded random order."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from adjudicator import v1 as pb
from adjudicator.client import move
from adjudicator.conformance.driver import SECOND, Driver
from adjudicator.conformance.failures import require
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.seats import EVERYONE


def clocks_for(number: int) -> dict[str, Any]:
    return {
        "decision_seconds": 30,
        "bank_seconds": 20,
        "round_seconds": 150 if number % 3 else 0,
        "judge_decides_lateness": number % 2 == 1,
    }


def steps_with_a_decision(driver: Driver) -> list[int]:
    return [step for step, view in driver.snapshots("judge").items() if view.HasField("decision")]


def is_mid_procedure(entry: pb.Entry) -> bool:
    """Whether a move has been made since the last boundary, by this entry."""
    crossed = any(stored.fact.boundary for stored in entry.outcome.facts)
    return entry.HasField("submission") and entry.outcome.standing.decision.id > 0 and not crossed


class Interrupter:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.dice = Random(f"meddle:{driver.number}")
        self._to_do: list[Callable[[], None]] = []

    def _playing(self) -> list[str]:
        out = self.driver.match.referee.table.out
        return [seat for seat in self.driver.seats if seat not in out]

    def perhaps_interrupt(self) -> None:
        driver, dice = self.driver, self.dice
        driver.wait(dice.uniform(0, 3))
        # Few moves leave a procedure open, so those are not left to chance.
        if driver.running and is_mid_procedure(driver.match.entry_view_at(driver.step).entry):
            self.rewind(driver.step)
        if driver.running and dice.random() < 0.25:
            if not self._to_do:
                # Drawn from a bag, so that a short match has some of each.
                self._to_do = [self.rewind, self.rewind, self.correct, self.correct, self.pause]
                self._to_do += [self.remark, self.call, self.extend, self.go_down]
                self._to_do += [self.time_out, self.time_out, self.end]
                dice.shuffle(self._to_do)
            self._to_do.pop()()
        self.get_going()

    def get_going(self) -> None:
        driver = self.driver
        # A hold may follow a pause or a rewind, but a game that never gets going must not hang us.
        for _ in range(10):
            if driver.running:
                return
            if driver.standing.hold == pb.HOLD_FAULT:
                self.rewind(steps_with_a_decision(driver)[0])
            elif driver.standing.status == pb.STATUS_HELD:
                driver.act(release_hold={})
            elif driver.standing.status == pb.STATUS_PAUSED:
                driver.act(resume={})
            else:
                self.rewind()
        driver.require_no_fault()
        require(driver.running, f"{driver} does not go on after a rewind")

    def rewind(self, step: int = 0) -> None:
        """Mostly a short way, so that the match still gets somewhere."""
        steps, dice = steps_with_a_decision(self.driver), self.dice
        step = step or dice.choice(steps if dice.random() < 0.25 else steps[-8:])
        self.driver.act(rewind={"step": step, "reshuffle": dice.random() < 0.5})

    def correct(self) -> None:
        changes = [self.dice.choice(sort) for sort in self._changes() if sort]
        if not changes:
            return
        changes = self.dice.sample(changes, self.dice.randint(1, len(changes)))
        # The rulebook may be unable to go on from there.
        with suppress(InvalidInput):
            self.driver.act(correct={"changes": changes})

    def _changes(self) -> list[list[dict[str, Any]]]:
        """Of each sort, some that are likely to leave a position that the rules can play."""
        driver = self.driver
        table, definitions = driver.match.referee.table, driver.rulebook.definitions
        facts = [fact for sent in driver.sent["judge"] for fact in sent.update.facts]
        hidden = [zone for zone, spec in table.layout.items() if spec.faces != EVERYONE]
        routes = {(f.moved.origin, f.moved.zone) for f in facts if not f.moved.card.marks}
        tops = {zone: cards[0].handle for zone, cards in table.zones.items() if cards}
        return [
            [{"card": tops[zone], "zone": zone, "index": 2} for zone in hidden if zone in tops],
            [
                {"card": tops[origin], "zone": zone}
                for origin, zone in sorted(routes)
                if origin in tops and {origin, zone} <= set(hidden)
            ],
            [
                {"key": key, "value": {"number": value + 1}}
                for key, value in sorted(table.values.items())
                if type(value) is int and definitions.value_spec(key).per_seat
            ],
            [
                {"card": card.handle, "key": key}
                for card in table.cards.values()
                for key in card.marks
                if definitions.marks[key].type == "flag" and not definitions.marks[key].quiet
            ],
        ]

    def pause(self) -> None:
        driver = self.driver
        driver.act(pause={})
        driver.wait(600)
        driver.submit(driver.decision.seat, driver.decision.options[0].default_move)
        self.dice.choice([self.rewind, self.correct, self.remark])()
        if driver.standing.status == pb.STATUS_PAUSED:
            driver.act(resume={})

    def remark(self) -> None:
        self.driver.look()
        self.driver.act(note={})
        self.driver.act(penalty={"seat": self.dice.choice(self._playing())})

    def call(self) -> None:
        self.driver.call(self.dice.choice(self._playing()))
        self.driver.wait(120)
        self.driver.act(answer_call={})

    def extend(self) -> None:
        self.driver.act(extend={"seconds": 10, "seat": self.dice.choice(["", *self._playing()])})

    def go_down(self) -> None:
        self.driver.wait(300, down=299)

    def time_out(self) -> None:
        self.driver.wait((self.driver.match.due - self.driver.now) / SECOND + self.dice.random())

    def end(self) -> None:
        seat = self.dice.choice(self._playing())
        match self.dice.randrange(3):
            case 0:
                self.driver.submit(seat, move("concede"))
            case 1:
                self.driver.act(declare=seat)
            case 2:
                self.driver.act(penalty={"seat": seat, "game_loss": True})
