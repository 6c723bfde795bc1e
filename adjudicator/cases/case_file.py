"""Case files: a position, some moves, and what should come of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias

from pydantic import Field

from adjudicator.cases.expectations import mismatches
from adjudicator.cases.moves import read_line
from adjudicator.cases.ruling import MAX_MOVES, Ruling, rule_on
from adjudicator.catalog.cards import add_cards
from adjudicator.catalog.decks import case_decks
from adjudicator.catalog.files import read_document
from adjudicator.catalog.registry import GameRegistry
from adjudicator.engine.errors import InvalidInput, unknown
from adjudicator.engine.filling import only_move
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import seats_needed
from adjudicator.engine.validation import Model, validated

SeatName: TypeAlias = Literal["a", "b", "c", "d", "e", "f"]


class ExpectedRefusal(Model):
    rule: str | None = None
    message: str | None = Field(None, description="A part of the message, in either language.")


class Expect(Model):
    """Any part of the result."""

    accepted: int | None = None
    refusal: ExpectedRefusal | None = None
    position: dict[str, Any] | None = None
    waiting: list[SeatName] | None = None
    winner: Literal[SeatName, "draw"] | None = None
    places: dict[SeatName, int] | None = Field(None, description="Every seat's place, from 1.")
    offered: list[Any] = Field([], description="Moves, whole or in part, that are open at the end.")
    not_offered: list[Any] = Field([], description="Moves, whole or in part, that are not.")
    sees: dict[Literal[SeatName, "spectator"], dict[str, Any]] = Field(
        {}, description="By viewer: a position, with `unseen` for each hidden card or value."
    )
    cites: list[str] = Field([], description="Rules that a fact, decision or refusal must cite.")


class CaseFile(Model):
    """A position, some moves, and optionally what should come of them."""

    title: str | int | None = ""
    rulebook: str = Field(description="ID or ID@EDITION.")
    revision: int | None = Field(
        None, ge=1, description="The revision of the game's rulings. By default the newest."
    )
    seats: int | None = Field(
        None, ge=2, description="How many. By default as many as the position and decks name."
    )
    cards: list[Any] = Field([], description="Extra cards, written as in a card file.")
    options: dict[str, Any] = Field({}, description="Match options.")
    decks: dict[str, str | list[str]] = Field(
        {}, description="By seat: a shipped deck's name, or a list of cards."
    )
    seed: int = Field(0, description="Keys the shuffles.")
    shuffle_key: str = Field(
        "", pattern="^([0-9a-f]{64})?$", description="A match's own key, in place of `seed`."
    )
    position: dict[str, Any] | None = Field(None, description="Without it, play starts at set-up.")
    moves: list[Any] | None = None
    expect: Expect | None = None
    expect_under: dict[str, Expect] = Field(
        {}, description="By edition: what is expected there, in place of `expect`."
    )


@dataclass
class Verdict:
    path: Path
    title: str
    ruling: Ruling
    has_expectations: bool
    # Where the ruling differs from `expect`.
    mismatches: list[str]


def rule_on_file(path: Path, registry: GameRegistry, edition: str = "") -> Verdict:
    """`edition`, an id or a date, takes the place of the one that the case names."""
    document = read_document(path)
    with document.blamed():
        if document.data is None:
            raise InvalidInput("the file is empty; a case needs at least `rulebook`")
        case = validated(CaseFile, document.data)
        named = [*(case.position or ()), *case.decks]
        rulebook = seated(_rulebook(case, registry, edition), case.seats or 0, named)
        if len(case.moves or ()) > MAX_MOVES:
            raise InvalidInput(f"a case has {MAX_MOVES} moves at most", ("moves",))
        moves = []
        for index, written in enumerate(case.moves or ()):
            try:
                moves.append(read_line(rulebook.definitions, written))
            except InvalidInput as error:
                raise error.within("moves", index) from None
        from_setup = case.position is None
        decks = case_decks(registry, rulebook.definitions, case.decks, from_setup=from_setup)
        key = bytes.fromhex(case.shuffle_key)
        try:
            ruling = rule_on(rulebook, case.position, moves, case.options, case.seed, decks, key)
        except InvalidInput as error:
            if not from_setup and rulebook.code.game_package == "adjudicator":
                # Whoever gives a shipped game an impossible position has no use for its frames.
                error.__cause__ = error.__context__ = None
            raise
        expect = case.expect_under.get(rulebook.edition.id, case.expect)
        expected = expect.model_dump(exclude_unset=True) if expect else {}
        title = "" if case.title is None else str(case.title)
        if mismatches(expected, ruling) and not expected.keys() & {"accepted", "waiting"}:
            _make_forced_choice(ruling)
        return Verdict(path, title, ruling, bool(expected), mismatches(expected, ruling))


def _make_forced_choice(ruling: Ruling) -> None:
    """A Q&A doesn't mention a choice among one card, so a case may end before it."""
    asked = ruling.run.decision
    if asked and not ruling.refusal and (move := only_move(asked)) and asked.options[0].slots:
        ruling.play([(asked.seat, move)])


def seated(rulebook: Rulebook, count: int, named: Iterable[object]) -> Rulebook:
    """The rulebook for `count` seats or, if that is 0, for as many as the named ones need."""
    definitions = rulebook.definitions
    needed = min(max(seats_needed(named), definitions.fewest_seats), definitions.most_seats)
    try:
        return rulebook.for_seats(count or needed)
    except InvalidInput as error:
        raise error.within("seats") from None


def _rulebook(case: CaseFile, registry: GameRegistry, edition: str) -> Rulebook:
    try:
        rulebook = registry.get(case.rulebook)
        game = rulebook.definitions.id
        if edition:
            rulebook = registry.get(f"{game}@{edition}")
    except InvalidInput as error:
        raise error.within("rulebook") from None
    for name in case.expect_under:
        if name not in registry.editions(game):
            raise InvalidInput(
                unknown("edition", name, registry.editions(game)), ("expect_under", name)
            )
    if case.revision:
        try:
            rulebook = rulebook.with_definitions(rulebook.definitions.at_revision(case.revision))
        except InvalidInput as error:
            raise error.within("revision") from None
    if not case.cards:
        return rulebook
    try:
        cards = add_cards(rulebook.definitions.cards, case.cards, rulebook.edition)
    except InvalidInput as error:
        raise error.within("cards") from None
    return rulebook.with_definitions(rulebook.definitions.with_cards(cards))
