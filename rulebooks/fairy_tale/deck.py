"""What a legal deck is: a World, three Exceeds and a main deck."""

from collections import Counter
from collections.abc import Iterator

from adjudicator.sdk import Deck, Refusal, Text
from rulebooks.common.decks import WRONG_SECTION, size_and_copies
from rulebooks.fairy_tale.card import Face
from rulebooks.fairy_tale.table import game

DECK_SIZE, MOST_COPIES, EXCEEDS = 60, 3, 3
ONE_WORLD = Text(
    "The World section needs 1 card, has {count}.", "ワールドの欄には1枚必要ですが、{count}枚です。"
)
THREE_EXCEEDS = Text(
    "The Exceeds section needs 3 cards, has {count}.",
    "エクシードの欄には3枚必要ですが、{count}枚です。",
)
TWICE = Text("{card} is among the Exceeds more than once.", "エクシードの{card}が重複しています。")
OTHER_WORLD = Text("{card} belongs to another World.", "{card}は別のワールドのカードです。")
# Each section's rule, and the types that it holds.
SECTIONS = {
    "world": ("deck.world", ("world",)),
    "exceeds": ("deck.exceeds", ("exceed",)),
    "main": ("deck.allowed_cards", ("unit", "action", "link", "relic", "order")),
}


@game.deck_check
def check_deck(deck: Deck[Face]) -> Iterator[Refusal]:
    worlds, exceeds = deck["world"], deck["exceeds"]
    yield from size_and_copies(deck["main"], DECK_SIZE, MOST_COPIES)
    if len(worlds) != 1:
        yield Refusal("deck.world", ONE_WORLD, count=len(worlds))
    if len(exceeds) != EXCEEDS:
        yield Refusal("deck.exceeds", THREE_EXCEEDS, count=len(exceeds))
    own = [face.world for face in worlds if face.type == "world"]
    for section, (rule, types) in SECTIONS.items():
        for face, copies in Counter(deck[section]).items():
            if face.type not in types or face.token:
                yield Refusal(rule, WRONG_SECTION, card=face, section=deck.label(section))
            elif own and face.world not in (None, *own):
                yield Refusal(rule, OTHER_WORLD, card=face)
            if section == "exceeds" and copies > 1:
                yield Refusal(rule, TWICE, card=face)
