"""The end phase: slide, draw for unused ena, and only then refresh."""

from adjudicator.sdk import Seat
from rulebooks.holobeat.table import Table, game


@game.procedure("round.phases")
def end_phase(t: Table) -> str:
    t.step = "end"
    del t.line, t.priority, t.passed
    t.expire(t.in_play(), "round", "end.expire")
    for seat in t.from_the_leader:
        for line, holobito in enumerate(t.all_holobito(seat), 1):
            if holobito.line != line:
                t.relocate(holobito.zone, line, "end.slide")
    for seat in t.from_the_leader:
        t.draw(seat, len(t.unused_ena(seat)), "end.ena_draw")
    with t.because("end.refresh"):
        for seat in t.from_the_leader:
            for ena in t.ena[seat]:
                ena.used = False
    return "new_round"


@game.time_up("new_round", extra_turns=1)
def time_up(t: Table) -> None:
    def standing(seat: Seat) -> tuple[int, int, bool]:
        return len(t.hearts[seat]), len(t.all_holobito(seat)), seat == (t.next_lead or t.lead)

    t.end(max(t.seats, key=standing), "round.time_up")
