"""The names that programs and stored matches rely on. As a script, it adds today's to names.txt."""

import argparse
import importlib
import inspect
import re
from pathlib import Path

from adjudicator import cli, client, sdk
from adjudicator.catalog.registry import GameRegistry
from adjudicator.sdk import layout
from tests.frozen import codes, surface

FILE = Path(__file__).with_name("names.txt")
# The client makes the others, so their constructors are internal.
CONSTRUCTED = ("Client", "AsyncClient")


def frozen():
    return set(FILE.read_text(encoding="utf-8").splitlines())


def current():
    names = {*of_the_client(), *of_the_sdk(), *of_the_commands(), *of_the_rulebooks()}
    return names | codes.current()


def of_the_client():
    for name in client.__all__:
        offered = getattr(client, name)
        yield f"client {name}"
        if inspect.isfunction(offered):
            yield from signature(f"client {name}", offered)
        elif inspect.isclass(offered) and offered.__module__.startswith("adjudicator.client"):
            yield from _class(name, offered)


def of_the_sdk():
    constructed = ("BadPosition", "Game", "Need", "Pick", "Refusal", "Text")
    subclassed = ("Card", "Face", "Model", "Table")
    yield from (f"sdk {line}" for line in surface.promises(sdk, constructed, subclassed))
    # To reserve one more would break each game that uses it.
    for section, ids in layout.RESERVED.items():
        yield f"sdk reserves in {section} only ({' '.join(sorted(ids))})"


def _class(name, offered):
    yield from (f"client {name} is a {base.__name__}" for base in offered.__mro__[1:-1])
    for member, function in vars(offered).items():
        special = member.strip("_") in ("enter", "exit", "aenter", "aexit")
        constructor = member == "__init__" and name in CONSTRUCTED
        if inspect.isfunction(function) and (special or constructor or member[0] != "_"):
            yield from signature(f"client {name}.{member}", function)
        elif isinstance(function, property) and member[0] != "_":
            yield f"client {name}.{member}"
    for line in inspect.getsource(offered).splitlines():
        attribute, assigned, _ = line.partition(" = ")
        if assigned and attribute.startswith("        self.") and attribute[13] != "_":
            yield f"client {name}.{attribute[13:].partition(':')[0]}"


def signature(name, function):
    """A line for each part, so that a new optional parameter takes no line away."""
    found = inspect.signature(function)
    parameters = [each for each in found.parameters.values() if each.name != "self"]
    required = [each.name for each in parameters if each.default is each.empty]
    awaited = "await " if inspect.iscoroutinefunction(function) else ""
    yield f"{name}: {awaited}({', '.join(required)}) -> {_short(found.return_annotation)}"
    for place, each in enumerate(parameters):
        where = "keyword" if each.kind == each.KEYWORD_ONLY else f"{each.kind.name.lower()} {place}"
        default = "" if each.default is each.empty else f" = {each.default!r}"
        # The address of a sentinel differs in each process.
        default = re.sub(r" at 0x\w+", "", default)
        yield f"{name}: {where} {each.name}{default}"


def _short(annotation):
    text = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    return re.sub(r"(\w+\.)+", "", text)


def of_the_commands():
    for name in cli.COMMANDS:
        module = importlib.import_module(f"adjudicator.cli.{name.replace('-', '_')}")
        module.configure(parser := argparse.ArgumentParser(add_help=False))
        yield from _command(f"command {name}", parser)


def _command(name, parser):
    required = [a.option_strings[-1] for a in parser._actions if a.required and a.option_strings]
    yield f"{name}: needs [{' '.join(required)}]"
    for action in parser._actions:
        yield from (
            f"{name} {flag}" for flag in action.option_strings if flag not in ("-h", "--help")
        )
        if isinstance(action, argparse._SubParsersAction):
            for word, inner in action.choices.items():
                yield from _command(f"{name} {word}", inner)


def of_the_rulebooks():
    for rulebook in GameRegistry().all():
        definitions = rulebook.definitions
        ids = {
            "procedure": rulebook.procedures,
            "rule": definitions.rules,
            "card": definitions.cards,
            "move": definitions.moves,
            "zone": definitions.zones,
            "option": definitions.options,
        }
        for kind, names in ids.items():
            yield from (f"{definitions.id}@{definitions.edition} {kind} {each}" for each in names)


if __name__ == "__main__":
    kept = frozen() if FILE.exists() else set()
    FILE.write_text("".join(f"{line}\n" for line in sorted(kept | current())), encoding="utf-8")
