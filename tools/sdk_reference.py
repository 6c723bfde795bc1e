"""Writes the SDK's reference from its docstrings: python tools/sdk_reference.py docs/sdk.md"""

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import dedent
from typing import Final

from adjudicator import sdk

ROOT: Final = Path(__file__).parent.parent
INTRODUCTION: Final = """\
# SDK reference

`make sdk-reference` writes this page from the docstrings in [adjudicator/sdk](../adjudicator/sdk),
so edit those. [Writing a game](guides/game-author.md) shows how the parts fit together.
"""
# In the order in which an author meets them.
SECTIONS: Final = {
    "The game": ("Game", "BadPosition", "Deck", "Text"),
    "The state": ("Table", "zone", "Zone", "value", "option", "PerSeat", "Seat"),
    "Cards": ("Face", "Model", "Card", "Handle"),
    "Offers and moves": ("offer", "Offer", "Pick", "Need", "Refusal", "Move"),
    "Causes": ("Why", "by"),
}


def reference() -> str:
    unplaced = set(sdk.__all__).symmetric_difference(sum(SECTIONS.values(), ()))
    if unplaced:
        raise SystemExit(f"SECTIONS and sdk.__all__ differ in {', '.join(sorted(unplaced))}")
    package = _parsed("adjudicator.sdk.__init__")
    homes = {
        alias.name: str(node.module)
        for node in package.body
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }
    parts = [INTRODUCTION, _prose(ast.get_docstring(package) or "")]
    for title, names in SECTIONS.items():
        parts.append(f"## {title}\n")
        for name in names:
            parts += _entry(name, *_definitions(_parsed(homes[name]).body)[name])
    return "\n".join(parts)


def _parsed(module: str) -> ast.Module:
    """The source, since much of the SDK is declared for mypy otherwise than it runs."""
    return ast.parse((ROOT / f"{module.replace('.', '/')}.py").read_text("utf-8"))


def _definitions(body: Sequence[ast.stmt]) -> dict[str, tuple[ast.stmt, str]]:
    """Each name's last definition, with its docstring."""
    found: dict[str, tuple[ast.stmt, str]] = {}
    for node, following in zip(body, [*body[1:], None], strict=False):
        match node:
            case ast.ClassDef() | ast.FunctionDef() | ast.AsyncFunctionDef():
                found[node.name] = node, ast.get_docstring(node) or ""
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("Described"), [ast.Constant(doc)])):
                # Its type is where it is declared for mypy.
                found[name] = found[name][0], str(doc)
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                after = ast.Module([following] if following else [], [])
                found[name] = node, ast.get_docstring(after) or ""
            case ast.If():
                found |= _definitions([*node.body, *node.orelse])
    return found


def _entry(name: str, node: ast.stmt, doc: str) -> Iterator[str]:
    if not doc:
        raise SystemExit(f"sdk.{name} needs a docstring")
    yield f"### {name}\n"
    if not isinstance(node, ast.ClassDef):
        yield from (f"`{_signature(name, node)}`\n", _prose(doc))
        return
    members = _definitions(node.body)
    if node.decorator_list:
        fields = (
            _signature(each, member)
            for each, (member, _) in members.items()
            if each != "__post_init__"
        )
        yield f"`{name}({', '.join(fields).replace('_: KW_ONLY', '*')})`\n"
    elif name in ("Game", "Refusal", "BadPosition"):
        # The referee makes the others.
        yield f"`{_signature(name, members['__init__'][0]).removesuffix(' -> None')}`\n"
    yield _prose(doc)
    for each, (member, words) in members.items():
        if words and (each[0] != "_" or each.startswith("__")):
            yield f"#### `{name}.{each}`\n"
            yield from (f"`{_signature(each, member)}`\n", _prose(words))


def _signature(name: str, node: ast.stmt) -> str:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        returns = ast.unparse(node.returns) if node.returns else "None"
        parameters = re.sub(r"^self(: '[^']*')?(, /)?(, )?", "", ast.unparse(node.args))
        returns = returns.strip("'")
        written = f"{name}({parameters}) -> {returns}"
        if any("property" in ast.unparse(each) for each in node.decorator_list):
            written = f"{name}: {returns}"
        written = f"await {written}" if isinstance(node, ast.AsyncFunctionDef) else written
    else:
        written = ast.unparse(node)
    written = re.sub(r"(?<=[\w\]])=(?=\S)", " = ", written.replace(": TypeAlias", ""))
    # An author meets these type variables and aliases only as what they stand for.
    for internal, meant in (
        ("C_co", "Card"),
        ("F_co", "Face"),
        ("F", "Face"),
        ("Words", "str | Text"),
        ("Language", "Literal['en', 'ja']"),
        ("Sight", "Literal['everyone', 'owner', 'nobody']"),
        ("Part", "Card | Face | Text | str | int"),
        ("Candidate", "Card | Face | str | int | tuple[Card, Card]"),
        (r"Body\[T\]", "Callable[[T], str | Awaitable[str]]"),
        ("DeckCheck", "Callable[[Deck], Iterable[Refusal]]"),
        ("NO_DEFAULT", "..."),
    ):
        written = re.sub(rf"\b{internal}(?!\w)", meant, written)
    return written


def _prose(doc: str) -> str:
    """An indented paragraph of a docstring is code."""
    code = re.compile(r"(?<=\n\n)(?: {4}.*\n|\n(?= {4}))+")
    return code.sub(lambda found: f"```python\n{dedent(found[0])}```\n", f"{doc}\n")


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(reference(), "utf-8")
