"""The deck that a seat brings."""

from collections.abc import Iterator, Mapping, Sequence

from adjudicator.engine import decks as engine
from adjudicator.engine.text import Text
from adjudicator.sdk.cards import F_co


class Deck(Mapping[str, Sequence[F_co]]):
    """A seat's deck list: for each section, a face for every copy of a card.

    A game has decks if its `game.yaml` has `deck_sections`. A section that the list leaves out is
    empty.
    """

    def __init__(
        self, ids: engine.Deck, pool: Mapping[str, F_co], sections: Mapping[str, Text]
    ) -> None:
        self._labels = sections
        self._faces = {name: tuple(pool[id] for id in ids.get(name, ())) for name in sections}

    def label(self, section: str) -> Text:
        """What players call a section."""
        return self._labels[section]

    def __getitem__(self, section: str) -> Sequence[F_co]:
        return self._faces[section]

    def __iter__(self) -> Iterator[str]:
        return iter(self._faces)

    def __len__(self) -> int:
        return len(self._faces)
