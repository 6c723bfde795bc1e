"""Links lead somewhere, and commands named in passing exist."""

import re
from argparse import ArgumentParser
from functools import cache
from importlib import import_module
from urllib.parse import unquote

import pytest

from adjudicator.cli import COMMANDS
from tests.conftest import ROOT
from tests.docs.pages import PAGES, anchors, blocks, links, read, spans, tokens


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    broken = []
    for link in links(page):
        file, _, anchor = unquote(link).partition("#")
        target = (ROOT / page).parent / file if file else ROOT / page
        if not target.exists() or (anchor and anchor not in anchors(target.resolve())):
            broken.append(link)
    assert broken == []


@pytest.mark.parametrize("page", PAGES)
def test_fences_are_closed_and_tables_have_heads(page):
    assert [block.place for block in blocks(page) if "```" in block.text] == []
    assert [t.content for t in tokens(page) if t.type == "inline" and t.content[:1] == "|"] == []


@cache
def flags_of(command):
    def flags(parser):
        for action in parser._actions:
            yield from action.option_strings
            for inner in action.choices.values() if isinstance(action.choices, dict) else ():
                yield from flags(inner) if isinstance(inner, ArgumentParser) else ()

    parser = ArgumentParser()
    import_module(f"adjudicator.cli.{command.replace('-', '_')}").configure(parser)
    return set(flags(parser))


@pytest.mark.parametrize("page", PAGES)
def test_commands_in_the_text_have_the_flags_that_it_gives_them(page):
    targets = re.findall(r"(?m)^([\w-]+):", read("Makefile"))
    for code in (span.content for span in spans(page) if span.type == "code_inline"):
        if found := re.match(r"(?:\S*adjudicator )([a-z-]+)", code):
            assert found[1] in COMMANDS, code
        if (found := re.match(r"(?:\S*adjudicator )?([a-z-]+) ", code)) and found[1] in COMMANDS:
            assert set(re.findall(r"--[a-z][a-z-]*", code)) <= flags_of(found[1]), code
        if found := re.match(r"make ([a-z-]+)", code):
            assert found[1] in targets, code


def test_both_readmes_lead_to_every_page_and_to_the_same_places():
    english, japanese = (
        [link for link in links(page) if not link.startswith(("README", "#"))]
        for page in ("README.md", "README.ja.md")
    )
    assert english == japanese
    assert {page for page in PAGES if page.startswith("docs/")} <= set(english)


def test_the_files_that_the_architecture_names_exist():
    named = re.findall(r"`([\w/]+/(?:\w+\.\w+)?)`", read("docs/architecture.md"))
    assert named
    assert [
        n for n in named if not any((r / n).exists() for r in (ROOT, ROOT / "adjudicator"))
    ] == []
