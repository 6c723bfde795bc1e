"""Validates users' data with pydantic, and makes one complaint in the terms of their file."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, Final, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from adjudicator.engine.errors import InvalidInput, Place

# Only one is reported, and a file can hold 200,000.
_MOST_WEIGHED: Final = 500
_EXPECTED: Final = {
    "arguments": "a mapping of fields",
    "bool": "true or false",
    "dict": "a mapping",
    "frozen_set": "a list",
    "int": "a whole number",
    "list": "a list",
    "model": "a mapping of fields",
    "model_attributes": "a mapping of fields",
    "named_tuple": "a mapping of fields",
    "set": "a list",
    "string": "text",
    "tuple": "a list",
}
_SHORTHANDS: Final = {"integer": "a whole number", "string": "a word"}
_UNKNOWN_FIELD: Final = ("extra_forbidden", "unexpected_keyword_argument")


class Model(BaseModel):
    """A frozen pydantic model that refuses unknown fields."""

    model_config = ConfigDict(extra="forbid", frozen=True)


M = TypeVar("M", bound=BaseModel)


def validated(model: type[M], data: object, beside: tuple[str, ...] = ()) -> M:
    """Validate users' data, naming the first wrong field."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise complaint(model, error, beside) from None


class _Route(NamedTuple):
    """What an error's `loc` means. It mixes the data's own parts with names of union members."""

    place: Place = ()
    # For each union on the way whose members were all tried: the length of the `loc` up to it.
    forks: tuple[int, ...] = ()
    # The fields of the last mapping on the way.
    fields: Sequence[str] = ()
    # What may be written in place of the mapping at the end, by the model's own JSON Schema.
    shorthands: Sequence[str] = ()


class _Problem(NamedTuple):
    error: Mapping[str, Any]
    route: _Route


def complaint(
    model: type[BaseModel], error: ValidationError, beside: Iterable[str] = ()
) -> InvalidInput:
    """`beside` names fields that may be written among the model's own, and are read elsewhere."""
    router = _Router()
    problems = []
    for each in error.errors(include_url=False)[:_MOST_WEIGHED]:
        route = router.follow(model.__pydantic_core_schema__, each["loc"], 0, _Route())
        route = route or _Route(each["loc"])
        if len(route.place) == 1:
            route = route._replace(fields=[*beside, *route.fields])
        problems.append(_Problem(each, route))
    return _most_telling(problems, 0)


class _Router:
    """Follows a `loc` through the schema. The data won't do: a verb may be a field's name too."""

    def __init__(self) -> None:
        self.named: dict[str, Any] = {}

    def follow(self, schema: Any, loc: Place, at: int, route: _Route) -> _Route | None:
        if at == len(loc):
            return route._replace(shorthands=_shorthands(self._class(schema)))
        schema = self._unwrapped(schema)
        part, kind = loc[at], schema["type"]
        if kind == "tagged-union":
            members = [schema["choices"][part]] if part in schema["choices"] else []
        elif kind == "union":
            members = [each[0] if isinstance(each, tuple) else each for each in schema["choices"]]
            members.sort(key=lambda each: self._class(each).__name__ not in str(part))
            route = route._replace(forks=(*route.forks, at))
        elif part == "[key]":
            return route
        else:
            fields = _fields(schema)
            route = _Route((*route.place, part), route.forks, list(fields))
            if fields and part not in fields:
                return route if at + 1 == len(loc) else None
            items = fields.get(str(part), schema.get("items_schema", schema.get("values_schema")))
            members = items if isinstance(items, list) else [items] if items else []
        routes = (self.follow(member, loc, at + 1, route) for member in members)
        return next((found for found in routes if found is not None), None)

    def _unwrapped(self, schema: Any, until: str = "") -> Any:
        while until not in schema:
            self.named |= {each["ref"]: each for each in schema.get("definitions", ())}
            inner = self.named.get(schema.get("schema_ref")) or schema.get("schema")
            if not (inner := inner or schema.get("lax_schema") or _call_arguments(schema)):
                break
            schema = inner
        return schema

    def _class(self, schema: Any) -> Any:
        return self._unwrapped(schema, "cls").get("cls", type(None))


def _shorthands(model: Any) -> list[str]:
    extra = getattr(model, "model_config", {}).get("json_schema_extra")
    types = extra.get("type", ()) if isinstance(extra, dict) else ()
    return [words for name, words in _SHORTHANDS.items() if name in types]


