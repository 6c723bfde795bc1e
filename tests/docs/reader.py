"""Follows a page block by block, and keeps track of the blocks that nothing has tested."""

import re

from tests.docs.pages import blocks

# Commands that no test runs, by their start, and why. The rest of their blocks is run.
EXEMPT = {
    "make test": "it would run itself",
    "make lint": "CI runs it",
    ".venv/bin/adjudicator play highlander --web": "it runs until Ctrl-C; tests/web plays on it",
    "pip ": "it needs a package index",
}


def timeless(text):
    return re.sub(r"\d\d:\d\d:[\d.]+[-+]\d\d:\d\d|[\d.]+ s\b", "TIME", text).splitlines()


def assert_shown(sample, printed):
    """The sample's lines are among those printed, in order."""
    lines = iter(timeless(printed))
    assert [line for line in timeless(sample) if line not in lines] == [], printed


class Reader:
    def __init__(self, page, terminal):
        self.page, self.terminal = page, terminal
        self.unread = blocks(page)
        self._printed = ""

    def take(self, words):
        """The text of the first unread block with these words, for the caller to test."""
        block = next((block for block in self.unread if words in block.text), None)
        assert block, f"no unread block has {words!r}"
        self.unread.remove(block)
        return block.text

    def follow(self, *headings, limit=None):
        """Tests the unread blocks under these headings, or all. Returns what they printed."""
        chosen = [block for block in self.unread if block.heading in headings or not headings]
        assert {block.heading for block in chosen} >= set(headings)
        printed = ""
        for block in chosen[:limit]:
            ways = {"sh": self._sh, "python": self._python, "yaml": self._yaml, "text": self._text}
            assert block.language in ways, f"{block.place}: nothing tests this block"
            try:
                printed += ways[block.language](block) or ""
            except AssertionError as error:
                raise AssertionError(f"{block.place}: {error}") from error
            self.unread.remove(block)
        return printed

    def follow_as_one_script(self):
        """For a page whose commands span lines, or define functions."""
        script, shown = (
            "".join(block.text for block in self.unread if block.language == language)
            for language in ("sh", "text")
        )
        assert_shown(shown, self.terminal.run_whole(script))
        self.unread = [block for block in self.unread if block.language not in ("sh", "text")]

    def type(self, script):
        lines = [line for line in script.splitlines() if not line.startswith(tuple(EXEMPT))]
        self._printed = self.terminal.run("\n".join(lines))
        return self._printed

    def _sh(self, block):
        return self.type(block.text)

    def _text(self, block):
        assert_shown(block.text, self._printed)

    def _python(self, block):
        self.terminal.save("example.py", self.terminal.fill(block.text))
        self._printed = self.terminal.run("python example.py")
        return self._printed

    def _yaml(self, block):
        """A case must hold, with no move refused, and a card file must load."""
        named = re.findall(r"(?i)save[^.]* as\s`([\w/-]+\.yaml)`", block.lead)
        is_case = re.search(r"(?m)^(expect|moves|position|decks):", block.text)
        name = named[0] if named else "sample.yaml" if is_case else "sample-cards/cards.yaml"
        self.terminal.save(name, block.text)
        if is_case:
            cards = "--cards my-cards" if (self.terminal.folder / "my-cards").exists() else ""
            assert '"refusal": null' in self.terminal.run(f"adjudicator rule {name} {cards} --json")
        else:
            game = re.search(r"(?m)^rulebook: (.*)", block.text)
            assert game, "nothing tests this block"
            self.terminal.run(f"adjudicator cards {game[1]} --cards {name.partition('/')[0]}")
