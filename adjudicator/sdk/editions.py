"""Makes the engine's editions out of a game. It is for the catalog, and not for games."""

import re
from collections.abc import Coroutine, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from inspect import isgenerator
from types import CoroutineType
from typing import Any

from pydantic import BaseModel

from adjudicator.engine import decks
from adjudicator.engine.definitions import CARD_ID, CardEntry, Definitions
from adjudicator.engine.errors import IllegalPosition, InvalidInput, game_code, unknown
from adjudicator.engine.rulebook import Asking, Edition, Procedure, TimeUp
from adjudicator.sdk.cards import Face
from adjudicator.sdk.decks import Deck
from adjudicator.sdk.game import FROM_POSITION, POSITION_RULE, Game, Parts, Registered
from adjudicator.sdk.layout import Layout
from adjudicator.sdk.match import Match
from adjudicator.sdk.mistakes import BadPosition, Held, Mistake, located, wrong_declaration
from adjudicator.sdk.questions import ANY_MOVE, ANY_MOVE_WORDS, worded
from adjudicator.sdk.table import Table


@dataclass(frozen=True)
class _Edition(Edition):
    def printed(self, card: CardEntry) -> BaseModel:
        face = super().printed(card)
        vars(face).update(id=card.id, title=card.title)
        return face

    def check_new(self, face: BaseModel) -> None:
        assert isinstance(face, Face)
        with game_code("check_new"):
            try:
                face.check_new()
            except ValueError as error:
                raise InvalidInput(str(error)) from None


@cache
def editions_of(game: Game[Any]) -> dict[str, Edition]:
    """Oldest first."""
    ordered = sorted(game._editions, key=lambda parts: parts.since)
    return {parts.edition: _with_revisions(game, game._editions[0], parts) for parts in ordered}


def _with_revisions(game: Game[Any], newest: Parts, parts: Parts) -> Edition:
    numbers = range(1, game._revision)
    for number in numbers:
        if not any(number in each.revisions for each in game._editions):
            advice = (
                f"say how revision {number} ruled, with `game.earlier_revision({number}, Table)`"
            )
            raise wrong_declaration(advice, newest.line)
    earlier = [_edition(game, newest, _at_revision(number, newest, parts)) for number in numbers]
    return replace(_edition(game, newest, parts), earlier=earlier)


def _at_revision(revision: int, newest: Parts, parts: Parts) -> Parts:
    """An edition as a revision ruled it. Each layer takes the place of those before it."""
    layers = []
    for base in [newest] if parts is newest else [newest, parts]:
        since = [base.revisions[n] for n in sorted(base.revisions, reverse=True) if n >= revision]
        for each in since:
            if each.rules or each.moves:
                raise wrong_declaration("declare rules and moves on the game itself", each.line)
        layers += [base, *since]
    tables = dict.fromkeys(each.layout.table.__bases__[0] for each in reversed(layers))
    own = [a for a in tables if not any(b is not a and issubclass(b, a) for b in tables)]
    return replace(
        parts,
        layout=Layout(type("Table", tuple(own), {}), Table),
        procedures={id: each for layer in layers for id, each in layer.procedures.items()},
        hooks={name: each for layer in layers for name, each in layer.hooks.items()},
        start=next((layer.start for layer in reversed(layers) if layer.start), ""),
    )


def _edition(game: Game[Any], newest: Parts, parts: Parts) -> Edition:
    if not (start := parts.start or newest.start):
        advice = "say where a match begins, with `@game.procedure(RULE, start=True)`"
        raise wrong_declaration(advice, parts.line)
    no_position = {FROM_POSITION: Registered(_no_position, POSITION_RULE, parts.line)}
    procedures: dict[str, Procedure] = {}
    for id, registered in (no_position | newest.procedures | parts.procedures).items():
        body = partial(_run, registered, procedures, id in (start, FROM_POSITION))
        procedures[id] = Procedure(id, registered.rule, body)
    hooks = newest.hooks | parts.hooks
    check, seat_out = hooks.get("deck_check"), hooks.get("seat_out")
    return _Edition(
        id=parts.edition,
        game=type("Match", (Match,), {"layout": parts.layout}),
        card=parts.layout.face,
        procedures=list(procedures.values()),
        start=procedures[start],
        from_position=procedures[FROM_POSITION],
        check_deck=partial(_deck_problems, check) if check else None,
        since=parts.since,
        rules_file="" if parts is newest else f"edition_{parts.edition}.yaml",
        on_seat_out=partial(_tidy_up, seat_out, procedures) if seat_out else None,
        time_up=_time_up(hooks["time_up"], procedures) if "time_up" in hooks else None,
        disclosing_rules=[*newest.disclosing_rules, *parts.disclosing_rules],
        declared={
            "id": game.id,
            "revision": game._revision,
            **parts.layout.specs,
            **({"title": game._title} if game._title else {}),
            **({"priority": game._priority} if game._priority else {}),
            "fewest_seats": game._seats[0],
            "most_seats": game._seats[-1],
            "moves": newest.moves | parts.moves,
            "terms": {ANY_MOVE: ANY_MOVE_WORDS, **game._terms},
            "rules": list((newest.rules | parts.rules).values()),
            "cards": [_written(name, face) for name, face in game._cards.items()],
        },
    )


