"""Matches of more than two seats, through `LiveMatch`. Seat a has the first turn."""

import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from adjudicator import v1 as pb
from adjudicator.client import move
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import JUDGE
from adjudicator.matches.errors import WrongState
from adjudicator.record.codec import seats_out
from adjudicator.referee.preview import previewed
from adjudicator.referee.rulebook_cache import RulebookCache
from tests.conformance.driver import Driver, missing
from tests.high_cards.fixtures import high_cards  # noqa: F401

CONCEDE = move("concede")


@pytest.fixture
def start(high_cards):  # noqa: F811
    def start(seats="abcd", *, joining=None, number=0, edition=None, **clocks):
        rulebook = high_cards.for_seats(len(seats))
        if edition:
            changed = replace(rulebook.edition, **edition)
            rulebook = Rulebook(changed, rulebook.definitions, rulebook.code)
        joining, viewers = seats if joining is None else joining, (*seats, "spectator", "judge")
        return Driver(rulebook, number, clocks=clocks, seats=joining, viewers=viewers)

    return start


def out(match):
    return [(went.seat, went.place, went.ending) for went in seats_out(match.standing).values()]


def result(match):
    told = match.sent["spectator"][-1].update.result
    return told.winner, dict(told.places)


def hand(match, seat):
    return [card.kind for card in match.match.snapshot(JUDGE).table.zones[f"{seat}.hand"].cards]


def play(match, moves=100):
    return [decision.seat for decision in match.play(moves)]


def assert_sound(match):
    assert match.restored().snapshot(JUDGE) == match.match.snapshot(JUDGE)
    assert match.verify().audit.problems == []


@pytest.mark.parametrize("seats", ["ab", "abc", "abcd", "abcde", "abcdef"])
def test_places_follow_the_totals_of_the_hands_dealt(start, seats):
    match = start(seats)
    totals = {seat: sum(int(kind[1:]) for kind in hand(match, seat)) for seat in seats}
    assert play(match) == [*seats * 3]
    places = {seat: 1 + sum(other > totals[seat] for other in totals.values()) for seat in seats}
    assert result(match)[1] == places
    assert_sound(match)


@pytest.mark.parametrize(
    ("ending", "clocks", "happen"),
    [
        ("concession", {}, lambda match: match.submit("c", CONCEDE)),
        ("time", {"decision_seconds": 10, "bank_seconds": 5}, lambda match: match.wait(15)),
        ("abandonment", {"idle_seconds": 100}, lambda match: match.wait(100)),
        ("penalty", {}, lambda match: match.act(penalty={"seat": "c", "game_loss": True})),
    ],
)
def test_one_seat_goes_out_and_the_rest_play_on(start, ending, clocks, happen):
    match = start(**clocks)
    assert play(match, 2) == ["a", "b"]
    happen(match)
    assert (out(match), hand(match, "c")) == ([("c", 4, ending)], [])
    for sent in match.sent.values():
        assert [went.seat for went in sent[-1].update.out] == ["c"]
    assert match.submit("c", CONCEDE).entry_view.entry.outcome.refusal.rule == "match.out"
    assert_sound(match)
    assert play(match) == [*"dabdabd"]
    assert result(match)[1]["c"] == 4
    assert_sound(match)


def test_the_last_seat_wins_and_the_first_out_comes_last(start):
    match = start()
    for seat in "bda":
        match.submit(seat, CONCEDE)
    assert result(match) == ("c", {"c": 1, "a": 2, "d": 3, "b": 4})
    assert_sound(match)


def test_each_seat_has_its_own_bank(start):
    match = start(decision_seconds=10, bank_seconds=30)
    play(match, 2)
    match.wait(25)
    play(match, 1)
    match.act(extend={"seat": "d", "seconds": 7})
    clock = match.sent["spectator"][-1].update.clock
    assert [clock.banks[seat] / 1e6 for seat in "abcd"] == [30, 30, 15, 37]
    assert clock.bank_a == clock.bank_b == 30_000_000


def test_no_shows_share_last_place_and_the_rest_begin(start):
    match = start("abcde", joining="bde", join_seconds=60)
    match.wait(60)
    assert out(match) == [("a", 4, "no_show"), ("c", 4, "no_show")]
    with pytest.raises(WrongState):
        match.join("a")
    assert play(match) == [*"bde" * 3]
    assert_sound(match)


def test_the_only_seat_to_join_wins_and_the_match_can_be_reopened(start):
    match = start("abc", joining="c", join_seconds=60)
    match.wait(60)
    assert result(match) == ("c", {"a": 2, "b": 2, "c": 1})
    match.act(reopen={})
    match.join("a")
    match.join("b")
    assert play(match) == [*"abc" * 3]
    assert_sound(match)


