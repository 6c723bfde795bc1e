"""Changing only the cards that a viewer hasn't seen changes nothing that it is sent."""

from collections import Counter, defaultdict
from itertools import count
from random import Random
from unittest.mock import patch

import pytest

from adjudicator import v1 as pb
from adjudicator.engine import legality, visibility
from adjudicator.engine.decisions import Refusal
from adjudicator.engine.game import Game
from adjudicator.engine.seats import SEATS, VIEWER_OF, VIEWPOINTS
from adjudicator.record import telling
from adjudicator.record.ledger import is_step
from tests.conformance.driver import Driver, Fold, Sent

VIEWERS = (*SEATS, "spectator")


class Leak(AssertionError):
    pass


def shows_itself(driver: Driver, kind: str) -> bool:
    """A card that must be shown once it is in a hand. A real table, too, sees that none was."""
    return "open_card" in getattr(driver.rulebook.printed[kind], "keywords", ())


def other_kinds(driver: Driver, entries: list[pb.Entry], name: str) -> dict[int, str]:
    """New kinds for the cards that a viewer hasn't seen in these entries, by order of creation."""
    fold, groups = Fold(driver.rulebook), defaultdict(list)
    for entry in entries:
        fold.add(entry)
    for place, (card, origin) in enumerate(zip(fold.cards, fold.origins, strict=True)):
        if not fold.seen[card] & VIEWPOINTS[name] and not shows_itself(driver, card.kind):
            groups[origin.card.owner, origin.zone].append(place)
    dice, kinds = Random(len(entries)), {}
    for places in groups.values():
        for place, source in zip(places, dice.sample(places, len(places)), strict=True):
            if fold.cards[place].kind != fold.cards[source].kind:
                kinds[place] = fold.cards[source].kind
    return kinds


def twin_of(driver: Driver, entries: list[pb.Entry], name: str, kinds: dict[int, str]) -> Driver:
    """The same inputs on other cards. Others' refused moves are left out: they too are secret."""
    create, places = Game.create, count()

    def create_other(game, kind, *args, **keywords):
        return create(game, kinds.get(next(places), kind), *args, **keywords)

    with patch.object(Game, "create", create_other):
        twin = Driver(driver.rulebook, driver.number)
        ours, theirs = Fold(driver.rulebook), Fold(driver.rulebook)
        for entry in twin.entries:
            theirs.add(entry)
        for entry in entries:
            if entry.HasField("submission") and (entry.seat == name or is_step(entry)):
                move = pb.Move()
                move.CopyFrom(entry.submission.move)
                if entry.seat != name:
                    # The same cardboard, whose handle may follow from its kind where it's hidden.
                    pairs = zip(ours.cards, theirs.cards, strict=False)
                    handles = {card.handle: other.handle for card, other in pairs}
                    for pick in move.picks:
                        pick.id = handles.get(pick.id, pick.id)
                answer = twin.submit(entry.seat, move, entry.submission.decision_id)
                if entry.seat != name and not is_step(answer.told.entry):
                    # The other seat couldn't have made this move with these cards.
                    break
                theirs.add(answer.told.entry)
            ours.add(entry)
    return twin


def without_hashes(sent: Sent):
    """The driver's times are the same in both matches, and a request's key counts refusals."""
    receipt = sent.receipt and (sent.receipt.step, sent.receipt.seed_commitment)
    return sent.update, sent.snapshot, receipt


def compare_twins(matches: list[Driver], budget: int) -> Counter[str]:
    tally: Counter[str] = Counter()
    for driver in matches:
        entries = driver.entries
        for name in VIEWERS:
            for length in {min(len(entries), n) for n in (8, 20, 50, 150)}:
                if not (kinds := other_kinds(driver, entries[:length], name)):
                    continue
                twin = twin_of(driver, entries[:length], name, kinds)
                assert twin.entries[2].outcome.facts != entries[2].outcome.facts
                for sent, other in zip(driver.sent[name], twin.sent[name], strict=False):
                    if without_hashes(sent) != without_hashes(other):
                        raise Leak(f"match {driver.number}, {name}:\n{sent}\n!=\n{other}")
                    tally["refusals"] += sent.update.HasField("refusal")
                    tally["sent"] += 1
                tally.update(twins=1, cards=len(kinds))
        if tally["sent"] > budget:
            break
    return tally


def test_unseen_cards_change_nothing_that_a_viewer_is_sent(matches):
    tally = compare_twins(matches, budget=3000)
    assert tally["sent"] > 1000 and tally["refusals"] > 50
    assert tally["cards"] > 3 * tally["twins"] > 50


def leak_in_facts(monkeypatch):
    monkeypatch.setattr(telling, "seen_as", lambda fact, layout, viewer: fact)


def leak_in_views(monkeypatch):
    monkeypatch.setattr(visibility, "_card", lambda card, *_: card)


def leak_in_refusals(monkeypatch):
    check = legality.check

    def hinting(decision, table, definitions, seat, move):
        verdict = check(decision, table, definitions, seat, move)
        if not isinstance(verdict, Refusal):
            return verdict
        hidden = [c.kind for c in table.cards.values() if not c.seen_by & VIEWER_OF[seat]]
        return Refusal(verdict.rule, verdict.message._replace(en=" ".join(hidden)))

    monkeypatch.setattr(legality, "check", hinting)


@pytest.mark.parametrize("leak", [leak_in_facts, leak_in_views, leak_in_refusals])
def test_the_comparison_catches_a_planted_leak(rulebook, monkeypatch, leak):
    leak(monkeypatch)
    driver = Driver(rulebook)
    for decision in driver.play(6):
        for seat in set(SEATS) - {decision.seat}:
            driver.submit(seat, decision.options[0].default_move)
    with pytest.raises(Leak):
        compare_twins([driver], budget=0)


def test_only_the_asked_seat_and_judges_get_options(matches):
    for name, sent in ((n, s) for driver in matches for n in VIEWERS for s in driver.sent[n]):
        for decision in (sent.update.decision, sent.snapshot.decision):
            assert decision.seat == name or not decision.options


def test_the_seed_and_salt_are_in_nothing_sent(matches):
    for driver in matches:
        ledger = driver.match.ledger
        messages = [m for name in VIEWERS for sent in driver.sent[name] for m in sent if m]
        data = b"".join(m.SerializeToString() for m in [telling.info(ledger), *messages])
        assert ledger.commitment in data
        for secret in (ledger.opening.seed, ledger.opening.salt):
            assert secret not in data and secret.hex().encode() not in data
