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
    labels = {
        key.removeprefix("printed."): label
        for key, label in names.terms.items()
        if key.startswith("printed.")
    }
    for key in sorted(labels or card.attributes, key=lambda key: key not in ("type", "kind")):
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
    """For each id in the card's data: the term `reminder.ID`, or else the rule `keyword.ID`."""
    for id in sorted(set(_ids(card.attributes, ""))):
        if reminder := names.terms.get(f"reminder.{id}"):
            yield reminder
        elif rule := names.definitions.rules.get(f"keyword.{id}"):
            yield Text(rule.en, rule.ja)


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
