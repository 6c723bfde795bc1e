"""Moves as a case writes them."""

import re
from collections.abc import Mapping
from typing import Final, NamedTuple

from adjudicator.engine.decisions import Move
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput, unknown
from adjudicator.engine.legality import check_pick_count, check_shape
from adjudicator.engine.seats import Seat, check_seat

PASS: Final = Move("pass")
PASS_UNTIL_EMPTY: Final = r"^pass until (?:the )?(\S+) is empty$"


class PassUntilEmpty(NamedTuple):
    """Whoever is asked passes, until these zones are empty or a pass is no answer."""

    zones: tuple[str, ...]


def read_line(definitions: Definitions, written: object) -> tuple[Seat, Move] | PassUntilEmpty:
    """One item of a case's `moves`."""
    if not (isinstance(written, str) and (found := re.match(PASS_UNTIL_EMPTY, written))):
        return read_move(definitions, written)
    check_shape(definitions, PASS)
    names = [found[1]]
    if found[1] == "stack" and "stack" not in definitions.zones:
        # Whatever this game calls it.
        names = [zone for zone, way in definitions.board.draw.items() if way == "sequence"]
    layout = definitions.layout
    if not (zones := [key for key in layout if key in names or layout[key].name in names]):
        raise InvalidInput(unknown("zone", found[1], definitions.zones))
    return PassUntilEmpty(tuple(zones))


def read_move(definitions: Definitions, written: object) -> tuple[Seat, Move]:
    """Read `a: pass` or `a: {KIND: FIRST_SLOT, SLOT: PICKS, ...}`."""
    if not isinstance(written, Mapping) or len(written) != 1:
        raise InvalidInput("expected one seat and its move, such as `a: pass`")
    [(seat, body)] = written.items()
    check_seat(seat, definitions.seats)
    if isinstance(body, str):
        move = Move(body)
    elif isinstance(body, Mapping) and body:
        # A slot may share its name with another kind of move, so prefer a kind that fits whole.
        kinds = [key for key in body if key in definitions.moves]
        whole = [key for key in kinds if body.keys() <= {key, *definitions.moves[key].slots}]
        kind = next(iter(whole or kinds or body))
        picks = {slot: _read_picks(named) for slot, named in body.items()}
        check_pick_count(sum(map(len, picks.values())))
        subject = picks.pop(kind)
        if kind in definitions.moves and definitions.moves[kind].slots:
            picks = {definitions.moves[kind].slots[0]: subject, **picks}
        elif subject:
            picks[subject[0]] = subject
        move = Move(kind, picks)
    else:
        raise InvalidInput("expected a move, such as `pass` or `{play: CARD}`")
    check_shape(definitions, move, in_case=True)
    return seat, move


def _read_picks(named: object) -> tuple[str, ...]:
    picks = [] if named is None else named if isinstance(named, list) else [named]
    if any(type(pick) not in (str, int) for pick in picks):
        raise InvalidInput(f"expected a name or a list of names, not {named!r}")
    return tuple(map(str, picks))
