"""Where a case's position starts, and what it need not say."""

from adjudicator.sdk import BadPosition, Text
from rulebooks.common.table import opponent
from rulebooks.holobeat.settling import settle
from rulebooks.holobeat.state import LINES
from rulebooks.holobeat.table import Table, game

STARTS = {
    "draw": "draw_step",
    "charge": "charge_step",
    "main": "main_step",
    "battle": "battle_start",
    "end": "end_phase",
}


@game.position
async def from_position(t: Table) -> str:
    _check(t)
    t.fill_in(round=2, lead="a", step="main")
    if t.step in ("battle", "end"):
        t.fill_in(next_lead=opponent(t.lead), line=LINES[0])
    else:
        t.fill_in(turn=t.lead)
    await settle(t)
    return STARTS[t.step]


def _check(t: Table) -> None:
    if t.line > LINES[-1]:
        cause = Text("there are five lines", "ラインは5つまでです")
        raise BadPosition(cause, path=("line",))
    for seat in t.seats:
        for line in LINES:
            for place, card in enumerate(t.stack(seat, line)):
                if card.face.kind != "holobito":
                    cause = Text("a waza can't be in a line", "ワザはラインに置けません")
                    raise BadPosition(cause, path=(seat, f"line{line}", place))
            for place, card in enumerate(t.waza_zone(seat, line)):
                if (card.face.kind == "holobito") != card.boost:
                    cause = Text(
                        "a holobito here has `boost: true`, and a waza doesn't",
                        "ここに置くホロビトには「ブースト」を付け、ワザには付けません",
                    )
                    raise BadPosition(cause, path=(seat, f"waza{line}", place))
