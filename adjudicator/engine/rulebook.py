"""What a game hands to the engine: procedures, gathered in editions."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias, TypeVar

from pydantic import BaseModel

from adjudicator.engine.decisions import Decision, Move
from adjudicator.engine.decks import DeckCheck
from adjudicator.engine.definitions import Definitions, validated
from adjudicator.engine.facts import Boundary, Cause
from adjudicator.engine.game import Game
from adjudicator.engine.shuffling import framed

T = TypeVar("T")
# Code that may stop to ask: it yields a decision and is sent the checked move.
Asking: TypeAlias = Generator[Decision, Move, T]
Body: TypeAlias = Callable[[Any], "Procedure | Asking[Procedure]"]


@dataclass(frozen=True)
class Procedure:
    """One paragraph of the rules. Its id is stored in matches, so it never changes."""

    id: str
    rule: str
    body: Body

    @cached_property
    def boundary(self) -> Boundary:
        return Boundary(Cause(self.rule), self.id)


def procedure(rule: str) -> Callable[[Body], Procedure]:
    """Make a procedure, named after its function, which returns the next procedure."""
    return lambda body: Procedure(body.__name__, rule, body)


@dataclass(frozen=True)
class Edition:
    """The code of one edition of a game."""

    id: str
    game: type[Game[Any]]
    # Reads a card's attributes.
    card: type[BaseModel]
    # Where two have one id the later wins, so an edition lists its parent's and then its own.
    procedures: Sequence[Procedure]
    start: Procedure
    # Where a case's position starts. It fills in defaults, and raises `InvalidInput` for nonsense.
    from_position: Procedure
    # For a game with `deck_sections`.
    check_deck: DeckCheck | None = None
    # The first day on which it was in force, as YYYY-MM-DD. Empty for a game's oldest edition.
    since: str = ""
    # A file in the game's folder with the rules in which it differs from rules.yaml.
    rules_file: str = ""


class CodeIdentity(NamedTuple):
    """The engine's code and the game's, each named apart, since they are released apart."""

    engine_digest: bytes
    game_package: str
    game_version: str
    game_digest: bytes

    @property
    def digest(self) -> bytes:
        return sha256(framed(self.engine_digest, self.game_digest)).digest()


class Rulebook:
    """An edition's code, joined to the definitions that a match is played with."""

    def __init__(self, edition: Edition, definitions: Definitions, code: CodeIdentity) -> None:
        self.edition = edition
        self.definitions = definitions
        self.code = code
        self.procedures = {each.id: each for each in edition.procedures}
        self.printed = {
            card.id: validated(edition.card, card.attributes) for card in definitions.cards.values()
        }

    def with_definitions(self, definitions: Definitions) -> "Rulebook":
        return Rulebook(self.edition, definitions, self.code)
