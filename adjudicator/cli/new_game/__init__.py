"""adjudicator new-game"""

import argparse
import re
import shlex
from pathlib import Path
from string import Template
from typing import Final

from adjudicator import __version__
from adjudicator.catalog.registry import GAME_ID, GameRegistry
from adjudicator.cli.shared import flags, output
from adjudicator.engine.text import Text

TEMPLATES: Final = Path(__file__).parent / "templates"
# Where each template goes.
FILES: Final = {
    "pyproject": "pyproject.toml",
    "readme": "README.md",
    "game": "$module/__init__.py",
    "case": "$module/cases/highest-card.yaml",
    "test": "tests/test_game.py",
}
WRITTEN: Final = Text(
    "Wrote the game {id} in {folder}. To install, check and play it:",
    "ゲーム{id}を{folder}に作成しました。インストール、検査、対戦の手順:",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to write the package")
    parser.add_argument("--id", type=_game_id, required=True, help="what commands will call it")
    flags.add_format_flags(parser)


def _game_id(text: str) -> str:
    if not re.fullmatch(GAME_ID, text):
        raise argparse.ArgumentTypeError(
            "an id is up to 64 lower-case ASCII letters, digits, _ and -, and starts with a letter"
        )
    return text


def run(args: argparse.Namespace) -> int:
    words = re.split("[-_]+", args.id.rstrip("-_"))
    names = {
        "id": args.id,
        "title": " ".join(words).title(),
        # The suffix keeps an id such as `random` or `class` from meaning something else to Python.
        "module": "_".join([*words, "game"]),
        "package": "-".join([*words, "game"]),
        "version": __version__,
    }
    registry = GameRegistry()
    if args.id in registry.games and (owner := registry.package(args.id).name) != names["package"]:
        raise output.CommandError(f"the package {owner} has a game {args.id}; choose another id")
    paths = {name: args.folder / Template(path).substitute(names) for name, path in FILES.items()}
    try:
        for path in filter(Path.exists, paths.values()):
            raise output.CommandError(f"{path} already exists; choose another folder")
        for name, path in paths.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            template = Template((TEMPLATES / f"{name}.txt").read_text("utf-8"))
            path.write_text(template.substitute(names), "utf-8")
    except OSError as error:
        raise output.CommandError(f"can't write in {args.folder}: {error.strerror}") from None
    _report(args, names["package"], [str(path) for path in paths.values()])
    return 0


def _report(args: argparse.Namespace, package: str, files: list[str]) -> None:
    if args.json:
        output.emit({"id": args.id, "package": package, "files": files})
        return
    output.say(WRITTEN.fill(id=args.id, folder=str(args.folder)).of(args.lang))
    # pip takes a bare name for that of a package in the index.
    folder = str(args.folder) if args.folder.is_absolute() else f"./{args.folder}"
    output.say(f"  pip install --editable {shlex.quote(folder)}")
    output.say(f"  adjudicator check-game {args.id}")
    output.say(f"  adjudicator play {args.id}")
