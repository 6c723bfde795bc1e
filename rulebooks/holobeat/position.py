"""Where a case's position starts, and what it need not say."""

from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import SEATS, opponent
from rulebooks.holobeat import battle_phase, end_phase, summon_phase
from rulebooks.holobeat.game import LINES, Holobeat
from rulebooks.holobeat.settling import settle

RULE = "match.position"


@procedure(RULE)
def from_position(game: Holobeat) -> Asking[Procedure]:
    _check(game)
    step = game.word("step") or "main"
    game.set("round", game.number("round") or 2, RULE)
    game.set("lead", game.lead or "a", RULE)
    game.set("step", step, RULE)
    if step in ("battle", "end"):
        game.set("next_lead", game.word("next_lead") or opponent(game.lead), RULE)
        game.set("line", game.line or LINES[0], RULE)
    else:
        game.set("turn", game.word("turn") or game.lead, RULE)
    yield from settle(game)
    return {
        "draw": summon_phase.draw_step,
        "charge": summon_phase.charge_step,
        "main": summon_phase.main_step,
        "battle": battle_phase.battle_start,
        "end": end_phase.end_phase,
    }[step]


def _check(game: Holobeat) -> None:
    if game.line > LINES[-1]:
        raise InvalidInput("there are five lines", ("line",))
    for seat in SEATS:
        for line in LINES:
            for place, card in enumerate(game.stack(seat, line)):
                if game.printed[card.kind].kind != "holobito":
                    raise InvalidInput("a waza can't be in a line", (seat, f"line{line}", place))
            for place, card in enumerate(game.waza_zone(seat, line)):
                if (game.printed[card.kind].kind == "holobito") != ("boost" in card.marks):
                    cause = "a holobito here has `boost: true`, and a waza doesn't"
                    raise InvalidInput(cause, (seat, f"waza{line}", place))
