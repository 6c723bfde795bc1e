"""What a game hands to the engine: procedures, gathered in editions."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias, TypeVar

from pydantic import BaseModel, TypeAdapter

from adjudicator.engine.decisions import Decision, Move
from adjudicator.engine.decks import Deck, DeckCheck, DeckProblem
from adjudicator.engine.definitions import CardEntry, Definitions
from adjudicator.engine.errors import InvalidInput, game_code
from adjudicator.engine.facts import Boundary, Cause
from adjudicator.engine.game import Game
from adjudicator.engine.seats import Seat
from adjudicator.engine.shuffling import framed
from adjudicator.engine.text import Text
from adjudicator.engine.validation import validated

T = TypeVar("T")
# Code that may stop to ask: it yields a decision and is sent the checked move.
Asking: TypeAlias = Generator[Decision, Move, T]
Body: TypeAlias = Callable[[Any], "Procedure | Asking[Procedure]"]
_DECK_PROBLEMS = TypeAdapter(list[tuple[str, Text, str]], config={"defer_build": True})


@dataclass(frozen=True)
class Procedure:
    """One paragraph of the rules. Its id is stored in matches, so it never changes."""

    id: str
    rule: str
    body: Body

    @cached_property
    def boundary(self) -> Boundary:
        return Boundary(Cause(self.rule), self.id)


class TimeUp(NamedTuple):
    """What a game does once a tournament round's time is up."""

    # The id of the procedure that begins a turn, and how many more times it may start.
    procedure: str
    extra_turns: int
    # Ends the match, in place of the start after those.
    end: Callable[[Any], None]


@dataclass(frozen=True)
class Edition:
    """The code of one edition of a game."""

    id: str
    game: type[Game[Any]]
    # Reads a card's attributes.
    card: type[BaseModel]
    # Each has an id of its own.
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
    # Tidies up after a seat that the referee has put out, when two or more are left. The procedure
    # that was waiting is dropped. It returns the id of the next one, or None to start that one
    # again. Without it, the match ends, and the seats that are left share first place.
    on_seat_out: Callable[[Any, Seat], str | None] | None = None
    # Without it, a tournament's match is drawn as soon as the time is up.
    time_up: TimeUp | None = None
    # The rules that tell something of unseen cards by design, which the check for leaks allows.
    disclosing_rules: Sequence[str] = ()
    # The parts of its `Definitions` that the code declares, in the shape of the data files.
    declared: Mapping[str, Any] = field(default_factory=dict)
    # The same edition as each earlier revision of the game's code ruled it, from the first.
    earlier: Sequence["Edition"] = ()

    def at_revision(self, revision: int) -> "Edition":
        revisions = [*self.earlier, self]
        if revision > len(revisions):
            newest = f"its newest is {len(revisions)}"
            raise InvalidInput(f"the installed game has no revision {revision}; {newest}")
        return revisions[revision - 1]

    def read_card(self, attributes: object, beside: tuple[str, ...] = ()) -> BaseModel:
        with game_code("the card model"):
            return validated(self.card, attributes, beside)

    def check_new(self, card: BaseModel) -> None:
        """Raises `InvalidInput` for a card that no new match may have, though a stored one may."""

    def printed(self, card: CardEntry) -> BaseModel:
        """A card of the pool, as the game's code reads it."""
        return self.read_card(card.attributes)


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
        """`edition` is of the newest revision. The definitions say which one is to rule."""
        self._newest = edition
        self.edition = edition = edition.at_revision(definitions.revision)
        self.definitions = definitions
        self.code = code
        self.procedures = {each.id: each for each in edition.procedures}
        self.printed = {id: edition.printed(card) for id, card in definitions.cards.items()}
        self._by_seat_count: dict[int, Rulebook] = {}

    def for_seats(self, count: int) -> "Rulebook":
        """The rulebook for a match of so many seats. 0 leaves their number as it is."""
        if count in (0, len(self.definitions.seats)):
            return self
        if count not in self._by_seat_count:
            self._by_seat_count[count] = self.with_definitions(self.definitions.for_seats(count))
        return self._by_seat_count[count]

    def deck_problems(self, deck: Deck) -> list[DeckProblem]:
        """What the game's own rules have against a deck."""
        if self.edition.check_deck is None:
            return []
        with game_code("the deck check"):
            problems = self.edition.check_deck(self.definitions, self.printed, deck)
            return [DeckProblem(*each) for each in _DECK_PROBLEMS.validate_python(list(problems))]

    def with_definitions(self, definitions: Definitions) -> "Rulebook":
        return Rulebook(self._newest, definitions, self.code)
