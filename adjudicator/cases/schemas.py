"""JSON Schemas of card and case files, for editors and other tools.

They hold the shape of a file. Checks across fields or cards are left to the readers.
"""

from collections.abc import Iterable
from typing import Any, Final, TypeAlias

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from adjudicator.cases.case_file import CaseFile
from adjudicator.cases.moves import PASS_UNTIL_EMPTY
from adjudicator.catalog.cards import MAX_NUMBER as MAX_CARD_NUMBER
from adjudicator.catalog.cards import SHARED_FIELDS
from adjudicator.catalog.custom_cards import CardFile
from adjudicator.engine.decisions import CONCEDE, TIME_UP, TIMEOUT
from adjudicator.engine.definitions import CARD_ID, MAX_NAME, CardEntry, Definitions, ValueSpec
from adjudicator.engine.positions import COUNTERS, HANDLE, MAX_NUMBER, SEATS_OUT
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import ALL_SEATS, DRAW, Seat, viewpoints

Schema: TypeAlias = dict[str, Any]

_DIALECT: Final = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
_STRING: Final = {"type": "string"}
_NUMBER: Final = {"type": "integer", "minimum": -MAX_NUMBER, "maximum": MAX_NUMBER}
_NOT_BLANK: Final = {"pattern": r"\S"}
_VALUES: Final[dict[str, Schema]] = {
    "number": _NUMBER,
    "flag": {"type": "boolean"},
    "list": {"$ref": "#/$defs/ListValue"},
}


def cards_schema(rulebook: Rulebook) -> Schema:
    named: Schema = {}
    cards = _list(_card(rulebook, named, ""))
    file = _model(CardFile, named, "")
    file["properties"]["rulebook"] |= {
        "pattern": f"^({'|'.join(_ids(rulebook.definitions))})(@.*)?$"
    }
    file["properties"]["cards"] = cards
    title = f"Cards for {rulebook.definitions.title.en}"
    # Not `anyOf`, under which editors can't tell which form's errors to show.
    forms = {"if": {"type": "array"}, "then": cards, "else": file}
    return {**_DIALECT, "title": title, **forms, "$defs": named}


def case_schema(rulebooks: Iterable[Rulebook]) -> Schema:
    """For the given rulebooks, each game's oldest edition first."""
    item = {"anyOf": [_STRING, {"type": "boolean"}, _NUMBER, _VALUES["list"]]}
    named: Schema = {"ListValue": _list(item)}
    by_name = {}
    for rulebook in rulebooks:
        definitions = rulebook.definitions
        prefix = f"{definitions.id}.{definitions.edition}."
        move = _name(named, f"{prefix}CaseMove", _move(definitions, named, prefix))
        line = {"if": _STRING, "then": {"pattern": PASS_UNTIL_EMPTY}, "else": move}
        parts = {
            "cards": _list(_card(rulebook, named, prefix)),
            "options": _options(definitions),
            "expect": _expect(definitions, move),
            "expect_under": {"additionalProperties": _expect(definitions, move)},
            "decks": {"propertyNames": {"enum": list(ALL_SEATS[: definitions.most_seats])}},
            "seats": {"enum": [*range(definitions.fewest_seats, definitions.most_seats + 1), None]},
            "position": _or_null(_position(definitions, named, prefix)),
            "moves": _or_null(_list(line)),
        }
        case = _name(named, f"{prefix}Case", {"properties": parts})
        for id in _ids(definitions):
            by_name[id] = by_name[f"{id}@{definitions.edition}"] = case
    file = _model(CaseFile, named, "")
    file["properties"]["rulebook"] |= {"enum": list(by_name)}
    seats = {seat: {"type": "object"} for seat in ALL_SEATS}
    named["Expect"]["properties"]["position"] |= {"properties": seats}
    games = [
        {
            "if": {"properties": {"rulebook": {"const": name}}, "required": ["rulebook"]},
            "then": case,
        }
        for name, case in by_name.items()
    ]
    return {**_DIALECT, **file, "title": "A case", "allOf": games, "$defs": named}


def _ids(definitions: Definitions) -> list[str]:
    return [definitions.id, *definitions.other_ids]


def _card(rulebook: Rulebook, named: Schema, prefix: str) -> Schema:
    card = _model(rulebook.edition.card, named, prefix, _OfCards)
    entry = _model(CardEntry, named, prefix)
    shared = {name: entry["properties"][name] for name in SHARED_FIELDS}
    shared["id"] |= {"pattern": f"^{CARD_ID}$", "not": {"pattern": "^c[0-9]+$"}}
    shared["name"] |= _NOT_BLANK
    shared["numbers"]["items"] |= {**_NOT_BLANK, "maxLength": MAX_NAME}
    # A pair in Python, and a mapping in files.
    named[f"{prefix}Text"] = _fields({"en": _STRING, "ja": _STRING}, required=["en", "ja"])
    shared["origin"] |= {"description": "`published` is for a rulebook's own cards."}
    del shared["text"]["default"]
    card["properties"] = shared | card["properties"]
    card["required"] = ["name", *card.get("required", ())]
    return _name(named, f"{prefix}WholeCard", card)


