"""adjudicator cards"""

import argparse

from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.shared import flags, output
from adjudicator.wording.names import Names
from adjudicator.wording.printed import reminders


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_rulebook_argument(parser)
    flags.add_cards_flag(parser)
    flags.add_format_flags(parser)


def run(args: argparse.Namespace) -> int:
    names = Names(GameRegistry(cards=args.cards).get(args.rulebook).definitions)
    cards = names.definitions.cards.values()
    if args.json:
        for card in cards:
            output.emit(card.model_dump() | {"text": card.text._asdict()})
    else:
        for card in cards:
            notes = (card.id, card.origin)
            output.show_item(card.title.of(args.lang), notes, card.text.of(args.lang))
            for reminder in reminders(card, names):
                output.say(output.INDENT + reminder.of(args.lang), "dim")
    return 0
