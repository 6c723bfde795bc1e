"""The arguments and flags that mean the same in every command."""

import argparse
from pathlib import Path

from adjudicator.cli.shared.output import CommandError


def add_rulebook_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rulebook", metavar="RULEBOOK", help="ID or ID@EDITION")


def add_match_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("match", metavar="MATCH", help="the match's id")


def add_format_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object per line")
    add_language_flag(parser)


def add_language_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=["en", "ja"], default="en", help="default: en")


def add_cards_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cards", type=_folder, metavar="DIR", help="add the card files under DIR to the pools"
    )


def _folder(text: str) -> Path:
    # An unset shell variable would otherwise mean the current folder.
    if not text:
        raise argparse.ArgumentTypeError("expected a folder")
    return Path(text)


def positive(text: str) -> int:
    if not text.isdecimal() or len(text) > 9 or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a number from 1 to 999999999, not {text!r}")
    return int(text)


class _Pairs(argparse.Action):
    def __call__(
        self, parser: object, namespace: argparse.Namespace, text: object, flag: str | None = None
    ) -> None:
        pairs, (key, equals, value) = getattr(namespace, self.dest), str(text).partition("=")
        if not (key and equals):
            raise argparse.ArgumentError(self, f"expected {self.metavar}, not {text!r}")
        if key in pairs:
            raise argparse.ArgumentError(self, f"{key!r} is given twice")
        setattr(namespace, self.dest, {**pairs, key: value})


def add_pairs_flag(parser: argparse.ArgumentParser, flag: str, shape: str, purpose: str) -> None:
    """A flag that may be repeated, and gathers a dictionary."""
    parser.add_argument(flag, action=_Pairs, default={}, metavar=shape, help=purpose)


def add_seats_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seats", type=positive, metavar="N", help="how many; default: the game's fewest"
    )


def add_option_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        action="append",
        type=_option,
        default=[],
        metavar="NAME=VALUE",
        help="set a match option",
    )


def _option(text: str) -> tuple[str, bool | int | str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"expected NAME=VALUE, not {text!r}")
    if value.removeprefix("-").isdecimal() and len(value) < 10:
        return name, int(value)
    return name, {"true": True, "false": False}.get(value, value)


def add_csv_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--csv", nargs="?", const="-", metavar="FILE", help="write CSV; default: standard output"
    )


def check_csv_flag(args: argparse.Namespace) -> None:
    """Before the call, so that nothing is done whose result could not be written."""
    if args.csv == "-" and args.json:
        raise CommandError("--json needs standard output, so give --csv a FILE")
    if args.csv not in (None, "-") and not Path(args.csv).absolute().parent.is_dir():
        raise CommandError(f"{args.csv}: no such folder")
