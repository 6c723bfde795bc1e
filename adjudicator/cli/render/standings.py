"""A tournament's standings, as `tournament standings` and `verify` print them."""

from adjudicator import v1 as pb
from adjudicator.engine.text import Language, Text

HEADINGS = (
    Text("Rank", "順位"),
    Text("Player", "ID"),
    Text("Name", "名前"),
    Text("Points", "勝点"),
    Text("OMW", "OMW"),
    Text("GW", "GW"),
    Text("OGW", "OGW"),
    Text("Notes", "備考"),
)
DROPPED = Text("dropped", "ドロップ")
DISQUALIFIED = Text("disqualified", "失格")


def fields(line: pb.PlayerStanding) -> dict[str, object]:
    names = ("rank", "player", "name", "points", "omw", "gw", "ogw", "dropped", "disqualified")
    return {name: getattr(line, name) for name in names}


def row(line: pb.PlayerStanding, language: Language) -> tuple[str, ...]:
    shares = (f"{share:.4f}" for share in (line.omw, line.gw, line.ogw))
    note = DISQUALIFIED if line.disqualified else DROPPED if line.dropped else Text("", "")
    return (str(line.rank), line.player, line.name, str(line.points), *shares, note.of(language))
