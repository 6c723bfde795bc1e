"""The deck rules that most games have. They cite `deck.size` and `deck.copies`."""

from collections import Counter
from collections.abc import Iterator, Sequence

from adjudicator.engine.decks import DeckProblem
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.text import Text

WRONG_SIZE = Text(
    "The deck has {count} cards, and needs exactly {size}.",
    "デッキは{count}枚ですが、{size}枚ちょうど必要です。",
)
TOO_MANY = Text(
    "The deck has {count} copies of {card}, and may have {most}.",
    "{card}が{count}枚ありますが、上限は{most}枚です。",
)


def size_and_copies(
    definitions: Definitions, cards: Sequence[str], size: int, most_copies: int
) -> Iterator[DeckProblem]:
    if len(cards) != size:
        yield DeckProblem("deck.size", WRONG_SIZE.fill(count=len(cards), size=size))
    for kind, count in Counter(cards).items():
        if count > most_copies:
            title = definitions.cards[kind].title
            message = TOO_MANY.fill(count=count, card=title, most=most_copies)
            yield DeckProblem("deck.copies", message, kind)
