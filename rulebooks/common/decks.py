"""The deck rules that most games have. They cite `deck.size` and `deck.copies`."""

from collections import Counter
from collections.abc import Iterator, Sequence

from adjudicator import sdk
from adjudicator.sdk import Refusal, Text

WRONG_SIZE = Text(
    "The deck has {count} cards, and needs exactly {size}.",
    "デッキは{count}枚ですが、{size}枚ちょうど必要です。",
)
TOO_MANY = Text(
    "The deck has {count} copies of {card}, and may have {most}.",
    "{card}が{count}枚ありますが、上限は{most}枚です。",
)
WRONG_SECTION = Text(
    "{card} doesn't belong under {section}.", "{card}は{section}の欄に入れられません。"
)


def size_and_copies(faces: Sequence[sdk.Face], size: int, most: int) -> Iterator[Refusal]:
    if len(faces) != size:
        yield Refusal("deck.size", WRONG_SIZE, count=len(faces), size=size)
    for face, count in Counter(faces).items():
        if count > most:
            yield Refusal("deck.copies", TOO_MANY, count=count, card=face, most=most)
