"""adjudicator schema"""

import argparse
import json
from pathlib import Path

from adjudicator.cases.schemas import Schema, cards_schema, case_schema
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.shared import faults, flags, output
from adjudicator.engine.errors import RulebookError, game_code
from adjudicator.engine.rulebook import Rulebook


def configure(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(dest="kind", required=True, metavar="KIND")
    cards = kinds.add_parser("cards", help="the schema of a game's card files")
    flags.add_rulebook_argument(cards)
    case = kinds.add_parser("case", help="the schema of case files, for every game")
    for each in (cards, case):
        each.add_argument("--json", action="store_true", help="print it on one line")
    every = kinds.add_parser("all", help="write every schema into a folder")
    every.add_argument("folder", type=Path, metavar="DIR")


def run(args: argparse.Namespace) -> int:
    registry = GameRegistry()
    if args.kind == "all":
        _write_all(registry, args.folder)
        return 0
    cards = args.kind == "cards"
    schema = _cards_schema(registry.get(args.rulebook)) if cards else case_schema(_usable(registry))
    if args.json:
        output.emit(schema)
    else:
        output.say_lines(_indented(schema).splitlines())
    return 0


def _cards_schema(rulebook: Rulebook) -> Schema:
    with game_code(f"the card model of {rulebook.definitions.id}"):
        return cards_schema(rulebook)


def _usable(registry: GameRegistry) -> list[Rulebook]:
    """The rulebooks that load and have a schema. Each of the others gets a complaint."""
    faults.mention_broken(registry)
    usable = []
    for rulebook in registry.all():
        try:
            _cards_schema(rulebook)
            usable.append(rulebook)
        except RulebookError as fault:
            output.complain(str(fault))
    return usable


def _write_all(registry: GameRegistry, folder: Path) -> None:
    rulebooks = _usable(registry)
    # The newest edition comes last, and so wins.
    schemas = {f"{each.definitions.id}.cards": cards_schema(each) for each in rulebooks}
    folder.mkdir(parents=True, exist_ok=True)
    for name, schema in (schemas | {"case": case_schema(rulebooks)}).items():
        (folder / f"{name}.schema.json").write_text(_indented(schema), encoding="ascii")


def _indented(schema: Schema) -> str:
    # ASCII, so that a redirected copy is the same file under any locale.
    return json.dumps(schema, indent=2) + "\n"
