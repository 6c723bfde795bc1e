"""adjudicator games"""

import argparse
from typing import Any, Final

from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.shared import flags, output
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.text import Text

HEADINGS: Final = (
    Text("Game", "ゲーム"),
    Text("Editions", "版"),
    Text("Seats", "席数"),
    Text("Package", "パッケージ"),
)


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    registry = GameRegistry()
    broken = registry.broken()
    games = [_fields(registry, game, broken.get(game)) for game in registry.games]
    if args.json:
        for game in games:
            output.emit(game)
        return 0
    output.show_table([each.of(args.lang) for each in HEADINGS], map(_row, games))
    for error in broken.values():
        output.say(str(error), "bold red")
    return 0


def _fields(registry: GameRegistry, game: str, error: Exception | None) -> dict[str, Any]:
    package = registry.package(game)
    return {
        "id": game,
        "editions": [] if error else list(registry.editions(game)),
        "seats": None if error else _seats(registry.get(game).definitions),
        "package": package.name,
        "version": package.version,
        "error": error and str(error),
    }


def _seats(definitions: Definitions) -> list[int]:
    return [definitions.fewest_seats, definitions.most_seats]


def _row(game: dict[str, Any]) -> list[str]:
    seats = "–".join(map(str, dict.fromkeys(game["seats"] or ["-"])))
    editions = ", ".join(game["editions"]) or "-"
    return [game["id"], editions, seats, f"{game['package']} {game['version']}"]
