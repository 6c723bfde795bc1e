"""Bytes become the text that was saved, or a clear error."""

import pytest

from adjudicator.decklists.charset import decode
from adjudicator.engine.errors import InvalidInput
from tests.conftest import ROOT


def test_every_shipped_file_is_read_as_the_utf_8_that_it_is():
    for path in [*ROOT.glob("rulebooks/**/*.yaml"), *ROOT.glob("rulebooks/**/*.txt")]:
        assert decode(path.read_bytes()) == path.read_text(encoding="utf-8"), path


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_encoding_and_line_end(encoding, end):
    text = "名前,deck\n山田 太郎,4 盾\n"
    assert decode(text.replace("\n", end).encode(encoding)) == text


@pytest.mark.parametrize("data", ["é: Müller\n".encode("cp1252"), b"a: b\0c\n\n\n\n\n\n"])
def test_other_bytes_are_not_taken_for_utf_16(data):
    with pytest.raises(InvalidInput, match="not text in UTF-8"):
        decode(data)
