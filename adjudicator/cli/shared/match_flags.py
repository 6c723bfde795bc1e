"""The flags that say what a match is played under: its clocks, and the cards that are allowed."""

import argparse
from pathlib import Path
from typing import Annotated, Final

from pydantic import BaseModel, ConfigDict, Field

from adjudicator import v1 as pb
from adjudicator.catalog.files import read_document
from adjudicator.engine.validation import validated

LIMITS: Final = {
    "decision": "for each decision, 0 for no limit; default: the game's own",
    "bank": "each seat's reserve, used when a decision's time is up; default: none",
    "round": "for all of play, after which a judge decides; default: none",
    "join": "for every seat to join; default: a day",
    "idle": "with no act, after which the match is abandoned; default: a day",
}
SWITCHES: Final = {
    "calls-stop-clock": "whether an open call for a judge stops the clocks; default: yes",
    "judge-decides-lateness": "hold a late seat's match for a judge; default: the seat loses",
}


class FormatFile(BaseModel):
    # YAML reads a card whose id is a number as one.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    # A heading with nothing under it is None.
    banned: list[str] | None = None
    limited: dict[str, Annotated[int, Field(ge=0, le=999, strict=True)]] | None = None


def add_clock_flags(parser: argparse.ArgumentParser, **purposes: str) -> None:
    clocks = parser.add_argument_group("clocks")
    for name, purpose in (LIMITS | purposes).items():
        clocks.add_argument(f"--{name}-seconds", type=float, metavar="S", help=purpose)
    for name, purpose in SWITCHES.items():
        clocks.add_argument(f"--{name}", action=argparse.BooleanOptionalAction, help=purpose)


def clocks(args: argparse.Namespace) -> dict[str, float | bool]:
    given = ((name, getattr(args, name)) for name in pb.ClockSettings.DESCRIPTOR.fields_by_name)
    return {name: value for name, value in given if value is not None}


def add_format_file_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format", type=Path, metavar="FILE", help="a YAML file of banned and limited cards"
    )


def add_open_deck_lists_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--open-deck-lists",
        action="store_true",
        help="let all who may see a match read its deck lists, once its play begins",
    )


def card_limits(args: argparse.Namespace) -> pb.CardLimits:
    if args.format is None:
        return pb.CardLimits()
    document = read_document(args.format)
    with document.blamed():
        file = validated(FormatFile, {} if document.data is None else document.data)
    return pb.CardLimits(banned=file.banned, limited=file.limited)
