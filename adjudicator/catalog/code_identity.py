"""Names the code that rules a match, so that an audit can tell a forgery from another version."""

import pkgutil
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from hashlib import sha256
from importlib import metadata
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
)


def identify(game_module: str, all_games: Collection[str], distribution: str) -> CodeIdentity:
    """`distribution` is the installed package that brings the game."""
    return CodeIdentity(
        engine_digest=_engine_digest(),
        game_package=distribution,
        game_version=metadata.version(distribution),
        game_digest=source_digest(game_modules(game_module, all_games)),
    )


def game_modules(game_module: str, all_games: Collection[str]) -> list[str]:
    """The game, and whatever beside it in its top-level package is not another game."""
    top, dot, _ = game_module.partition(".")
    if not dot:
        return [top]
    folder = _source_of(top).parent
    beside = (f"{top}.{module.name}" for module in pkgutil.iter_modules([str(folder)]))
    return [name for name in beside if name == game_module or name not in all_games]


def source_files(modules: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """Each source file of these modules and packages, under a name that holds on any machine."""
    for module in modules:
        source = _source_of(module)
        for path in source.parent.rglob("*.py") if source.stem == "__init__" else [source]:
            yield f"{module}/{path.relative_to(source.parent).as_posix()}", path


def source_digest(modules: Iterable[str]) -> bytes:
    digest = sha256()
    for name, path in sorted(source_files(modules)):
        # As text, so that a checkout with Windows line ends gives the same digest as a wheel.
        digest.update(framed(name, path.read_text(encoding="utf-8")))
    return digest.digest()


@cache
def _engine_digest() -> bytes:
    return source_digest(RULING_PACKAGES)


def _source_of(module: str) -> Path:
    spec = find_spec(module)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"{module} can change a ruling, but its source is not there")
    return Path(spec.origin)
