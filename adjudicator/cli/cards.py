"""adjudicator cards"""

import argparse

from adjudicator.cli import output
from adjudicator.library.shelf import Shelf

HEADINGS = {"en": ("Card", "Id", "Origin", "Text"), "ja": ("カード", "ID", "出典", "テキスト")}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rulebook", metavar="RULEBOOK", help="ID or ID@EDITION")
    output.add_cards_flag(parser)
    output.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    cards = Shelf(cards=args.cards).get(args.rulebook).definitions.cards.values()
    if args.json:
        for card in cards:
            output.emit(card.model_dump() | {"text": card.text._asdict()})
    else:
        rows = ((c.title.of(args.lang), c.id, c.origin, c.text.of(args.lang)) for c in cards)
        output.show_table(HEADINGS[args.lang], rows)
    return 0
