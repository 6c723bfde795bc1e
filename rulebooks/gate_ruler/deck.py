"""What a legal deck is: a ruler, and the cards that it allows."""

from collections import Counter
from collections.abc import Iterator

from adjudicator.sdk import Deck, Refusal, Text
from rulebooks.common.decks import TOO_MANY, WRONG_SECTION, size_and_copies
from rulebooks.gate_ruler.card import Face, RulerRules
from rulebooks.gate_ruler.table import game

# A list that names no ruler is held to the usual limits.
USUAL = RulerRules(life=1)
ONE_RULER = Text(
    "The Ruler section needs 1 card, has {count}.", "ルーラーの欄には1枚必要ですが、{count}枚です。"
)
OVER = Text(
    "The deck has {count} {what}, and may have {most}.", "{what}が{count}ですが、上限は{most}です。"
)
NEGATIVE = Text(
    "{card} has a level below 0, which this ruler doesn't allow.",
    "{card}はレベルが0未満なので、このルーラーでは使えません。",
)
COUNTED = {
    "deck.counters": Text("cards with CNT", "CNTを持つカードの枚数"),
    "deck.factions": Text("factions", "軍の数"),
    "deck.legends": Text("Legends", "レジェンドの枚数"),
    "deck.levels": Text("levels in all", "レベルの合計"),
}


@game.deck_check
def check_deck(deck: Deck[Face]) -> Iterator[Refusal]:
    main, rulers = deck["main"], deck["ruler"]
    rules = (rulers[0].rules if rulers else None) or USUAL
    yield from size_and_copies(main, rules.deck_size, rules.copies)
    if len(rulers) != 1:
        yield Refusal("deck.ruler", ONE_RULER, count=len(rulers))
    for section, faces in deck.items():
        for face, copies in Counter(faces).items():
            if (face.type == "ruler") != (section == "ruler"):
                yield Refusal("deck.ruler", WRONG_SECTION, card=face, section=deck.label(section))
            if face.legend and copies > 1:
                yield Refusal("deck.legends", TOO_MANY, count=copies, card=face, most=1)
            if face.level < 0 and not rules.negative_levels:
                yield Refusal("deck.negative_levels", NEGATIVE, card=face)
    for rule, count, most in (
        ("deck.counters", sum(bool(face.having("counter")) for face in main), rules.counters),
        ("deck.factions", len({face.faction for face in main} - {""}), rules.factions),
        ("deck.legends", sum(face.legend for face in main), rules.legends),
        ("deck.levels", sum(face.level for face in main), rules.deck_levels),
    ):
        if most is not None and count > most:
            yield Refusal(rule, OVER, count=count, what=COUNTED[rule], most=most)