def test_a_held_match_is_conceded_without_the_games_code(start):
    match = start()
    codeless = match.loaded(rulebook_cache=RulebookCache(missing))
    codeless.resume(match.now)
    match = match.fork(codeless)
    match.submit("a", CONCEDE)
    assert (match.standing.status, out(match)) == (pb.STATUS_HELD, [("a", 4, "concession")])

    mended = match.fork()
    mended.act(release_hold={})
    assert (hand(mended, "a"), play(mended)) == ([], [*"bcd" * 3])

    match.submit("d", CONCEDE)
    match.submit("b", CONCEDE)
    assert result(match) == ("c", {"c": 1, "b": 2, "d": 3, "a": 4})


def test_a_seat_is_out_even_if_the_game_fails_to_tidy_up(start):
    match = start(edition={"on_seat_out": lambda game, seat: 1 / 0})
    assert not match.submit("b", CONCEDE).entry_view.entry.outcome.HasField("refusal")
    assert (match.standing.hold, out(match)) == (pb.HOLD_FAULT, [("b", 4, "concession")])
    assert_sound(match)


def test_a_pause_outlasts_a_concession(start):
    match = start()
    match.act(pause={})
    match.submit("a", CONCEDE)
    assert match.standing.status == pb.STATUS_PAUSED
    match.act(resume={})
    assert play(match, 1) == ["b"]


def test_a_rewind_brings_back_only_the_seats_that_went_out_since(start):
    match = start("abcde")
    match.submit("e", CONCEDE)
    play(match, 1)
    step, cards = match.step, hand(match, "b")
    match.submit("b", CONCEDE)
    play(match, 2)
    match.act(rewind={"step": step})
    assert (out(match), sorted(hand(match, "b"))) == ([("e", 5, "concession")], sorted(cards))
    assert play(match) == [*"bcd", *"abcd" * 2]
    assert_sound(match)


def test_a_preview_of_a_game_loss_changes_nothing(start):
    match = start()
    act = pb.Act(reason="Why not?", penalty={"seat": "a", "game_loss": True})
    preview = previewed(match.match.spare_referee(), "Aoi", act, match.now)
    assert preview.update.decision.seat == "b"
    assert play(match) == [*"abcd" * 3]
    assert_sound(match)


def test_a_judge_declares_a_winner_or_every_place(start):
    match = start()
    match.submit("a", CONCEDE)
    match.act(declare="c")
    assert result(match) == ("c", {"c": 1, "b": 2, "d": 2, "a": 4})
    match.act(declare_places={"places": {"a": 1, "b": 1, "c": 2, "d": 4}})
    assert result(match) == ("draw", {"a": 1, "b": 1, "c": 3, "d": 4})
    for wrong in ({"declare": "e"}, {"declare_places": {"places": {"a": 1, "b": 2, "c": 3}}}):
        with pytest.raises(InvalidInput):
            match.act(**wrong)
    assert_sound(match)


def test_no_viewer_is_sent_a_card_of_another_hand(start):
    match = start("abcdef")
    dealt = {seat: set(hand(match, seat)) for seat in "abcdef"}
    match.submit("d", CONCEDE)
    play(match, 7)
    shown = {card.kind for card in match.match.snapshot(JUDGE).table.zones["pile"].cards}
    for viewer in (*"abcdef", "spectator"):
        named = {f"n{n}" for n in re.findall(r'"[nN](\d+)"', str(match.sent[viewer]))}
        assert named == shown | dealt.get(viewer, set())


def meddle(match, seats, dice):
    seat = dice.choice(seats)
    acts = [
        {"penalty": {"seat": seat, "game_loss": True}},
        {"rewind": {"step": dice.randint(1, match.step), "reshuffle": dice.random() < 0.5}},
        {"correct": {"changes": [{"key": f"{seat}.total", "value": {"number": 5}}]}},
        *({kind: {}} for kind in ("pause", "resume", "release_hold", "reopen")),
    ]
    with suppress(InvalidInput, NotAllowed, WrongState):
        dice.choice(
            [
                lambda: play(match, 2),
                lambda: match.submit(seat, CONCEDE),
                lambda: match.wait(dice.choice([3, 20])),
                lambda: match.join(seat) if seat not in match.match.match_log.joins else None,
                *[lambda: match.act(**dice.choice(acts))] * 3,
            ]
        )()


@pytest.mark.parametrize("number", range(24))
def test_any_mix_of_inputs_leaves_a_sound_match(start, number):
    dice, seats = Random(number), "abcdef"[: 3 + number % 4]
    clocks = {"decision_seconds": 10, "join_seconds": 15, "judge_decides_lateness": number % 5 == 0}
    match = start(seats, joining=seats[number % 3 :], number=number, **clocks)
    for _ in range(30):
        meddle(match, seats, dice)
        assert match.standing.hold != pb.HOLD_FAULT
        assert match.standing.decision.seat not in seats_out(match.standing)
        if places := result(match)[1]:
            assert places == {s: 1 + sum(p < places[s] for p in places.values()) for s in seats}
    assert_sound(match)
