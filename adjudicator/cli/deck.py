"""adjudicator deck check"""

import argparse
from functools import partial
from pathlib import Path

from adjudicator.catalog.decks import check_file, shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.shared import flags, match_flags, output
from adjudicator.cli.shared.decks import deck_path, describe, problem_fields
from adjudicator.decklists.reading import require_decks
from adjudicator.decklists.results import Reading
from adjudicator.engine.text import Language, Text
from adjudicator.record import card_limits

HEADINGS = {"en": ("Line", "Copies", "Card", "Section"), "ja": ("行", "枚数", "カード", "区分")}
IGNORED = Text("{path}:{line}: ignored: {text}", "{path}:{line}: 読み飛ばし:{text}")
LEGAL = Text("Legal: {cards} cards.", "使用できます:{cards}枚。")
ILLEGAL = Text(
    "Not legal. Cards read: {cards}. Problems: {problems}.",
    "使用できません。読み取ったカード:{cards}枚、問題:{problems}件。",
)


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    check = actions.add_parser("check", help="read a deck list, and say all that is wrong with it")
    flags.add_rulebook_argument(check)
    check.add_argument("file", metavar="FILE", help="a deck list, or a shipped deck's name")
    match_flags.add_format_file_flag(check)
    flags.add_cards_flag(check)
    flags.add_format_flags(check)


def run(args: argparse.Namespace) -> int:
    registry = GameRegistry(cards=args.cards)
    rulebook = registry.get(args.rulebook)
    require_decks(rulebook.definitions)
    path = Path(args.file)
    if not path.is_file():
        path = deck_path(args.file, shipped_decks(registry, rulebook.definitions.id))
    limits = card_limits.settle(match_flags.card_limits(args), rulebook.definitions)
    _, reading = check_file(rulebook, path, partial(card_limits.check_in_format, limits=limits))
    if args.json:
        output.emit(_fields(reading, args.lang))
    else:
        _explain(reading, path, args.lang)
    return 1 if reading.problems else 0


def _fields(reading: Reading, language: Language) -> dict[str, object]:
    problems = [problem_fields(problem, language) for problem in reading.problems]
    return {
        "legal": not problems,
        "cards": reading.copies,
        "sections": {section: len(cards) for section, cards in reading.deck.items()},
        "problems": problems,
        "ignored": [{"line": line, "text": text} for line, text in reading.ignored.items()],
    }


def _explain(reading: Reading, path: Path, language: Language) -> None:
    cards, sections = reading.definitions.cards, reading.definitions.deck_sections
    rows = [
        (str(line), str(copies), cards[card].title.of(language), sections[section].of(language))
        for line, section, card, copies in reading.listed
    ]
    if rows:
        output.show_table(HEADINGS[language], rows)
    for line, text in reading.ignored.items():
        output.say(IGNORED.fill(line=line, path=str(path), text=text).of(language), "dim")
    for problem in reading.problems:
        output.say(describe(problem, path, language), "red")
    verdict, style = (ILLEGAL, "bold red") if reading.problems else (LEGAL, "bold green")
    counts = {"cards": sum(reading.copies.values()), "problems": len(reading.problems)}
    output.say(verdict.fill(**counts).of(language), style)
