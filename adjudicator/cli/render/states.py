"""How a match stands, as fields for programs or as a column of a list."""

from typing import Any, Final

from adjudicator import v1 as pb
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Language, Text
from adjudicator.record.codec import places_in
from adjudicator.referee.acts import is_void
from adjudicator.wording.states import state

STATES: Final = ("waiting", "running", "paused", "held", "finished")
CALLING: Final = Text("{state}, {seats} calling", "{state}、{seats}がジャッジを呼び出し中")


def _word(name: str) -> str | None:
    word = name.partition("_")[2].lower()
    return None if word == "unspecified" else word


def places(result: pb.Result) -> dict[Seat, int] | None:
    return dict(sorted(places_in(result).items())) or None


def fields(standing: pb.MatchSummary | pb.Update) -> dict[str, Any]:
    return {
        "state": _word(pb.Status.Name(standing.status)),
        "hold": _word(pb.Hold.Name(standing.hold)),
        "winner": standing.result.winner or None,
        "places": places(standing.result),
        "ending": "void" if is_void(standing) else _word(pb.Ending.Name(standing.result.ending)),
        "calling": list(standing.calling),
    }


def describe(standing: pb.MatchSummary | pb.Update, language: Language) -> str:
    words = state(standing)
    if standing.calling:
        words = CALLING.fill(state=words, seats="+".join(standing.calling))
    return words.of(language)
