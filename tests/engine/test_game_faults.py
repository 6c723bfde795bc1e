"""Whatever a game's code asks or raises, its match is held and the log stays sound."""

import sys
from dataclasses import replace

import pytest
from pydantic import BaseModel, model_validator

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.decklists.reading import check_list
from adjudicator.engine.decisions import (
    Decision,
    Forbidden,
    Move,
    Need,
    Option,
    Refusal,
    Slot,
    TimeoutMove,
)
from adjudicator.engine.decks import DeckProblem
from adjudicator.engine.errors import RulebookError
from adjudicator.engine.rulebook import Procedure, Rulebook
from adjudicator.engine.text import Text
from adjudicator.referee.rulebook_cache import RulebookCache
from tests.conformance.driver import Driver

REGISTRY = GameRegistry()
HIGHLANDER, HOLOBEAT = REGISTRY.get("highlander"), REGISTRY.get("holobeat")
WORDS, RULE = Text("Words", "言葉"), "turn.main"
TERM = next(iter(HIGHLANDER.definitions.terms))
PASS = Option("pass", WORDS, {})


def changed(rulebook, **parts):
    return Rulebook(replace(rulebook.edition, **parts), rulebook.definitions, rulebook.code)


def starting_with(body):
    start = Procedure(HIGHLANDER.edition.start.id, RULE, body)
    return changed(HIGHLANDER, procedures=[*HIGHLANDER.edition.procedures, start])


def asking(decision):
    def body(game):
        yield decision

    return starting_with(body)


def decision(*offers, seat="a", kind=TERM, rule=RULE, **more):
    return Decision(seat, kind, rule, offers or [PASS], **more)


def with_slot(name="target", candidates=("x", "y"), least=1, most=1, rule=RULE, **more):
    return decision(Option("play", WORDS, {}, [Slot(name, candidates, least, most, rule, **more)]))


MALFORMED = {
    "nothing": None,
    "a text": "your move",
    "no offers": Decision("a", TERM, RULE, []),
    "only refusals": decision(Forbidden("pass", {}, Refusal(RULE, WORDS))),
    "unknown seat": decision(seat="z"),
    "a seat of a larger match": decision(seat="c"),
    "no seat": decision(seat=None),
    "unknown kind": decision(kind="nonsense"),
    "a list as kind": decision(kind=[]),
    "unknown rule": decision(rule="nonsense"),
    "unknown card": decision(card="nonsense"),
    "no card": decision(card=None),
    "unknown move": decision(Option("nonsense", WORDS, {})),
    "a bare label": decision(Option("pass", "Pass", {})),
    "half a label": decision(Option("pass", Text("Pass", None), {})),
    "unknown fixed slot": decision(Option("pass", WORDS, {"nonsense": "x"})),
    "a number as pick": decision(Option("play", WORDS, {"card": 1})),
    "no picks": decision(Option("pass", WORDS, None)),
    "a text as slot": decision(Option("play", WORDS, {}, ["target"])),
    "a slot twice": decision(Option("play", WORDS, {"card": "x"}, [Slot("card", "x", 1, 1, RULE)])),
    "unknown slot": with_slot("nonsense"),
    "a slot's unknown rule": with_slot(rule="nonsense"),
    "numbers as candidates": with_slot(candidates=[1, 2]),
    "a set of candidates": with_slot(candidates={"x"}),
    "too few candidates": with_slot(least=3, most=3),
    "bounds the wrong way": with_slot(least=2, most=1),
    "a bound below zero": with_slot(least=-1),
    "a huge bound": with_slot(most=2**40),
    "a fraction as bound": with_slot(most=1.5),
    "a flag as bound": with_slot(least=True),
    "a flag as weight": with_slot(needs=[Need(WORDS, {"x": True}, 1, RULE)]),
    "a list as flag": with_slot(ordered=["x"]),
    "no seat for the zones": with_slot(labels={"x": WORDS}, zone_seat=None),
    "a bare candidate's label": with_slot(labels={"x": "X"}),
    "a bare exclusion": with_slot(excluded={"z": "no"}),
    "a need out of reach": with_slot(needs=[Need(WORDS, {"x": 1}, 2, RULE)]),
    "a fraction as weight": with_slot(needs=[Need(WORDS, {"x": 1.5}, 1, RULE)]),
    "a default not on offer": with_slot(preferred=("z",)),
    "a bare refusal": decision(PASS, Forbidden("play", {}, "no")),
    "a refusal's bare message": decision(PASS, Forbidden("play", {}, Refusal(RULE, "no"))),
    "a bare time-out": decision(timeout_move="pass"),
    "a time-out not on offer": decision(timeout_move=TimeoutMove(Move("play"), RULE)),
}


def assert_held(rulebook, cause=""):
    driver = Driver(rulebook)
    outcome = driver.entries[-1].outcome
    assert (outcome.standing.status, outcome.standing.hold) == (pb.STATUS_HELD, pb.HOLD_FAULT)
    assert outcome.fault and cause in outcome.fault
    assert not outcome.facts and not outcome.standing.HasField("decision")
    assert driver.audit().verdict == pb.VERDICT_SOUND


@pytest.mark.parametrize("well_formed", [decision(), with_slot()])
def test_the_decisions_that_the_others_spoil_are_asked(well_formed):
    assert Driver(asking(well_formed)).running


@pytest.mark.parametrize("name", MALFORMED)
def test_a_malformed_decision_holds_the_match(name):
    assert_held(asking(MALFORMED[name]))


class Unprintable(Exception):
    def __str__(self):
        raise self


@pytest.mark.parametrize(
    "error", [SystemExit(0), ValueError("\ud800" * 10**5), Unprintable(), StopIteration()], ids=type
)
def test_any_error_holds_the_match(error, caplog):
    # pytest would capture the fault's text, and fail to send it between its processes.
    caplog.set_level("ERROR", "adjudicator")

    def body(game):
        raise error

    assert_held(starting_with(body), f" in {HIGHLANDER.edition.start.id}")


def test_a_game_that_cannot_be_constructed_holds_the_match():
    assert_held(changed(HIGHLANDER, game=lambda *_: 1 / 0), "ZeroDivisionError")


@pytest.mark.parametrize(
    "check",
    [
        lambda *_: 1 / 0,
        lambda *_: sys.exit(),
        lambda *_: None,
        lambda *_: ["too short"],
        lambda *_: [DeckProblem("deck.size", "too short")],
    ],
)
def test_a_deck_check_that_fails_is_the_games_fault(check):
    card = next(iter(HOLOBEAT.definitions.cards.values()))
    with pytest.raises(RulebookError, match="in the deck check"):
        check_list(changed(HOLOBEAT, check_deck=check), f"#\n1 {card.name}".encode())


def test_a_card_model_that_raises_on_pinned_cards_leaves_an_honest_match_unverified():
    class Raising(BaseModel):
        @model_validator(mode="after")
        def fail(self):
            raise KeyError("cost")

    today = HIGHLANDER.with_definitions(HIGHLANDER.definitions.with_cards({}))
    today = changed(today, card=Raising)
    found = Driver(HIGHLANDER).verify(RulebookCache(lambda _: today))
    assert found.verdict == "unverified"
    assert "KeyError in the card model" in found.findings[0].en
