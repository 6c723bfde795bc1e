"""Every fenced block of every page is run or checked, or is exempt for a stated reason."""

from contextlib import closing

import pytest

from tests.docs import reader as reading
from tests.docs.pages import PAGES, blocks
from tests.docs.reader import Reader
from tests.docs.terminal import Terminal
from tests.docs.walks import EXEMPT, WALKS


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)])
def test_a_page_can_be_followed(page, tmp_path, request):
    with closing(Terminal(tmp_path)) as terminal:
        reader = Reader(page, terminal)
        for words in [words for exempt, words in EXEMPT if exempt == page]:
            reader.take(words)
        if page in WALKS:
            WALKS[page](reader, request)
        else:
            reader.follow()
        terminal.stop_server()
    assert [block.place for block in reader.unread] == [], "nothing tests these blocks"


def test_no_walk_or_exemption_is_left_over():
    assert [page for page in [*WALKS, *(page for page, _ in EXEMPT)] if not blocks(page)] == []
    lines = [line for page in PAGES for block in blocks(page) for line in block.text.splitlines()]
    assert [s for s in reading.EXEMPT if not any(line.startswith(s) for line in lines)] == []


@pytest.mark.parametrize(
    "written",
    [
        "```sh\nadjudicator rules highlander --no-such-flag\n```",
        "```sh\nfalse\ntrue\n```",
        "```sh\necho one\n```\n```text\ntwo\n```",
        "```python\nraise SystemExit(1)\n```",
        "```yaml\nrulebook: highlander\nexpect: {winner: a}\n```",
        "- In a list:\n\n  ~~~toml\n  untested = true\n  ~~~",
    ],
)
def test_a_wrong_or_untested_block_fails(written, tmp_path):
    (tmp_path / "page.md").write_text(written)
    with closing(Terminal(tmp_path)) as terminal, pytest.raises(AssertionError, match=r"md:\d"):
        Reader(tmp_path / "page.md", terminal).follow()
