"""Values and marks in words, and the cards behind a derived figure."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from adjudicator.engine.definitions import ValueSpec
from adjudicator.engine.facts import Value
from adjudicator.engine.text import Text
from adjudicator.wording.names import NONE, Names, joined, labelled, noted, same
from adjudicator.wording.seen_cards import HANDLE, SeenCard, SeenCards

YES: Final = Text("yes", "はい")
NO: Final = Text("no", "いいえ")
FROM: Final = Text("{what} from {card}", "{card}による{what}")
UNTIL: Final = Text("{effect} {until}", "{until}、{effect}")
QUOTED: Final = Text("“{words}”", "「{words}」")
PRINTED: Final = Text("printed {number}", "元の値{number}")
SPACE: Final = same(" ")


class Effect(NamedTuple):
    """An item of a list mark that has this shape: what a card gives to the marked one."""

    name: str
    amount: int
    source: str
    # The term for how long it lasts, if it says.
    until: str = ""


class MarkText(NamedTuple):
    id: str
    text: Text
    brief: Text


def effect_in(item: Value, names: Names) -> Effect | None:
    match item:
        case (str(name), int(amount), str(source), *rest) if source in names.definitions.cards:
            return Effect(name, amount, source, *(w for w in rest[:1] if isinstance(w, str)))
    return None


def effects_in(value: Value, names: Names) -> list[Effect]:
    items = value if isinstance(value, tuple) else ()
    return [effect for item in items if (effect := effect_in(item, names))]


def effects_on(card: SeenCard, name: str, names: Names) -> list[Effect]:
    return [e for value in card.marks.values() for e in effects_in(value, names) if e.name == name]


def given(effect: Effect, names: Names) -> Text:
    """Such as "power +2". A keyword is given as an amount of 1, and goes by its name alone."""
    word, change = names.word(effect.name), f"{effect.amount:+}"
    if "{" in word.en:
        return word.fill(number=effect.amount, change=change)
    spec = names.definitions.marks.get(effect.name) or names.definitions.values.get(effect.name)
    if effect.amount == 1 and not (spec and spec.type == "number"):
        return word
    return Text(f"{word.en} {change}", f"{word.ja}{change}")


def effect_words(effect: Effect, names: Names) -> Text:
    return _with_source(QUOTED.fill(words=given(effect, names)), effect, names)


def share(effect: Effect, names: Names) -> Text:
    """An effect's part in a figure, such as "+2 from Knight"."""
    return _with_source(same(f"{effect.amount:+}"), effect, names)


def _with_source(what: Text, effect: Effect, names: Names) -> Text:
    words = FROM.fill(what=what, card=names.card(effect.source))
    return UNTIL.fill(until=names.word(effect.until), effect=words) if effect.until else words


def printed_figure(card: SeenCard, mark: str, names: Names) -> int | None:
    entry = names.definitions.cards.get(card.kind)
    figure = entry.attributes.get(mark) if entry else None
    return figure if type(figure) is int else None


def is_as_printed(card: SeenCard, mark: str, names: Names) -> bool:
    """A card file may leave out a figure of 0."""
    figure = card.marks.get(mark)
    unchanged = type(figure) is int and not effects_on(card, mark, names)
    return unchanged and figure == (printed_figure(card, mark, names) or 0)


def value_words(spec: ValueSpec, value: Value, cards: SeenCards) -> Text:
    if isinstance(value, tuple):
        return joined(_item_words(spec, item, cards) for item in value) if value else NONE
    if value is None:
        return NO if spec.type == "flag" else NONE
    if isinstance(value, bool):
        return YES if value else NO
    if isinstance(value, int) or value in cards.names.definitions.seats:
        return same(value)
    if HANDLE.fullmatch(value):
        return cards.name(value)
    is_card = value in cards.names.definitions.cards and value not in spec.choices
    return cards.names.card(value) if is_card else cards.names.word(value)


def _item_words(spec: ValueSpec, item: Value, cards: SeenCards) -> Text:
    if effect := effect_in(item, cards.names):
        return effect_words(effect, cards.names)
    if isinstance(item, tuple):
        return joined((_item_words(spec, part, cards) for part in item), SPACE)
    return value_words(spec, item, cards)


def plain_mark(spec: ValueSpec, value: Value, cards: SeenCards) -> Text:
    if value is True:
        return spec.label
    words = value_words(spec, value, cards)
    return joined((spec.label, words), SPACE) if type(value) is int else labelled(spec.label, words)


def marks_of(card: SeenCard, cards: SeenCards) -> Iterator[MarkText]:
    names = cards.names
    for key, spec in names.definitions.marks.items():
        value = card.marks.get(key)
        if spec.quiet or value is None or value is False or value == ():
            continue
        if effects := effects_in(value, names):
            # What changes a figure is told with that figure.
            for effect in (each for each in effects if type(card.marks.get(each.name)) is not int):
                yield MarkText(key, effect_words(effect, names), given(effect, names))
            continue
        brief = plain_mark(spec, value, cards)
        notes = [share(effect, names) for effect in effects_on(card, key, names)]
        printed = printed_figure(card, key, names)
        if spec.type == "number" and printed not in (None, value):
            notes.insert(0, PRINTED.fill(number=str(printed)))
        yield MarkText(key, noted(brief, notes), brief)
