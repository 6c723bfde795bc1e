"""A rewind gives back the position of its step, and play goes on from there as it did."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from copy import deepcopy
from random import Random

from adjudicator import v1 as pb
from adjudicator.conformance.driver import Driver
from adjudicator.conformance.failures import require
from adjudicator.conformance.interruptions import is_mid_procedure
from adjudicator.conformance.sample import Sample
from adjudicator.engine.decisions import PAIR
from adjudicator.engine.facts import Created, Moved, Revealed, Shuffled
from adjudicator.engine.seats import VIEWER_OF
from adjudicator.engine.table import Card, Table
from adjudicator.record.codec import facts_of
from adjudicator.record.match_log import is_step

ADVICE = "keep all state on the table, and let no rule depend on a handle's text"


def rewinds(sample: Sample) -> Counter[str]:
    """A rewind shows each viewer what it saw then, and the same moves have the same results."""
    tally = Counter[str]()
    first = sample.plain[0], sample.plain[0].first_question
    for driver, step in [first, *varied_steps(sample.plain, 10)]:
        tally["moves"] += _play_again(driver, step, None if (driver, step) == first else 10)
    for driver in sample.interrupted:
        views = {name: driver.snapshots(name) for name in driver.sent}
        for entry in (entry for entry in driver.entries if entry.act.HasField("rewind")):
            back_to = entry.act.rewind.step
            for name in (
                name for name in views if name != "judge" or not entry.act.rewind.reshuffle
            ):
                then, now = (
                    handles_aside(views[name][step], views["judge"][step])
                    for step in (back_to, entry.step)
                )
                require(
                    now == then,
                    f"{driver}: a rewind to step {back_to} changes the view of {name}; {ADVICE}",
                )
            tally["rewinds"] += 1
    return tally


def _play_again(driver: Driver, start: int, most: int | None) -> int:
    fork, views = driver.fork(viewers=["judge"]), driver.snapshots("judge")
    fork.act(rewind={"step": start})
    later = [entry for entry in driver.entries if is_step(entry) and entry.step > start][:most]
    for entry in later:
        handles = {place: h for h, place in places(fork.sent["judge"][-1].snapshot).items()}
        before, move = places(views[entry.step - 1]), deepcopy(entry.submission.move)
        for pick in move.picks:
            halves = pick.id.split(PAIR)
            pick.id = PAIR.join(handles[before[h]] if h in before else h for h in halves)
        fork.submit(entry.seat, move)
        now, then = fork.sent["judge"][-1].snapshot, views[entry.step]
        require(
            handles_aside(now, now) == handles_aside(then, then) and now.result == then.result,
            f"{driver}: after a rewind to step {start}, the move of step {entry.step} "
            f"has another result; {ADVICE}",
        )
    return len(later)


def reshuffles(sample: Sample) -> Counter[str]:
    """A rewind with a reshuffle deals the unseen cards anew, and no others."""
    tally = Counter[str]()
    first = sample.plain[0], sample.plain[0].first_question
    for driver, step in [first, *varied_steps(sample.plain, 10)]:
        fork = driver.fork(viewers=["judge"])
        fork.act(rewind={"step": step, "reshuffle": True})
        then = faces(driver, step)
        now = [card.kind for cards in fork.match.referee.table.zones.values() for card in cards]
        changed = [seen for (kind, seen), other in zip(then, now, strict=True) if kind != other]
        where = f"{driver}: a reshuffle at step {step}"
        same_cards = Counter(now) == Counter(kind for kind, _ in then)
        require(same_cards and not any(changed), f"{where} changes cards that a seat has seen")
        require(
            changed or len({kind for kind, seen in then if not seen}) < 8,
            f"{where} leaves the unseen cards as they were; "
            "shuffle them, or ask in another procedure than the one that creates them",
        )
        tally["reshuffles"] += 1
    return tally


def places(whole: pb.Update) -> dict[str, str]:
    """Where each handle in a judge's view lies."""
    zones = whole.table.zones.items()
    return {c.handle: f"{name}[{n}]" for name, zone in zones for n, c in enumerate(zone.cards)}


def handles_aside(view: pb.Update, whole: pb.Update) -> tuple[object, ...]:
    """A view's table and question, with places for handles. Candidates may come in any order."""
    where = places(whole)

    def text(message: object) -> str:
        return re.sub(
            r'(?<=[">])(c\d+)(?=[">])', lambda found: where.get(found[1], "gone"), str(message)
        )

    options = []
    for option in view.decision.options:
        slots = {slot.name: sorted(text(slot).splitlines()) for slot in option.slots}
        fixed = [text(pick) for pick in option.default_move.picks if pick.slot not in slots]
        options.append((option.label.en, option.default_move.kind, fixed, sorted(slots.items())))
    asked = view.decision
    return text(view.table), asked.seat, asked.kind, asked.card, sorted(options)


def varied_steps(drivers: Sequence[Driver], most: int) -> list[tuple[Driver, int]]:
    """A step of each sort at which a decision was pending, the rarest sorts first."""
    sorts: dict[object, list[tuple[Driver, int]]] = defaultdict(list)
    dice = Random(0)
    for driver in drivers:
        for entry in driver.entries:
            if kind := entry.outcome.standing.decision.kind:
                how = entry.WhichOneof("input"), bool(entry.outcome.moves), is_mid_procedure(entry)
                sorts[kind, how].append((driver, entry.step))
    return [dice.choice(steps) for steps in sorted(sorts.values(), key=len)][:most]


def faces(driver: Driver, step: int) -> list[tuple[str, bool]]:
    """Each card's kind, in table order, and whether a seat has seen it since its last shuffle."""
    table, seen = Table(driver.rulebook.definitions.layout), set[Card]()
    seats = sum(VIEWER_OF[seat] for seat in driver.seats)
    for fact in (
        fact for entry in driver.match.match_log.entries(step) for fact in facts_of(entry)
    ):
        table.apply(fact)
        if type(fact) is Shuffled:
            seen -= set(table.zones[fact.zone])
        if isinstance(fact, Created | Moved | Revealed) and fact.card and fact.seen_by & seats:
            seen.add(table.cards[fact.card.handle])
    return [(card.kind, card in seen) for cards in table.zones.values() for card in cards]
