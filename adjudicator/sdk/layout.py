"""Reads a game's `Table` and `Card` classes, and checks what is assigned to their fields."""

import inspect
from collections.abc import Iterator
from dataclasses import dataclass, replace
from types import NoneType, UnionType
from typing import Any, ClassVar, Final, Literal, TypeVar, Union, get_args, get_origin

from adjudicator.engine.definitions import CardEntry
from adjudicator.engine.errors import unknown
from adjudicator.engine.facts import Value
from adjudicator.engine.seats import ALL_SEATS
from adjudicator.sdk.cards import Card, Face
from adjudicator.sdk.fields import NO_DEFAULT, Declared
from adjudicator.sdk.mistakes import Mistake, wrong_declaration
from adjudicator.sdk.state import CLEARED, Described, Handle, PerSeat

# The engine's name for each type, the class of its values, and how it reads while it is not set.
_TYPES: Final[dict[object, tuple[str, type, object]]] = {
    int: ("number", int, 0),
    bool: ("flag", bool, False),
    str: ("word", str, ""),
    Handle: ("card", str, NO_DEFAULT),
    Literal: ("word", str, NO_DEFAULT),
    tuple: ("list", tuple, ()),
}
# Case and card files write these beside a game's own names of zones and values, marks or fields.
RESERVED: Final = {
    "values": (*ALL_SEATS, "procedure", "shuffles", "handles", "redraws", "seats_out"),
    "marks": ("card", "handle", "owner", "seen_by"),
    "faces": ("title", *(name for name in CardEntry.model_fields if name != "attributes")),
}


@dataclass(frozen=True, slots=True)
class Field:
    """A value, a mark or an option."""

    name: str
    id: str
    holds: type
    choices: tuple[str, ...]
    optional: bool
    per_seat: bool
    default: object
    # The named tuple that the items of a list are read as, if any.
    item: Any
    # Whether a match starts by putting its default on the table.
    starts_set: bool = False

    def stored(self, value: object) -> Value:
        """What the table holds for a value that a game assigns."""
        if type(value) is self.holds and not isinstance(value, tuple):
            if self.choices and value not in self.choices:
                raise Mistake(unknown(f"`{self.name}`", value, self.choices))
            return value  # type: ignore[return-value]
        if value is CLEARED or (value is None and self.optional):
            return None
        if self.holds is tuple and isinstance(value, tuple):
            return self._plain(value) if value or self.default else None
        advice = {
            NoneType: "; clear it with `del`, or declare it `| None`",
            list: "; make it a tuple",
        }
        hint = "; store its `handle`" if isinstance(value, Card) else advice.get(type(value), "")
        raise Mistake(f"`{self.name}` holds {_a(self.holds)}, not {_shown(value)}{hint}")

    def _plain(self, items: tuple[object, ...]) -> tuple[Value, ...]:
        plain: list[Value] = []
        for item in items:
            if not isinstance(item, (str, int, tuple)):
                cause = f"`{self.name}` holds only words, numbers, handles and tuples of those"
                raise Mistake(f"{cause}, not {_shown(item)}")
            plain.append(self._plain(item) if isinstance(item, tuple) else item)
        return tuple(plain)

    def read(self, value: Value) -> object:
        """What a game reads for a value that the table holds."""
        if self.item is None or not isinstance(value, tuple):
            return value
        # A case or a judge may have written any list at all.
        size, make = len(self.item._fields), self.item._make
        return tuple([make(i) if isinstance(i, tuple) and len(i) == size else i for i in value])


def _shown(value: object) -> str:
    return "None" if value is None else _a(type(value))


def _a(cls: type) -> str:
    return f"{'an' if cls.__name__[0] in 'aeiouAEIOU' else 'a'} {cls.__name__}"


class Layout:
    """What a game's classes declare: for the engine as `specs`, and for a match as fields."""

    def __init__(self, table: type, base: type) -> None:
        """`base` is the SDK's own `Table`."""
        card = _argument(table, base, "class Table(sdk.Table[Card])")
        self.face: type[Face] = _argument(card, Card, "Card = sdk.Card[Face]")
        card = get_origin(card) or card
        if not (isinstance(self.face, type) and issubclass(self.face, Face)):
            raise wrong_declaration("a card's face must be a subclass of sdk.Face")
        for name in self.face.model_fields.keys() & RESERVED["faces"]:
            raise wrong_declaration(f"every card has `{name}` already; rename the face's field")
        self.specs: dict[str, dict[str, Any]] = {
            section: {} for section in ("zones", "values", "marks", "options")
        }
        # By the name of the attribute.
        self.zones: dict[str, str] = {}
        self.options: dict[str, Field] = {}
        self.values: dict[str, Field] = {}
        self.marks: dict[str, Field] = {}
        for name, annotation, declared in _declarations(table, base):
            self._add(declared.section, name, annotation, declared)
        for name, annotation, declared in _declarations(card, Card):
            if declared.section != "values":
                raise wrong_declaration(f"declare `{name}` on the Table", declared.line)
            self._add("marks", name, annotation, declared)
        self.values_by_id = {field.id: field for field in self.values.values()}
        self.marks_by_id = {field.id: field for field in self.marks.values()}
        self.table = _with_defaults(table, self.options | self.values)
        self.card = _with_defaults(card, self.marks)

    def _add(self, section: str, name: str, annotation: object, declared: Declared) -> None:
        id, spec = declared.id or name, dict(declared.spec)
        sharing = ("zones", "values") if section in ("zones", "values") else (section,)
        if "." in id or id in RESERVED.get(sharing[-1], ()):
            raise wrong_declaration(f"{id!r} can't be an id; choose another", declared.line)
        if any(id in self.specs[each] for each in sharing):
            raise wrong_declaration(f"the id {id!r} is taken; choose another", declared.line)
        self.specs[section][id] = spec | {"label": declared.label or name.replace("_", " ")}
        if section == "zones":
            self.zones[name] = id
            return
        field, kind = _field(name, id, annotation, declared)
        getattr(self, section)[name] = field
        if section == "options":
            if kind not in ("number", "flag", "word") or field.per_seat or field.optional:
                advice = f"make the option `{name}` a bool, an int, a str or a Literal of words"
                raise wrong_declaration(advice, declared.line)
            self.specs[section][id] |= {"default": field.default, "choices": field.choices}
            return
        hidden = spec.get("sight", "everyone") != "everyone"
        if section == "marks" and (field.per_seat or hidden or declared.default not in _UNMARKED):
            advice = f"the mark `{name}` can't be per seat, hidden, or on a card by default"
            raise wrong_declaration(advice, declared.line)
        if spec.get("sight") == "owner" and not field.per_seat:
            advice = f"`{name}` has no owner to see it; declare it `sdk.PerSeat[...]`"
            raise wrong_declaration(advice, declared.line)
        choices = field.choices if kind == "word" else ()
        self.specs[section][id] |= {"type": kind, "per_seat": field.per_seat, "choices": choices}


