"""What `?NAME` shows: a card of the pool, or a rule."""

from collections.abc import Iterator
from typing import Final

from adjudicator.cli.shared import output
from adjudicator.engine.definitions import CardEntry, Definitions
from adjudicator.engine.text import Language, Text, loosely

MOST_IN_FULL: Final = 5
UNKNOWN: Final = Text("No card or rule has that name.", "その名前のカードやルールはありません。")


def look_up(definitions: Definitions, name: str, language: Language) -> None:
    """The pool is public, so no answer depends on what is on the table."""
    if rule := definitions.rules.get(name):
        output.show_item(name, [rule.clause or ""], getattr(rule, language))
        return
    cards = _fitting(definitions, name)
    if not cards:
        output.say(UNKNOWN.of(language), "yellow")
    for card in cards:
        if len(cards) > MOST_IN_FULL:
            output.show_item(card.title.of(language), [card.id], "")
            continue
        notes = _printed(definitions, card, language)
        output.show_item(card.title.of(language), notes, card.text.of(language))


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


def _printed(definitions: Definitions, card: CardEntry, language: Language) -> Iterator[str]:
    """Plain fields, such as cost and power. Those with structure are what the text describes."""

    def word(key: str) -> str:
        spec = definitions.marks.get(key)
        text = spec.label if spec else definitions.term(key)
        # A term with the same key may be something else, such as a decision's prompt.
        return text.of(language) if loosely(text.en) == key.replace("_", "") else key

    for key, value in card.attributes.items():
        items = value if isinstance(value, list | tuple) else [value]
        if items and all(isinstance(item, str | int | float) for item in items):
            words = (word(item) if isinstance(item, str) else str(item) for item in items)
            yield word(key) if value is True else f"{word(key)}: {'/'.join(words)}"
