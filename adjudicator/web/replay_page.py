"""A replay as one HTML file: the console's viewer, and what one viewpoint was told."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from importlib.resources import files
from typing import Any, Final

from google.protobuf.json_format import MessageToDict

from adjudicator import v1 as pb
from adjudicator.engine.seats import VIEWPOINTS
from adjudicator.engine.text import Language
from adjudicator.wording.names import Names
from adjudicator.wording.narrator import Narrator
from adjudicator.wording.printed import card_wording

STATIC: Final = files("adjudicator.web") / "static"
STYLES: Final = ("page.css", "board.css")
_IMPORT: Final = re.compile(r'^import \{[^}]*\} from "\./([\w.]+)";\n', re.MULTILINE)
_EXPORT: Final = re.compile(r"^export ", re.MULTILINE)

PAGE: Final = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Adjudicator</title>
<style>{style}</style>
</head>
<body>
<noscript>This replay needs JavaScript. このリプレイにはJavaScriptが必要です。</noscript>
<script type="application/json" id="record">{record}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def replay_page(
    match: pb.MatchInfo,
    rulebook: pb.Rulebook,
    names: Names,
    updates: Iterable[pb.Update],
    viewpoint: str,
    language: Language,
    audit: pb.AuditMatchResponse | None = None,
) -> str:
    """`updates` must already be as the viewpoint sees them."""
    narrator, told = Narrator(names, VIEWPOINTS[viewpoint]), []
    for update in updates:
        if not update.HasField("wording"):
            # A server of release 1.0.0 sends none.
            update.wording.CopyFrom(narrator.word(update))
        told.append(MessageToDict(update))
    book, named = MessageToDict(rulebook), set(_strings(told))
    # Only what the log names, so that not even the name of an unseen card is in the file.
    for part in ("cards", "rules"):
        book[part] = [each for each in book.get(part, ()) if each["id"] in named]
    cards = card_wording(names, (card["id"] for card in book["cards"]))
    shown = ("id", "rulebook", "edition", "players", "labels")
    record = {
        "match": {name: value for name, value in MessageToDict(match).items() if name in shown},
        "rulebook": book,
        "cardWording": {kind: MessageToDict(words) for kind, words in cards.items()},
        "viewpoint": viewpoint,
        "updates": told,
        "audit": audit and MessageToDict(audit),
    }
    # With no "<" in it, the data can neither end its element nor open a comment.
    data = json.dumps(record, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    script = "".join(_modules("offline.js", set()))
    style = "".join(map(_read, STYLES))
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    return PAGE.format(language=language, policy=policy, style=style, record=data, script=script)


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _modules(name: str, seen: set[str]) -> Iterator[str]:
    """A module after those that it imports. They share one scope, so their names must differ."""
    if name not in seen:
        seen.add(name)
        source = _read(name)
        for imported in _IMPORT.findall(source):
            yield from _modules(imported, seen)
        yield _EXPORT.sub("", _IMPORT.sub("", source))


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _strings(item)
