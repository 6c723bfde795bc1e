"""The end phase: slide, draw for unused ena, and only then refresh."""

from adjudicator.engine.rulebook import Procedure, procedure
from rulebooks.common import modifiers
from rulebooks.holobeat import summon_phase
from rulebooks.holobeat.game import Holobeat, line_of


@procedure("round.phases")
def end_phase(game: Holobeat) -> Procedure:
    game.set("step", "end", "round.phases")
    for key in ("line", "priority", "passed"):
        game.set(key, None, "round.phases")
    modifiers.expire(game, game.in_play(), "round", "end.expire")
    for seat in game.from_the_leader:
        for line, holobito in enumerate(game.all_holobito(seat), 1):
            if line_of(holobito) != line:
                game.relocate(game.zones[holobito.zone], line, "end.slide")
    for seat in game.from_the_leader:
        game.draw(seat, len(game.unused_ena(seat)), "end.ena_draw")
    for seat in game.from_the_leader:
        for ena in game.zone(seat, "ena"):
            game.mark(ena, "used", None, "end.refresh")
    return summon_phase.new_round


PROCEDURES = [end_phase]
