"""A judge's acts as the command line spells them."""

import argparse
import re
import unicodedata
from pathlib import Path
from typing import Final

from adjudicator import v1 as pb
from adjudicator.catalog.files import UnreadableFile, parse_document
from adjudicator.cli.shared import flags, output
from adjudicator.engine.seats import ALL_SEATS, DRAW
from adjudicator.record.codec import write_value

# The field of `Act`, and what it is for.
ACTS: Final = {
    "note": ("note", "put the reason on record, and change nothing"),
    "warn": ("penalty", "warn a seat"),
    "game-loss": ("penalty", "make a seat lose; any two others play on"),
    "declare": ("declare", "declare the result, also in place of an earlier one"),
    "declare-places": ("declare_places", "declare the result as each seat's place"),
    "void": ("void", "end the match with no result, and keep its log"),
    "reopen": ("reopen", "wait again for a seat that never joined"),
    "pause": ("pause", "stop the clocks and play"),
    "resume": ("resume", "end a pause"),
    "extend": ("extend", "give time"),
    "answer": ("answer_call", "close the open calls"),
    "release-hold": ("release_hold", "let a held match go on"),
    "rewind": ("rewind", "take play back to a step"),
    "correct": ("correct", "move cards and set values"),
    "reissue": ("reissue_token", "replace a seat's token (organiser)"),
    "release": ("release", "let the seats export a finished match, for good (organiser)"),
}


def add_details(parser: argparse.ArgumentParser, name: str) -> None:
    add = parser.add_argument
    match name:
        case "warn" | "game-loss" | "reissue":
            add("--seat", required=True, choices=ALL_SEATS)
        case "declare":
            add("--winner", required=True, choices=[*ALL_SEATS, DRAW])
        case "declare-places":
            add("--places", required=True, type=_places, help="every seat's, such as a=2,b=1,c=2")
        case "extend":
            add("--seconds", required=True, type=float, metavar="S")
            add(
                "--seat", choices=ALL_SEATS, help="add to its bank; default: the decision and round"
            )
        case "rewind":
            add("--step", required=True, type=flags.positive, help="ask its decision again")
            add("--reshuffle", action="store_true", help="deal anew what no seat had seen")
        case "correct":
            parser.set_defaults(changes=[])
            for flag, read, shape, purpose in (
                ("--move", _move, "CARD=ZONE", "to the bottom; ZONE:0 is the top"),
                ("--set", _set, "KEY=VALUE", "such as a.life=7"),
                ("--mark", _mark, "CARD:KEY=VALUE", "with no VALUE, remove the mark"),
            ):
                add(flag, dest="changes", action="append", type=read, metavar=shape, help=purpose)


def act_of(args: argparse.Namespace) -> pb.Act:
    act = pb.Act(reason=args.reason)
    match field := ACTS[args.act][0]:
        case "penalty":
            act.penalty.seat, act.penalty.game_loss = args.seat, args.act == "game-loss"
        case "declare_places":
            act.declare_places.places.update(args.places)
        case "declare":
            act.declare = args.winner
        case "reissue_token":
            act.reissue_token = args.seat
        case "extend":
            act.extend.seconds, act.extend.seat = args.seconds, args.seat or ""
        case "rewind":
            act.rewind.step, act.rewind.reshuffle = args.step, args.reshuffle
        case "correct":
            if not args.changes:
                raise output.CommandError("give at least one --move, --set or --mark")
            act.correct.changes.extend(args.changes)
        case _:
            getattr(act, field).SetInParent()
    return act


def _parts(pattern: str, shape: str, text: str) -> tuple[str, ...]:
    if found := re.fullmatch(pattern, text):
        return found.groups()
    raise argparse.ArgumentTypeError(f"expected {shape}, not {text!r}")


def _places(text: str) -> dict[str, int]:
    places: dict[str, int] = {}
    for pair in unicodedata.normalize("NFKC", text).split(","):
        seat, place = _parts(r"\s*(\w+)\s*=\s*([0-9]{1,9})\s*", "SEAT=PLACE", pair)
        if seat in places:
            raise argparse.ArgumentTypeError(f"{seat!r} is given twice")
        places[seat] = int(place)
    return places


def _move(text: str) -> pb.Correction:
    card, zone, index = _parts(r"(.+)=([^=:]+)(?::(\d{1,9}))?", "CARD=ZONE[:PLACE]", text)
    return pb.Correction(card=card, zone=zone, index=int(index) if index else None)


def _set(text: str) -> pb.Correction:
    key, value = _parts(r"([^=]+)=(.+)", "KEY=VALUE", text)
    return _with_value(pb.Correction(key=key), value)


def _mark(text: str) -> pb.Correction:
    card, key, value = _parts(r"(.+):([^=:]+)=(.*)", "CARD:KEY=VALUE", text)
    return _with_value(pb.Correction(card=card, key=key), value)


def _with_value(change: pb.Correction, text: str) -> pb.Correction:
    """Values are written as in a case file."""
    try:
        value = parse_document(text, Path("value")).data
        if "{" in text and not isinstance(value, str):
            raise ValueError("a mapping is no value")
        write_value(change.value, value)
    except (UnreadableFile, ValueError):
        raise argparse.ArgumentTypeError(
            f"expected a word, true, false, a list or a number of nine digits at most, not {text!r}"
        ) from None
    return change