def _options(definitions: Definitions) -> Schema:
    types = {bool: "boolean", int: "integer", str: "string"}
    options: dict[str, Schema] = {}
    for name, spec in definitions.options.items():
        limits = {"minimum": spec.minimum, "maximum": spec.maximum, "enum": [*spec.choices] or None}
        options[name] = {"type": types[type(spec.default)], "description": spec.label.en}
        options[name] |= {key: limit for key, limit in limits.items() if limit is not None}
    return _fields(options)


def _expect(definitions: Definitions, move: Schema) -> Schema:
    """Narrows the seats and moves to the game's own."""
    seats = list(ALL_SEATS[: definitions.most_seats])
    parts = {
        "winner": {"enum": [*seats, DRAW, None]},
        "waiting": {"items": {"enum": seats}},
        "places": {"propertyNames": {"enum": seats}},
        "offered": _list(move),
        "not_offered": _list(move),
    }
    return {"properties": parts}


def _position(definitions: Definitions, named: Schema, prefix: str) -> Schema:
    seats = ALL_SEATS[: definitions.most_seats]
    marks = {name: _value(spec, seats) for name, spec in definitions.marks.items()}
    handle = {**_STRING, "pattern": f"^({HANDLE})?$"}
    about = {"card": _STRING, "handle": handle, "owner": {"enum": ["", *seats]}}
    marked = _fields(
        about | {"seen_by": _list({"enum": list(viewpoints(seats))})} | marks, ["card"]
    )
    zone = _name(named, f"{prefix}ZoneCards", _or_null(_list({"anyOf": [_STRING, marked]})))

    def contents(per_seat: bool) -> Schema:
        zones, values = definitions.zones.items(), definitions.values.items()
        return {
            **{n: zone | {"description": z.label.en} for n, z in zones if z.per_seat == per_seat},
            **{name: _value(spec, seats) for name, spec in values if spec.per_seat == per_seat},
        }

    seat = _name(named, f"{prefix}SeatPosition", _or_null(_fields(contents(True))))
    count = _NUMBER | {"minimum": 0}
    redraws = {"type": "array", "items": {"type": "array", "items": count, "minItems": 2}}
    start = {"procedure": _STRING, **dict.fromkeys(COUNTERS, count), "redraws": redraws}
    out = {SEATS_OUT: _fields({each: {"type": "integer"} for each in seats})} if seats[2:] else {}
    return _fields(contents(False) | dict.fromkeys(seats, seat) | start | out)


def _value(spec: ValueSpec, seats: tuple[Seat, ...]) -> Schema:
    choices = seats if spec.type == "seat" else spec.choices
    schema = {"enum": list(choices)} if choices else _VALUES.get(spec.type, _STRING)
    minimum = {} if spec.minimum is None else {"minimum": spec.minimum}
    return {**schema, **minimum, "description": spec.label.en}


def _move(definitions: Definitions, named: Schema, prefix: str) -> Schema:
    pick = ["string", "integer"]
    picks = _name(named, "Picks", {"type": [*pick, "array", "null"], "items": {"type": pick}})
    no_picks = {"type": ["array", "null"], "maxItems": 0}
    forms = [
        _fields(dict.fromkeys((kind, *spec.slots), picks if spec.slots else no_picks), [kind])
        for kind, spec in definitions.moves.items()
    ]
    bare = {"enum": list(dict.fromkeys([*definitions.moves, CONCEDE, TIME_UP, TIMEOUT]))}
    move = _name(named, f"{prefix}SeatMove", {"anyOf": [bare, *forms]})
    seats = ALL_SEATS[: definitions.most_seats]
    return _fields(dict.fromkeys(seats, move)) | {"minProperties": 1, "maxProperties": 1}


class _Plain(GenerateJsonSchema):
    """Leaves out OpenAPI's `discriminator`, and titles that only repeat a field's name."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def tagged_union_schema(self, schema: Any) -> Schema:
        union = super().tagged_union_schema(schema)
        union.pop("discriminator", None)
        return union

    def model_schema(self, schema: Any) -> Schema:
        """A bare word or number in place of a mapping has the limits of the first field."""
        model = super().model_schema(schema)
        if isinstance(model.get("type"), list):
            first = next(iter(model["properties"].values()))
            limits = {key: first[key] for key in first if key not in ("default", "description")}
            model |= {"if": {"type": "object"}, "else": limits}
        return model


class _OfCards(_Plain):
    def int_schema(self, schema: Any) -> Schema:
        limits = {"minimum": -MAX_CARD_NUMBER, "maximum": MAX_CARD_NUMBER}
        return limits | super().int_schema(schema)


def _model(
    model: type[BaseModel], named: Schema, prefix: str, generator: type[_Plain] = _Plain
) -> Schema:
    """The prefix keeps two games' classes of one name apart."""
    template = f"#/$defs/{prefix}{{model}}"
    schema = model.model_json_schema(ref_template=template, schema_generator=generator)
    named |= {f"{prefix}{name}": each for name, each in schema.pop("$defs", {}).items()}
    # A model that holds itself comes back as a reference.
    return dict(named[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema)


def _name(named: Schema, name: str, schema: Schema) -> Schema:
    named[name] = schema
    return {"$ref": f"#/$defs/{name}"}


def _fields(properties: Schema, required: list[str] | None = None) -> Schema:
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return schema | {"required": required} if required else schema


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _or_null(schema: Schema) -> Schema:
    return schema | {"type": [schema["type"], "null"]}
