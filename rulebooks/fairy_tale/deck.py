"""What a legal deck is: a World, three Exceeds and a main deck."""

from collections import Counter
from collections.abc import Iterator, Mapping

from adjudicator.engine.decks import Deck, DeckProblem
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.text import Text
from rulebooks.common.decks import size_and_copies
from rulebooks.fairy_tale.card import FairyTaleCard

DECK_SIZE, MOST_COPIES, EXCEEDS = 60, 3, 3
ONE_WORLD = Text(
    "The World section needs 1 card, has {count}.", "ワールドの欄には1枚必要ですが、{count}枚です。"
)
THREE_EXCEEDS = Text(
    "The Exceeds section needs 3 cards, has {count}.",
    "エクシードの欄には3枚必要ですが、{count}枚です。",
)
TWICE = Text("{card} is among the Exceeds more than once.", "エクシードの{card}が重複しています。")
WRONG_SECTION = Text(
    "{card} doesn't belong under {section}.", "{card}は{section}の欄に入れられません。"
)
OTHER_WORLD = Text("{card} belongs to another World.", "{card}は別のワールドのカードです。")
# Each section's rule, and the types that it holds.
SECTIONS = {
    "world": ("deck.world", ("world",)),
    "exceeds": ("deck.exceeds", ("exceed",)),
    "main": ("deck.allowed_cards", ("unit", "action", "link", "relic", "order")),
}


def check_deck(
    definitions: Definitions, printed: Mapping[str, FairyTaleCard], deck: Deck
) -> Iterator[DeckProblem]:
    worlds, exceeds = deck.get("world", ()), deck.get("exceeds", ())
    yield from size_and_copies(definitions, deck.get("main", ()), DECK_SIZE, MOST_COPIES)
    if len(worlds) != 1:
        yield DeckProblem("deck.world", ONE_WORLD.fill(count=len(worlds)))
    if len(exceeds) != EXCEEDS:
        yield DeckProblem("deck.exceeds", THREE_EXCEEDS.fill(count=len(exceeds)))
    own = [printed[kind].world for kind in worlds if printed[kind].type == "world"]
    for section, (rule, types) in SECTIONS.items():
        for kind, copies in Counter(deck.get(section, ())).items():
            card, title = printed[kind], definitions.cards[kind].title
            if card.type not in types or card.token:
                label = definitions.deck_sections[section]
                yield DeckProblem(rule, WRONG_SECTION.fill(card=title, section=label), kind)
            elif own and card.world not in (None, *own):
                yield DeckProblem(rule, OTHER_WORLD.fill(card=title), kind)
            if section == "exceeds" and copies > 1:
                yield DeckProblem(rule, TWICE.fill(card=title), kind)