def _call_arguments(schema: Any) -> Any:
    return schema["arguments_schema"] if schema["type"] == "call" else None


def _fields(schema: Any) -> dict[str, Any]:
    fields = schema.get("fields", schema.get("arguments_schema", {}))
    pairs = fields.items() if isinstance(fields, dict) else ((f["name"], f) for f in fields)
    return {
        alias if isinstance(alias := field.get("validation_alias"), str) else name: field["schema"]
        for name, field in pairs
    }


def _most_telling(problems: list[_Problem], depth: int) -> InvalidInput:
    # A misspelt field is also a missing one, and the misspelling says more.
    first = min(problems, key=lambda p: (len(p.route.forks) > depth, not _is_unknown_field(p)))
    if len(first.route.forks) == depth:
        return _worded(first)
    fork = first.route.forks[depth]
    members: dict[object, list[_Problem]] = defaultdict(list)
    for problem in problems:
        loc = problem.error["loc"]
        if len(loc) > fork and loc[:fork] == first.error["loc"][:fork]:
            members[loc[fork]].append(problem)
    # The member that was meant is one that at least takes this kind of value.
    meant = [
        each
        for each in members.values()
        if len(each[0].error["loc"]) > fork + 1 or not _expected(each[0].error)
    ]
    if meant:
        return _most_telling(min(meant, key=len), depth + 1)
    wanted = dict.fromkeys(_expected(each[0].error) for each in members.values())
    cause = f"expected {', or '.join(wanted)}, not {_shown(first.error['input'])}"
    return InvalidInput(cause, first.route.place)


def _is_unknown_field(problem: _Problem) -> bool:
    return problem.error["type"] in _UNKNOWN_FIELD


def _expected(error: Mapping[str, Any]) -> str:
    """What kind of value was wanted, if that is what is wrong."""
    if error["type"] in ("literal_error", "enum"):
        return str(error["ctx"]["expected"]).replace("'", "")
    kind, _, fault = error["type"].rpartition("_")
    return _EXPECTED.get(kind, "") if fault in ("type", "parsing") else ""


def _worded(problem: _Problem) -> InvalidInput:
    error, (place, _, fields, shorthands) = problem
    kind, context = error["type"], error.get("ctx", {})
    if _is_unknown_field(problem):
        return InvalidInput("no such field" + _choices(place[-1], fields), place)
    if kind.startswith("missing"):
        return InvalidInput("this field is required", place)
    if kind.startswith("union_tag_") and context["discriminator"].startswith("'"):
        place = (*place, context["discriminator"].split("'")[1])
        if kind == "union_tag_not_found":
            return InvalidInput("this field is required", place)
        tags = context["expected_tags"].replace("'", "").split(", ")
        return InvalidInput(
            f"unknown word {context['tag']!r}{_choices(context['tag'], tags)}", place
        )
    if wanted := _expected(error):
        wanted = " or ".join([*shorthands, wanted])
        hint = _quoting_hint(wanted, error["input"])
        return InvalidInput(f"expected {wanted}, not {_shown(error['input'])}{hint}", place)
    if kind == "greater_than_equal":
        return InvalidInput(f"{error['input']} is below the minimum of {context['ge']}", place)
    if kind == "less_than_equal":
        return InvalidInput(f"{error['input']} is above the maximum of {context['le']}", place)
    if kind.endswith("too_short") and context["min_length"] == 1:
        return InvalidInput("this can't be empty", place)
    return InvalidInput(error["msg"].removeprefix("Value error, "), place)


def _quoting_hint(wanted: str, written: object) -> str:
    if wanted == _EXPECTED["string"] and isinstance(written, int):
        return "; put it in quotes"
    if _EXPECTED["int"] in wanted and isinstance(written, str) and written.isdecimal():
        return "; take the quotes off"
    return ""


def _choices(written: object, known: Sequence[str]) -> str:
    nearest = get_close_matches(str(written)[:100], known, n=1)
    guess = f" (did you mean {nearest[0]}?)" if nearest else ""
    return f"{guess}; expected {', '.join(known)}" if known else ""


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    if isinstance(value, str):
        return repr(value if len(value) <= 60 else value[:60] + "…")
    return "nothing" if value is None else json.dumps(value, default=str)