_UNMARKED: Final = (NO_DEFAULT, None, 0, "", ())


def _argument(cls: Any, base: type, example: str) -> Any:
    """What a class, or an alias such as `Card[Face]`, gives as the type parameter of `base`."""
    origin = get_origin(cls) or cls
    found = origin.__parameters__[0] if origin is base else None  # type: ignore[attr-defined]
    if found is None and isinstance(origin, type) and issubclass(origin, base):
        parents = vars(origin).get("__orig_bases__", origin.__bases__)
        parent = next(each for each in parents if issubclass(get_origin(each) or each, base))
        found = _argument(parent, base, "")
    if isinstance(found, TypeVar):
        found = dict(zip(origin.__parameters__, get_args(cls), strict=False)).get(found, found)
    if example and (found is None or isinstance(found, TypeVar)):
        raise wrong_declaration(f"say what the {base.__name__} holds, as in `{example}`")
    return found


def _declarations(cls: type, base: type) -> Iterator[tuple[str, object, Declared]]:
    """A class's own come first, and take the place of any that it inherits."""
    seen = set()
    for each in cls.__mro__:
        if each in base.__mro__:
            continue
        body, annotations = vars(each), inspect.get_annotations(each, eval_str=True)
        assigned = (name for name in body if isinstance(body[name], Declared))
        for name in dict.fromkeys([*annotations, *assigned]):
            annotation = annotations.get(name)
            constant = (get_origin(annotation) or annotation) in (ClassVar, Final)
            if name in seen or name.startswith("_") or constant:
                continue
            seen.add(name)
            written = body.get(name, NO_DEFAULT)
            if not isinstance(written, Declared):
                written = Declared("values", default=written, line=body.get("_sdk_line", ""))
            if hasattr(base, name):
                advice = f"sdk.{base.__name__} has a `{name}` of its own; rename the attribute"
                raise wrong_declaration(
                    f"{advice}, and pass id={name!r} to keep the id", written.line
                )
            yield name, annotation, written


def _field(name: str, id: str, annotation: Any, declared: Declared) -> tuple[Field, str]:
    """The field, and the engine's name for its type."""
    if per_seat := get_origin(annotation) is PerSeat:
        [annotation] = get_args(annotation)
    members = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else ()
    if optional := len(members) == 2 and NoneType in members:
        [annotation] = (each for each in members if each is not NoneType)
    origin, arguments = get_origin(annotation) or annotation, get_args(annotation)
    choices = arguments if origin is Literal else ()
    if origin not in _TYPES or not all(type(choice) is str for choice in choices):
        raise wrong_declaration(
            f"give `{name}` one of these types: int, bool, str, a Literal of words, sdk.Seat, "
            "sdk.Handle for a card, or a tuple. Each may be `| None`, or inside sdk.PerSeat[...]",
            declared.line,
        )
    kind, holds, unset = _TYPES[origin]
    item = arguments[0] if origin is tuple and arguments[1:] == (...,) else None
    item = item if hasattr(item, "_fields") else None
    field = Field(name, id, holds, choices, optional, per_seat, None if optional else unset, item)
    if declared.default is not NO_DEFAULT:
        try:
            field.stored(declared.default)
        except Mistake as mistake:
            raise wrong_declaration(f"wrong default: {mistake}", declared.line) from None
        # Viewers take None, False and empty for granted, but expect to see a score of 0.
        shown = bool(declared.default) or type(declared.default) is int
        field = replace(field, default=declared.default, starts_set=shown)
    return field, "seat" if choices == ALL_SEATS else kind


def _with_defaults(cls: type, fields: dict[str, Field]) -> Any:
    """A subclass whose attributes give what each field reads while it is not set."""
    unset = "`{}` is read before it is set; set it first, give it a default, or declare it `| None`"
    defaults = {
        name: Described("", unset.format(name)) if field.default is NO_DEFAULT else field.default
        for name, field in fields.items()
    }
    return type(cls.__name__, (cls,), defaults)
