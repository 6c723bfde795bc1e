"""The decks that `--deck` names, and what is wrong with them."""

import argparse
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from adjudicator import v1 as pb
from adjudicator.catalog.decks import check_file, shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.shared import output
from adjudicator.decklists.reading import require_decks
from adjudicator.decklists.results import Problem
from adjudicator.engine.decks import Deck
from adjudicator.engine.errors import unknown
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.text import Language, Text


class Brought(NamedTuple):
    """A legal deck, and the list that a server is sent for it."""

    name: str
    deck: Deck
    deck_list: bytes


def chosen_decks(
    registry: GameRegistry, rulebook: Rulebook, args: argparse.Namespace
) -> list[Brought]:
    definitions = rulebook.definitions
    if not (args.deck or definitions.deck_sections):
        return []
    require_decks(definitions)
    shipped, decks = shipped_decks(registry, definitions.id), []
    if len(args.deck) not in (0, 1, count := len(definitions.seats)) or not (args.deck or shipped):
        each = "twice" if count == 2 else f"{count} times"
        raise output.CommandError(f"give --deck once for all seats, or {each}, from seat a on")
    for name in args.deck or shipped:
        path = deck_path(name, shipped)
        deck_list, reading = check_file(rulebook, path)
        for problem in reading.problems:
            output.complain(describe(problem, path, args.lang))
        if reading.problems:
            raise output.CommandError(f"{path}: the deck is not legal")
        decks.append(Brought(name, reading.deck, deck_list))
    return decks


def deck_path(name: str, shipped: Mapping[str, Path]) -> Path:
    path = shipped.get(name, Path(name))
    if not path.exists():
        raise output.CommandError(f"no such file, and {unknown('shipped deck', name, shipped)}")
    return path


def describe(problem: Problem, path: Path | str, language: Language) -> str:
    place = f"{path}:{','.join(map(str, problem.lines))}" if problem.lines else path
    return f"{place}: {problem.message.of(language)} [{problem.rule}]"


def problem_fields(problem: Problem, language: Language) -> dict[str, object]:
    return {
        "rule": problem.rule,
        "message": problem.message.of(language),
        "line": problem.lines[0] if problem.lines else None,
        "lines": problem.lines,
        "suggestion": problem.suggestion or None,
    }


def read_problem(sent: pb.DeckProblem) -> Problem:
    message = Text(sent.message.en, sent.message.ja)
    return Problem(sent.rule, message, tuple(sent.lines), sent.card, sent.suggestion)
