"""What is printed on a card, in words: its figures and types, and what its keywords mean."""

from collections.abc import Iterable, Iterator

from adjudicator import v1 as pb
from adjudicator.engine.definitions import CardEntry
from adjudicator.engine.text import Text
from adjudicator.record.codec import write_text
from adjudicator.wording.names import Names, joined, labelled, same


def card_wording(names: Names, kinds: Iterable[str]) -> dict[str, pb.CardWording]:
    worded = {}
    for kind in kinds:
        card, worded[kind] = names.definitions.cards[kind], pb.CardWording()
        write_text(worded[kind].name, card.title)
        for words in printed(card, names):
            write_text(worded[kind].printed.add(), words)
        for words in reminders(card, names):
            write_text(worded[kind].reminders.add(), words)
    return worded


def printed(card: CardEntry, names: Names) -> Iterator[Text]:
    """The fields that the game has a `printed.` term for. If it has none, all the plain ones."""
    labels = names.printed
    for key in sorted(
        labels or card.attributes, key=lambda key: (key not in ("type", "kind"), key)
    ):
        value, label = card.attributes.get(key), labels.get(key) or names.word(key)
        if value is True:
            yield label
        elif words := _plain(value, names):
            yield labelled(label, words)


def _plain(value: object, names: Names) -> Text | None:
    """Fields with more structure than this are what the card's text describes."""
    if isinstance(value, str):
        return names.word(value)
    if type(value) is int:
        return same(value)
    if isinstance(value, dict) and value and all(type(each) is int for each in value.values()):
        return joined(joined((names.word(k), same(value[k])), same(" ")) for k in sorted(value))
    if isinstance(value, list | tuple) and value and all(type(v) in (str, int) for v in value):
        return joined(filter(None, (_plain(item, names) for item in value)))
    return None


def reminders(card: CardEntry, names: Names) -> Iterator[Text]:
    """Of the keywords whose id is in the card's data, or whose name is in its text."""
    ids = set(_ids(card.attributes, ""))
    for id, reminder in names.reminders.items():
        name = names.terms.get(id)
        if id in ids or (name and name.ja in card.text.ja):
            yield reminder


def _ids(data: object, field: str) -> Iterator[str]:
    """Fields that are set, and the words in them, both alone and as FIELD.WORD."""
    if isinstance(data, dict):
        for key, value in data.items():
            if value is not False and value is not None:
                yield key
                yield from _ids(value, key)
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _ids(item, field)
    elif isinstance(data, str):
        yield from (data, f"{field}.{data}")
