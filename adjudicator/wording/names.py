"""What a game calls its cards, zones and values. It reads definitions, and never a game's code."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Final

from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput, RulebookError
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Text

A_CARD: Final = Text("a card", "カード")
NONE: Final = Text("none", "なし")
COMMA: Final = Text(", ", "、")
SEMICOLON: Final = Text("; ", "/")
ARROW: Final = Text(" → ", " → ")


def same(words: object) -> Text:
    """For a number, a seat or a user's text, which reads the same in both languages."""
    return Text(str(words), str(words))


def joined(parts: Iterable[Text], between: Text = COMMA) -> Text:
    listed = list(parts)
    return Text(between.en.join(p.en for p in listed), between.ja.join(p.ja for p in listed))


def labelled(label: Text, words: Text) -> Text:
    """Joined rather than filled, so that braces in users' text are never taken for holes."""
    return Text(f"{label.en}: {words.en}", f"{label.ja}:{words.ja}")


def noted(words: Text, notes: Iterable[Text]) -> Text:
    note = joined(notes)
    return Text(f"{words.en} ({note.en})", f"{words.ja}({note.ja})") if note.en else words


def detailed(words: Text, details: Iterable[Text]) -> Text:
    detail = joined(details, SEMICOLON)
    return joined((words, detail), same(" — ")) if detail.en else words


def owned(seat: Seat, thing: Text) -> Text:
    return Text(f"{seat}'s {thing.en}", f"{seat}の{thing.ja}") if seat else thing


class Names:
    def __init__(self, definitions: Definitions, later_terms: Mapping[str, Text] = {}) -> None:
        self.definitions = definitions
        self.terms = {**later_terms, **definitions.terms}
        # By a keyword's id: its term `reminder.ID`, or else its rule `keyword.ID`.
        rules = {id: Text(rule.en, rule.ja) for id, rule in definitions.rules.items()}
        reminders = _starting("keyword.", rules) | _starting("reminder.", self.terms)
        self.reminders = dict(sorted(reminders.items()))
        # By a field of the cards, its label.
        self.printed = _starting("printed.", self.terms)

    @classmethod
    def of_match(cls, pinned: Definitions, find: Callable[[str], Rulebook]) -> "Names":
        """Words that the game has gained since the match began fill the gaps in the pinned ones."""
        with suppress(InvalidInput, RulebookError):
            return cls(pinned, find(f"{pinned.id}@{pinned.edition}").definitions.terms)
        return cls(pinned)

    def card(self, kind: str) -> Text:
        card = self.definitions.cards.get(kind)
        return card.title if card else A_CARD

    def zone(self, key: str) -> Text:
        place = self.definitions.layout[key]
        return owned(place.seat, self.definitions.zones[place.name].label)

    def value(self, key: str) -> Text:
        return owned(key.rpartition(".")[0], self.definitions.value_spec(key).label)

    def term(self, key: str) -> Text:
        """An id that the game has no words for is most likely English, as `no_attack` is."""
        return self.terms.get(key) or same(key.replace("_", " "))

    def word(self, key: str) -> Text:
        """The name of a choice, keyword or figure. Its term may be a prompt with the same id."""
        definitions = self.definitions
        if word := self.terms.get(f"word.{key}"):
            return word
        if (term := self.terms.get(key)) and "{" not in term.en:
            return term
        spec = definitions.marks.get(key) or definitions.zones.get(key)
        if spec := spec or definitions.values.get(key):
            return spec.label
        if key in definitions.layout:
            return self.zone(key)
        return self.card(key) if key in definitions.cards else same(key.replace("_", " "))


def _starting(prefix: str, words: Mapping[str, Text]) -> dict[str, Text]:
    return {id.removeprefix(prefix): words[id] for id in words if id.startswith(prefix)}
