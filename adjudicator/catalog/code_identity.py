"""Names the code that rules a match, so that an audit can tell a forgery from another version."""

import re
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from adjudicator.engine.rulebook import CodeIdentity
from adjudicator.engine.shuffling import framed

# Every package of ours that can change a ruling. A test fails if a ruling runs any other code.
RULING_PACKAGES: Final = (
    "adjudicator.decklists",
    "adjudicator.engine",
    "adjudicator.record",
    "adjudicator.referee",
    "adjudicator.sdk",
)
# Named by the engine's digest, or the same wherever the engine runs.
NOT_A_GAMES_CODE: Final = ("adjudicator", "pydantic", "pydantic_core", *sys.stdlib_module_names)
_IMPORT: Final = re.compile(r"^[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*|.*)", re.MULTILINE)


def identify(module: str, all_games: Collection[str], package: str, version: str) -> CodeIdentity:
    """`module` is the one that the game's entry point names, and `package` brought it."""
    digest = _digest(game_files(module, all_games))
    return CodeIdentity(_engine_digest(), package, version, digest)


def game_files(module: str, all_games: Collection[str]) -> dict[str, Path]:
    """The game's top-level package, and every package that it imports, but for other games.

    It goes by imports, since an editable install has no list of its files. Another game in one of
    these packages is left out unless this one's source names it.
    """
    files: dict[str, Path] = {}
    found: dict[str, Path] = {}
    packages, imported = set(NOT_A_GAMES_CODE), {module}
    while True:
        for package in {name.partition(".")[0] for name in imported} - packages:
            packages.add(package)
            # An import may be optional, and a line of a docstring may look like one.
            with suppress(ModuleNotFoundError):
                found |= source_files([package])
        unused = [game for game in all_games if not any(_within(n, game) for n in imported)]
        left_out = tuple(game.replace(".", "/") + "/" for game in unused if "." in game)
        added = {n: p for n, p in found.items() if n not in files and not n.startswith(left_out)}
        if not added:
            return files
        files |= added
        imported.update(*(_imports_in(name, path) for name, path in added.items()))


def source_files(modules: Iterable[str]) -> dict[str, Path]:
    """Each source file of these modules and packages, under a name that holds on any machine."""
    files: dict[str, Path] = {}
    for module in modules:
        spec, name = _spec_of(module), module.replace(".", "/")
        for folder in map(Path, spec.submodule_search_locations or ()):
            paths = filter(Path.is_file, folder.rglob("*.py"))
            files |= {f"{name}/{path.relative_to(folder).as_posix()}": path for path in paths}
        if spec.has_location and not spec.submodule_search_locations:
            files[f"{name}.py"] = Path(str(spec.origin))
    return files


def source_digest(modules: Iterable[str]) -> bytes:
    return _digest(source_files(modules))


def folder_of(module: str) -> Path:
    spec = _spec_of(module)
    return next(map(Path, spec.submodule_search_locations or ()), Path(str(spec.origin)).parent)


def _digest(files: Mapping[str, Path]) -> bytes:
    digest = sha256()
    for name in sorted(files):
        # So that a checkout with Windows line ends gives the same digest as a wheel.
        digest.update(framed(name, files[name].read_bytes().replace(b"\r\n", b"\n")))
    return digest.digest()


@cache
def _engine_digest() -> bytes:
    return source_digest(RULING_PACKAGES)


def _imports_in(name: str, path: Path) -> Iterator[str]:
    """The full names of what a file imports. Parsing it would slow the start of every command."""
    for dots, base, names in _IMPORT.findall(path.read_text("utf-8", errors="replace")):
        package = name.split("/")[: -len(dots)] if dots else []
        for each in re.findall(r"[\w.]+|\*", re.sub(r"#.*|\sas\s+\w+", "", names)):
            if full := ".".join(filter(None, [*package, base, each])).strip("."):
                yield full


def _within(name: str, package: str) -> bool:
    return f"{name}.".startswith(f"{package}.")


def _spec_of(module: str) -> ModuleSpec:
    with suppress(ValueError):
        if spec := find_spec(module):
            return spec
    raise ModuleNotFoundError(f"{module} can change a ruling, but its source is not there")
