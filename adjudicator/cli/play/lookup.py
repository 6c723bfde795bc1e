"""What `?NAME` shows: a card of the pool, or a rule."""

from typing import Final

from adjudicator.cli.shared import output
from adjudicator.engine.definitions import CardEntry, Definitions
from adjudicator.engine.text import Language, Text, loosely
from adjudicator.wording.names import Names
from adjudicator.wording.printed import printed, reminders

MOST_IN_FULL: Final = 5
UNKNOWN: Final = Text("No card or rule has that name.", "その名前のカードやルールはありません。")


def look_up(names: Names, name: str, language: Language) -> None:
    """The pool is public, so no answer depends on what is on the table."""
    definitions = names.definitions
    if rule := definitions.rules.get(name):
        output.show_item(name, [rule.clause or ""], getattr(rule, language))
        return
    cards = _fitting(definitions, name)
    if not cards:
        output.say(UNKNOWN.of(language), "yellow")
    for card in cards:
        if len(cards) > MOST_IN_FULL:
            output.show_item(card.title.of(language), [], "")
            continue
        notes = (words.of(language) for words in printed(card, names))
        output.show_item(card.title.of(language), notes, card.text.of(language))
        for reminder in reminders(card, names):
            output.say(output.INDENT + reminder.of(language), "dim")


def _fitting(definitions: Definitions, name: str) -> list[CardEntry]:
    if card := definitions.card_named(name):
        return [card]
    part = loosely(name)
    named = [
        (card, [loosely(each) for each in (card.id, card.name, card.english or card.name)])
        for card in definitions.cards.values()
    ]
    exact = [card for card, names in named if part in names]
    return exact or [card for card, names in named if any(part in each for each in names)]
