"""Other moves from a step of a match, and that position as a case."""

from collections.abc import Collection, Sequence
from typing import Any

from adjudicator.cases.ruling import Ruling
from adjudicator.engine.decisions import Move
from adjudicator.engine.decks import Deck
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import NotAllowed, RulebookError
from adjudicator.engine.legality import check_shape
from adjudicator.engine.positions import position_of
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import Seat
from adjudicator.record.match_log import MatchLog
from adjudicator.referee.play import setup_of
from adjudicator.referee.restore import restore
from adjudicator.referee.rewind import cut_at_step


def what_if(
    match_log: MatchLog,
    rulebook: Rulebook,
    step: int,
    moves: Sequence[tuple[Seat, Move]],
    shipped_cards: Collection[str],
) -> tuple[Ruling, dict[str, Any]]:
    definitions = rulebook.definitions
    cut = cut_at_step(match_log, definitions, step)
    setup = setup_of(match_log.opening, match_log.joins)
    for _, move in moves:
        check_shape(definitions, move, in_case=True)
    try:
        then = restore(rulebook, setup, cut)
    except RulebookError as fault:
        raise NotAllowed(f"play can't be taken up at step {step}: {fault}").because(
            "unplayable"
        ) from fault
    ruling = Ruling(then.run, [])
    ruling.play(moves)

    boundary = cut.table.copy()
    boundary.procedure = cut.procedure
    case: dict[str, Any] = {
        "title": f"Match {match_log.match_id}, from step {step}",
        "rulebook": f"{definitions.id}@{definitions.edition}",
        "revision": definitions.revision,
        "options": dict(setup.options),
        "shuffle_key": setup.shuffle_key.hex(),
        "cards": [
            {"id": card.id, "name": card.name, **card.attributes}
            for card in definitions.cards.values()
            if card.id not in shipped_cards
        ],
        "position": position_of(boundary, definitions, exact=True),
        "moves": [{seat: _written(move, definitions)} for seat, move in (*then.moves, *moves)],
    }
    if len(boundary.cards) < sum(len(cards) for d in setup.decks.values() for cards in d.values()):
        # Set-up may have yet to deal some of them.
        case["decks"] = {seat: _deck_lines(deck) for seat, deck in setup.decks.items()}
    return ruling, {key: value for key, value in case.items() if value}


def _deck_lines(deck: Deck) -> list[str]:
    (_, first), *others = deck.items()
    return [*first, *(line for section, cards in others for line in (section, *cards))]


def _written(move: Move, definitions: Definitions) -> object:
    slots = definitions.moves[move.kind].slots if move.kind in definitions.moves else ()
    if not slots:
        return move.kind
    picks = {slot: move.all(slot) for slot in slots if move.all(slot) or slot == slots[0]}
    return {
        move.kind if slot == slots[0] else slot: named[0] if len(named) == 1 else list(named)
        for slot, named in picks.items()
    }
