"""Where a case's position starts, and what it need not say."""

from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import SEATS
from rulebooks.grid_battle import chain, settling, turn
from rulebooks.grid_battle.board import SQUARES
from rulebooks.grid_battle.game import GridBattle

RULE = "match.position"


@procedure(RULE)
def from_position(game: GridBattle) -> Asking[Procedure]:
    _check(game)
    defaults = {f"{seat}.max_hand": game.setup.options["opening_hand"] for seat in SEATS}
    for key, default in {"turn": "a", "turn_number": 1, "phase": "play", **defaults}.items():
        if key not in game.table.values:
            game.set(key, default, RULE)
    yield from settling.settle(game)
    phases = {"start": turn.start_phase, "play": chain.play_phase, "end": turn.end_phase}
    return phases[game.word("phase")]


def _check(game: GridBattle) -> None:
    for square in SQUARES:
        for index, card in enumerate(stack := game.zones[square]):
            if not card.owner or card.owner != stack[0].owner:
                cause = "give each card of a unit the same owner: {card: NAME, owner: a}"
                raise InvalidInput(cause, (square, index))
            if not game.printed[card.kind].is_unit:
                raise InvalidInput(f"{game.title(card).ja} is not a unit", (square, index))
    for seat in SEATS:
        held = [unit.zone for unit in game.units(seat)]
        for index, card in enumerate(game.zone(seat, "equipment")):
            if game.printed[card.kind].type != "option" or card.marks.get("square") not in held:
                cause = "expected an Option, with the `square` of one of this seat's units"
                raise InvalidInput(cause, (seat, "equipment", index))
    # Last, so that the rest is checked when a judge corrects a table that has a chain.
    if game.chain:
        raise InvalidInput("start with an empty chain, and build it with moves", ("chain",))
