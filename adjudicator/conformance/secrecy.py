"""Changing only the cards that a viewer hasn't seen changes nothing that it is sent."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy, deepcopy
from dataclasses import replace
from random import Random
from typing import Any

from adjudicator import v1 as pb
from adjudicator.conformance.card_tracker import CardTracker
from adjudicator.conformance.driver import Driver, Sent, playable_of
from adjudicator.conformance.failures import Failed
from adjudicator.conformance.sample import Sample
from adjudicator.engine.errors import NotAllowed
from adjudicator.engine.facts import Shown
from adjudicator.engine.game import Game
from adjudicator.engine.seats import VIEWPOINTS
from adjudicator.engine.table import Card
from adjudicator.record.codec import facts_of
from adjudicator.record.match_log import is_step
from adjudicator.referee.rulebook_cache import Playable


def secrecy(sample: Sample) -> Counter[str]:
    """No seat or spectator is sent anything that depends on a card which it has not seen."""
    plain = compare_twins(sample.plain, budget=sample.scaled(1500))
    return plain + compare_twins(sample.interrupted, budget=sample.scaled(600), lengths=(40, 120))


class Twin(Driver):
    """The same match for one viewer, but some cards are of other `kinds`, by first handle."""

    def __init__(self, driver: Driver, viewer: str, kinds: Mapping[str, str]) -> None:
        self._kinds = kinds
        same: dict[str, Any] = {"clocks": driver.clocks, "options": driver.options}
        super().__init__(driver.rulebook, driver.number, viewers=[viewer], **same)

    def _playable(self) -> Playable:
        rulebook, game_type = copy(self.rulebook), self.rulebook.edition.game

        def create(game: Game[Any], kind: str, *args: Any, **keywords: Any) -> Card:
            kind = self._kinds.get(game.table.next_handle(), kind)
            return game_type.create(game, kind, *args, **keywords)

        swapping = type("Swapping", (game_type,), {"create": create})
        rulebook.edition = replace(rulebook.edition, game=swapping)
        return playable_of(self.rulebook)._replace(rulebook=rulebook)


def compare_twins(
    matches: Iterable[Driver], budget: int, lengths: Sequence[int] = (8, 20, 50, 150)
) -> Counter[str]:
    """Stops once `budget` updates have been compared, and every seat count has had its turn."""
    tally, seat_counts = Counter[str](), set()
    for driver in matches:
        if tally["updates"] > budget and len(driver.seats) in seat_counts:
            continue
        seat_counts.add(len(driver.seats))
        entries = driver.entries
        # Two seats a match, or a game for six would take several times as long.
        for name in (*sorted(Random(driver.number).sample(driver.seats, 2)), "spectator"):
            for length in sorted({min(len(entries), n) for n in lengths}):
                if kinds := _other_kinds(driver, entries[:length], name):
                    tally.update(_compare(driver, entries[:length], name, kinds))
                    tally.update(twins=1, cards=len(kinds))
    return tally


def _other_kinds(driver: Driver, entries: Sequence[pb.Entry], name: str) -> dict[str, str]:
    """New kinds for the cards that a viewer hasn't seen in these entries, by first handle."""
    tracker, groups = CardTracker(driver.rulebook), defaultdict[object, list[Shown]](list)
    for entry in entries:
        tracker.add(entry)
    for piece, origin in enumerate(tracker.origins):
        if origin.card and not tracker.seen[piece] & VIEWPOINTS[name]:
            groups[origin.card.owner, origin.zone].append(origin.card)
    dice, kinds = Random(len(entries)), {}
    for cards in groups.values():
        for card, source in zip(cards, dice.sample(cards, len(cards)), strict=True):
            if card.kind != source.kind:
                kinds[card.handle] = source.kind
    return kinds


def _compare(
    driver: Driver, entries: Sequence[pb.Entry], name: str, kinds: Mapping[str, str]
) -> Iterator[str]:
    """Yields the sorts of update that were alike."""
    twin, disclosing = Twin(driver, name, kinds), driver.rulebook.edition.disclosing_rules
    for sent, other in zip(driver.sent[name], _updates(twin, entries, name), strict=False):
        if _without_hashes(sent) != _without_hashes(other):
            step = sent.snapshot.step
            cited = _rules_at(driver, step) | _rules_at(twin, min(step, twin.step))
            if cited.intersection(disclosing):
                return
            raise Failed(
                f"{driver}, step {step}: what {name} is sent depends on cards that it has not seen "
                f"({_difference(sent, other)}). If a rule means it to, name that rule in "
                f"`game.discloses`; this step cites {', '.join(sorted(cited))}"
            )
        act = sent.update.act
        yield "updates"
        if sent.update.HasField("refusal"):
            yield "refusals"
        if kind := act.WhichOneof("kind"):
            yield "reshuffle" if act.rewind.reshuffle else kind


def _updates(twin: Twin, entries: Sequence[pb.Entry], name: str) -> Iterator[Sent]:
    """Give the twin the same inputs. Others' refused moves are left out: they too are secret."""
    ours, theirs = CardTracker(twin.rulebook), CardTracker(twin.rulebook)
    for entry, other in zip(entries, twin.entries, strict=False):
        ours.add(entry)
        theirs.add(other)
    yield from list(twin.sent[name])
    for entry in entries[twin.step :]:
        if entry.seat != name and not is_step(entry):
            continue
        try:
            twin.give(entry if entry.seat == name else _on_the_same_pieces(entry, ours, theirs))
        except NotAllowed:
            return
        if entry.seat != name and twin.step != entry.step:
            # The other seat couldn't have made this move with these cards.
            return
        yield twin.sent[name][-1]
        if is_step(entry):
            ours.add(entry)
            theirs.add(twin.match.entry_view_at(twin.step).entry)


def _on_the_same_pieces(entry: pb.Entry, ours: CardTracker, theirs: CardTracker) -> pb.Entry:
    """A hidden card's handle may follow from its kind, and so differ in the twin."""
    others, entry = theirs.handles(), deepcopy(entry)
    handles = {handle: others.get(piece, handle) for piece, handle in ours.handles().items()}
    for pick in entry.submission.move.picks:
        pick.id = handles.get(pick.id, pick.id)
    for change in entry.act.correct.changes:
        change.card = handles.get(change.card, change.card)
    return entry


def _without_hashes(sent: Sent) -> object:
    """The driver's times are the same in both matches, and a request's key counts refusals."""
    receipt = sent.receipt and (sent.receipt.step, sent.receipt.seed_commitment)
    return sent.update, sent.snapshot, receipt


def _rules_at(driver: Driver, step: int) -> set[str]:
    """The rules that the facts and the question of a step cite."""
    entry = driver.match.match_log.entry_at(step)
    asked = next(iter(driver.sent.values()))
    questions = {sent.snapshot.decision.rule for sent in asked if sent.snapshot.step == step}
    return {*(fact.cause.rule for fact in facts_of(entry)), *questions} - {""}


def _difference(sent: Sent, other: Sent) -> str:
    ours, theirs = (f"{each.update}{each.snapshot}".splitlines() for each in (sent, other))
    pairs = ((a.strip(), b.strip()) for a, b in zip(ours, theirs, strict=False) if a != b)
    return "`{}` against `{}`".format(*next(pairs, ("one update", "another")))
