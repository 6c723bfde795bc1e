"""What a legal deck is: a ruler and fifty cards."""

from collections import Counter
from collections.abc import Iterator, Mapping

from adjudicator.engine.decks import Deck, DeckProblem
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.text import Text
from rulebooks.common.decks import TOO_MANY, size_and_copies
from rulebooks.gate_ruler.card import GateRulerCard

DECK_SIZE, MOST_COPIES, MOST_COUNTERS, MOST_FACTIONS, MOST_LEGENDS = 50, 4, 16, 2, 2
ONE_RULER = Text(
    "The Ruler section needs 1 card, has {count}.", "ルーラーの欄には1枚必要ですが、{count}枚です。"
)
WRONG_SECTION = Text(
    "{card} doesn't belong under {section}.", "{card}は{section}の欄に入れられません。"
)
OVER = Text(
    "The deck has {count} {what}, and may have {most}.", "{what}が{count}ですが、上限は{most}です。"
)
COUNTED = {
    "deck.counters": Text("cards with CNT", "CNTを持つカードの枚数"),
    "deck.factions": Text("factions", "軍の数"),
    "deck.legends": Text("Legends", "レジェンドの枚数"),
    "deck.levels": Text("levels in all", "レベルの合計"),
}


def check_deck(
    definitions: Definitions, printed: Mapping[str, GateRulerCard], deck: Deck
) -> Iterator[DeckProblem]:
    main, rulers = deck.get("main", ()), deck.get("ruler", ())
    yield from size_and_copies(definitions, main, DECK_SIZE, MOST_COPIES)
    if len(rulers) != 1:
        yield DeckProblem("deck.ruler", ONE_RULER.fill(count=len(rulers)))
    for section, label in definitions.deck_sections.items():
        for kind, copies in Counter(deck.get(section, ())).items():
            title = definitions.cards[kind].title
            if (printed[kind].type == "ruler") != (section == "ruler"):
                yield DeckProblem("deck.ruler", WRONG_SECTION.fill(card=title, section=label), kind)
            if printed[kind].legend and copies > 1:
                message = TOO_MANY.fill(count=copies, card=title, most=1)
                yield DeckProblem("deck.legends", message, kind)
    cards = [printed[kind] for kind in main]
    rules = printed[rulers[0]].rules if rulers else None
    for rule, count, most in (
        ("deck.counters", sum(bool(card.having("counter")) for card in cards), MOST_COUNTERS),
        ("deck.factions", len({card.faction for card in cards} - {""}), MOST_FACTIONS),
        ("deck.legends", sum(card.legend for card in cards), MOST_LEGENDS),
        ("deck.levels", sum(card.level for card in cards), rules.deck_levels if rules else None),
    ):
        if most is not None and count > most:
            yield DeckProblem(rule, OVER.fill(count=count, what=COUNTED[rule], most=most))
