"""The manual as a Markdown renderer sees it: its fenced blocks, links and anchors."""

import re
from collections import Counter
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt

from tests.conftest import ROOT

PATTERNS = ["*.md", "docs/**/*.md", "examples/*.md"]
PAGES = sorted(str(path.relative_to(ROOT)) for each in PATTERNS for path in ROOT.glob(each))


class Block(NamedTuple):
    place: str
    heading: str
    # The paragraph before it, which may name a file to save it as.
    lead: str
    language: str
    text: str


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


@cache
def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(read(page))


def blocks(page):
    found, heading, lead, previous = [], "", "", None
    for token in tokens(page):
        if token.type == "inline":
            lead = token.content
            heading = lead if previous.type == "heading_open" else heading
        elif token.type in ("fence", "code_block"):
            place = f"{page}:{token.map[0] + 1}"
            found.append(Block(place, heading, lead, token.info, token.content))
        previous = token
    return found


def spans(page):
    return [span for token in tokens(page) for span in token.children or ()]


def links(page):
    targets = (span.attrs.get("href") or span.attrs.get("src") for span in spans(page))
    return [target for target in targets if target and not re.match(r"\w+:", target)]


@cache
def anchors(page):
    """As GitHub makes them."""
    found, seen = set(), Counter()
    for opening, title in zip(tokens(page), tokens(page)[1:], strict=False):
        if opening.type == "heading_open":
            words = "".join(span.content for span in title.children).lower()
            slug = re.sub(r"[^\w -]", "", words).replace(" ", "-")
            found.add(f"{slug}-{seen[slug]}" if seen[slug] else slug)
            seen[slug] += 1
    return found
