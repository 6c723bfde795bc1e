"""Says what a Python module promises, in lines that only a breaking change takes away.

The lines are the same on every supported Python.
"""

import dis
import inspect
import re
from collections.abc import Sequence
from functools import cached_property
from types import NoneType, UnionType
from typing import Generic, Literal, NewType, TypeVar, Union, get_args, get_origin, get_type_hints

OPERATORS = "getitem setitem delitem contains iter len call enter exit aenter aexit aiter"
SPECIAL = {f"__{name}__" for name in OPERATORS.split()}
NEEDS = re.compile(r"(.*) needs \((.*)\)")


def lost(before, after):
    """The promises that no longer hold. A function may come to need fewer of its arguments."""
    needs = {found[1]: set(found[2].split()) for found in map(NEEDS.fullmatch, after) if found}

    def eased(line):
        found = NEEDS.fullmatch(line)
        return found and found[1] in needs and needs[found[1]] <= set(found[2].split())

    return sorted(line for line in set(before) - set(after) if not eased(line))


def promises(module, constructed=(), subclassed=()):
    """`constructed` names the classes that programs call, and `subclassed` those they extend."""
    for name in module.__all__:
        offered = getattr(module, name)
        yield name
        if inspect.isfunction(offered):
            yield from _function(name, offered)
        elif isinstance(offered, NewType):
            yield f"{name} is a {_type(offered.__supertype__)}"
        elif not inspect.isclass(offered):
            yield from (f"{name} includes {each}" for each in _alternatives(offered))
        else:
            yield from _class(name, offered, module)
            if name in constructed:
                yield from _function(name, offered)
            if name in subclassed:
                # A new member would take a name that some subclass already has.
                yield f"{name} has only ({' '.join(sorted(members(offered)))})"


def members(cls):
    """The public members that a class has or inherits from its own package, by name."""
    package = cls.__module__.partition(".")[0]
    found = {}
    for each in reversed(cls.__mro__):
        if each.__module__.partition(".")[0] == package:
            found |= dict.fromkeys(_assigned(vars(each).get("__init__"))) | vars(each)
    return {name: member for name, member in found.items() if _is_public(name, member)}


def _is_public(name, member):
    # A private function under a public name stands in for a method that the class takes away.
    names = (name, getattr(member, "__name__", name))
    return all(each in SPECIAL or not each.startswith(("_", "model_")) for each in names)


def _assigned(function):
    steps = dis.get_instructions(function) if inspect.isfunction(function) else ()
    return [step.argval for step in steps if step.opname == "STORE_ATTR"]


def _class(name, cls, module):
    yield f"{name} is a class"
    package = module.__name__.partition(".")[0]
    for base in (*cls.__mro__[1:], Sequence):
        internal = base.__module__.startswith(package) and base.__name__ not in module.__all__
        # To be a list is a way of being a sequence, and no promise.
        if issubclass(cls, base) and not internal and base not in (object, Generic, list):
            yield f"{name} is a {base.__name__}"
    if variables := _type_variables(cls):
        yield f"{name} is generic in [{', '.join(map(_variable, variables))}]"
    hints = get_type_hints(cls) if not hasattr(cls, "model_fields") else {}
    for member, value in members(cls).items():
        yield from _member(f"{name}.{member}", value, hints.get(member))


def _type_variables(cls):
    bases = vars(cls).get("__orig_bases__", ())
    inherited = [each for base in bases for each in getattr(base, "__parameters__", ())]
    return vars(cls).get("__parameters__") or dict.fromkeys(inherited)


def _variable(variable):
    variance = "+" * variable.__covariant__ + "-" * variable.__contravariant__
    return f"{variance}{_type(variable.__bound__ or object)}"


def _member(name, value, hint):
    if isinstance(value, staticmethod | classmethod):
        yield f"{name} can be called on the class"
        value = value.__func__
    if inspect.isfunction(value):
        yield from _function(name, value)
        return
    yield f"{name} can be read"
    if value is None or inspect.ismemberdescriptor(value) or getattr(value, "fset", None):
        yield f"{name} can be set"
    if isinstance(value, property | cached_property):
        hint = get_type_hints(getattr(value, "fget", None) or value.func).get("return")
    if hint:
        yield f"{name} gives {_type(hint)}"


def _function(name, function):
    parameters = inspect.signature(function).parameters.values()
    parameters = [each for each in parameters if each.name not in ("self", "cls")]
    named = [
        each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]
    own_init = inspect.isclass(function) and inspect.isfunction(function.__init__)
    hints = get_type_hints(function.__init__ if own_init else function)
    yield f"{name} needs ({' '.join(each.name for each in named if each.default is each.empty)})"
    if not inspect.isclass(function):
        awaited = "when awaited " if inspect.iscoroutinefunction(function) else ""
        yield f"{name} {awaited}returns {_type(hints.get('return', object))}"
    keywords = [each.name for each in named if each.kind != each.POSITIONAL_ONLY]
    for place, each in enumerate(parameters):
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind)
        label = f"{name}({stars or each.name})"
        if each.kind < each.KEYWORD_ONLY:
            yield f"{label} at {place}"
        if each.name in keywords:
            yield f"{label} by name"
        if stars == "**":
            # A new keyword would take a name that some caller already passes.
            yield f"{label} gets every keyword but ({' '.join(sorted(keywords))})"
        if each.default is not each.empty:
            yield f"{label} = {'...' if type(each.default) is object else repr(each.default)}"
        yield from (f"{label} takes {one}" for one in _alternatives(hints.get(each.name, object)))


def _alternatives(hint):
    if get_origin(hint) in (Union, UnionType):
        return [one for each in get_args(hint) for one in _alternatives(each)]
    return list(map(repr, get_args(hint))) if get_origin(hint) is Literal else [_type(hint)]


def _type(hint):
    origin = get_origin(hint)
    if origin in (Union, UnionType, Literal):
        return " | ".join(sorted(_alternatives(hint)))
    if isinstance(hint, list):
        return f"[{', '.join(map(_type, hint))}]"
    if origin:
        return f"{origin.__name__}{_type(list(get_args(hint)))}"
    if isinstance(hint, TypeVar):
        return f"some {_type(hint.__bound__ or object)}"
    return {None: "None", NoneType: "None", ...: "..."}.get(hint) or hint.__name__
