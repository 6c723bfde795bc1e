"""Changing only the cards that a viewer hasn't seen changes nothing that it is sent."""

from collections import Counter, defaultdict
from copy import deepcopy
from random import Random
from unittest.mock import patch

import pytest

from adjudicator import v1 as pb
from adjudicator.engine import legality, visibility
from adjudicator.engine.decisions import Refusal
from adjudicator.engine.game import Game
from adjudicator.engine.seats import SEATS, VIEWER_OF, VIEWPOINTS
from adjudicator.record.match_log import is_step
from adjudicator.referee import views
from tests.conformance.driver import Driver, Fold, Sent

VIEWERS = (*SEATS, "spectator")


class Leak(AssertionError):
    pass


def shows_itself(driver: Driver, kind: str) -> bool:
    """A card that must be shown once it is in a hand. A real table, too, sees that none was."""
    return "open_card" in getattr(driver.rulebook.printed[kind], "keywords", ())


def other_kinds(driver: Driver, entries: list[pb.Entry], name: str) -> dict[str, str]:
    """New kinds for the cards that a viewer hasn't seen in these entries, by first handle."""
    fold, groups = Fold(driver.rulebook), defaultdict(list)
    for entry in entries:
        fold.add(entry)
    for piece, origin in enumerate(fold.origins):
        if not fold.seen[piece] & VIEWPOINTS[name] and not shows_itself(driver, origin.card.kind):
            groups[origin.card.owner, origin.zone].append(origin.card)
    dice, kinds = Random(len(entries)), {}
    for cards in groups.values():
        for card, source in zip(cards, dice.sample(cards, len(cards)), strict=True):
            if card.kind != source.kind:
                kinds[card.handle] = source.kind
    return kinds


def twin_of(driver: Driver, entries: list[pb.Entry], name: str, kinds: dict[str, str]) -> Driver:
    """The same inputs on other cards. Others' refused moves are left out: they too are secret."""
    create = Game.create

    def create_other(game, kind, *args, **keywords):
        return create(game, kinds.get(game.table.next_handle(), kind), *args, **keywords)

    with patch.object(Game, "create", create_other):
        twin = Driver(driver.rulebook, driver.number, clocks=driver.clocks, viewers=[name])
        ours, theirs = Fold(driver.rulebook), Fold(driver.rulebook)
        for entry, other in zip(entries, twin.entries, strict=False):
            ours.add(entry)
            theirs.add(other)
        for entry in entries[twin.step :]:
            if entry.seat == name:
                twin.give(entry)
            elif is_step(entry):
                twin.give(on_the_same_pieces(entry, ours, theirs))
                if twin.step != entry.step:
                    # The other seat couldn't have made this move with these cards.
                    break
            if is_step(entry):
                ours.add(entry)
                theirs.add(twin.match.entry_view_at(twin.step).entry)
    return twin


def on_the_same_pieces(entry: pb.Entry, ours: Fold, theirs: Fold) -> pb.Entry:
    """A hidden card's handle may follow from its kind, and so differ in the twin."""
    others, entry = theirs.handles(), deepcopy(entry)
    handles = {handle: others.get(piece, handle) for piece, handle in ours.handles().items()}
    for pick in entry.submission.move.picks:
        pick.id = handles.get(pick.id, pick.id)
    for change in entry.act.correct.changes:
        change.card = handles.get(change.card, change.card)
    return entry


def without_hashes(sent: Sent):
    """The driver's times are the same in both matches, and a request's key counts refusals."""
    receipt = sent.receipt and (sent.receipt.step, sent.receipt.seed_commitment)
    return sent.update, sent.snapshot, receipt


def compare_twins(matches: list[Driver], budget: int, lengths=(8, 20, 50, 150)) -> Counter[str]:
    tally: Counter[str] = Counter()
    for driver in matches:
        entries = driver.entries
        for name in VIEWERS:
            for length in {min(len(entries), n) for n in lengths}:
                if not (kinds := other_kinds(driver, entries[:length], name)):
                    continue
                twin = twin_of(driver, entries[:length], name, kinds)
                assert twin.entries[2].outcome.facts != entries[2].outcome.facts
                for sent, other in zip(driver.sent[name], twin.sent[name], strict=False):
                    if without_hashes(sent) != without_hashes(other):
                        raise Leak(f"match {driver.number}, {name}:\n{sent}\n!=\n{other}")
                    tally["refusals"] += sent.update.HasField("refusal")
                    tally["sent"] += 1
                    act = sent.update.act
                    tally["reshuffle" if act.rewind.reshuffle else act.WhichOneof("kind")] += 1
                tally.update(twins=1, cards=len(kinds))
        if tally["sent"] > budget:
            break
    return tally


def test_unseen_cards_change_nothing_that_a_viewer_is_sent(plain_matches):
    tally = compare_twins(plain_matches, budget=1500)
    assert tally["sent"] > 1000 and tally["refusals"] > 50
    assert tally["cards"] > 3 * tally["twins"] > 50


def test_nor_do_they_through_rewinds_and_corrections(meddled_matches):
    tally = compare_twins(meddled_matches, budget=600, lengths=(40, 120))
    assert min(tally["rewind"], tally["reshuffle"], tally["correct"]) >= 3


def leak_in_facts(monkeypatch):
    monkeypatch.setattr(views, "seen_as", lambda fact, layout, viewer: fact)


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


def test_the_comparison_catches_a_rewind_that_tells_of_its_cards(rulebook, monkeypatch):
    driver = Driver(rulebook)

    def write_update(into, told, viewer, plain=views.write_update):
        plain(into, told, viewer)
        if told.table:
            views.write_table(into.table, told.table, told.definitions, VIEWPOINTS["judge"])

    monkeypatch.setattr(views, "write_update", write_update)
    driver.act(rewind={"step": driver.step, "reshuffle": True})
    with pytest.raises(Leak):
        compare_twins([driver], budget=0)


def test_only_the_asked_seat_and_judges_get_options(matches):
    for name, sent in ((n, s) for driver in matches for n in VIEWERS for s in driver.sent[n]):
        for decision in (sent.update.decision, sent.snapshot.decision):
            assert decision.seat == name or not decision.options


def test_the_seed_and_salt_are_in_nothing_sent(matches):
    for driver in matches:
        match_log = driver.match.match_log
        messages = [m for name in VIEWERS for sent in driver.sent[name] for m in sent if m]
        data = b"".join(m.SerializeToString() for m in [views.info(match_log), *messages])
        assert match_log.commitment in data
        for secret in (match_log.opening.seed, match_log.opening.salt):
            assert secret not in data and secret.hex().encode() not in data
