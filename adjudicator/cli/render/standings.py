"""A tournament's standings, as the JSON of `tournament standings` and `verify`."""

from adjudicator import v1 as pb


def fields(line: pb.PlayerStanding) -> dict[str, object]:
    names = ("rank", "player", "name", "points", "omw", "gw", "ogw", "dropped", "disqualified")
    return {name: getattr(line, name) for name in names}