def _written(name: str, face: Face) -> dict[str, Any]:
    """A card as a card file would have it. A name that makes no id gets a derived one."""
    id = re.sub(r"\s+", "_", name.lower())
    usable = re.fullmatch(CARD_ID, id) and not re.fullmatch(r"c\d+", id)
    fields = face.model_dump(mode="json", by_alias=True, exclude_unset=True)
    return {"name": name, **({"id": id} if usable else {}), **fields}


def _no_position(table: object) -> str:
    raise BadPosition("the game has no `@game.position`, so name the `procedure` to start at")


def _run(
    registered: Registered, procedures: Mapping[str, Procedure], is_first: bool, match: Match
) -> Asking[Procedure]:
    match.why = registered.rule
    try:
        if is_first:
            match.set_defaults()
        outcome = registered.function(match.typed)
        # A word and the concrete class come first, since it is slow to ask the abstract one.
        if type(outcome) is not str and isinstance(outcome, (CoroutineType, Coroutine)):
            outcome = yield from outcome.__await__()
        return _following(outcome, procedures)
    except BadPosition as bad:
        raise IllegalPosition(str(bad), bad._ja, bad._path) from None
    except (InvalidInput, Held):
        raise
    except Exception as error:
        raise located(error, match.table.procedure, registered.line) from error


def _following(id: object, procedures: Mapping[str, Procedure]) -> Procedure:
    if isinstance(id, str):
        if id not in procedures:
            raise Mistake(f"it returned an {unknown('procedure', id, procedures)}")
        return procedures[id]
    if isgenerator(id):
        raise Mistake("a procedure can't `yield`; make it `async`, and `await table.ask(...)`")
    if isinstance(id, Coroutine):
        id.close()
        raise Mistake("it returned a call without waiting for it; write `return await ...`")
    shown = "a function" if callable(id) else repr(id)
    raise Mistake(f"it returned {shown}; return the next procedure's name in quotes, or call `end`")


def _tidy_up(
    registered: Registered, procedures: Mapping[str, Procedure], match: Match, seat: str
) -> str | None:
    match.why = match.table.out[seat].cause
    try:
        following = registered.function(match.typed, seat)
        return None if following is None else _following(following, procedures).id
    except Exception as error:
        raise located(error, "seat_out", registered.line) from error


def _time_up(registered: Registered, procedures: Mapping[str, Procedure]) -> TimeUp:
    procedure, extra_turns = registered.settings
    if procedure not in procedures:
        cause = f"`time_up` names an {unknown('procedure', procedure, procedures)}"
        raise wrong_declaration(cause, registered.line)

    def end(match: Match) -> None:
        match.why = "match.time_up"
        try:
            registered.function(match.typed)
        except Exception as error:
            raise located(error, "time_up", registered.line) from error

    return TimeUp(procedure, extra_turns, end)


def _deck_problems(
    registered: Registered, definitions: Definitions, pool: Mapping[str, Face], ids: decks.Deck
) -> Iterator[decks.DeckProblem]:
    try:
        for refusal in registered.function(Deck(ids, pool, definitions.deck_sections)):
            card = refusal.parts.get("card")
            at_fault = card.id if isinstance(card, Face) else ""
            yield decks.DeckProblem(*worded(refusal, definitions), at_fault)
    except Exception as error:
        raise located(error, "the deck check", registered.line) from error
