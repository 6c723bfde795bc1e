"""Case files as people save them, and broken ones."""

import codecs
import json

import pytest

from adjudicator.cases.case_file import rule_on_file
from adjudicator.catalog.files import MAX_BYTES, UnreadableFile, read_document
from adjudicator.catalog.registry import GameRegistry

REGISTRY = GameRegistry()
CASE = """\
rulebook: highlander
position:
  a: {life: 10, hand: [銃]}
  b: {life: 7}
moves:
  - a: {play: 銃}
  - b: pass
  - a: pass
"""
DATA = {
    "rulebook": "highlander",
    "position": {"a": {"life": 10, "hand": ["銃"]}, "b": {"life": 7}},
    "moves": [{"a": {"play": "銃"}}, {"b": "pass"}, {"a": "pass"}],
}
ALIAS_BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 10)
)
DEEP_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 40))


@pytest.fixture
def saved(tmp_path):
    def save(content: str | bytes):
        path = tmp_path / "case.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def complaint(path) -> str:
    with pytest.raises(UnreadableFile) as caught:
        rule_on_file(path, REGISTRY)
    return str(caught.value)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "cp932"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (codecs.BOM_UTF32_BE, "utf-32-be"),
    ],
)
def test_encodings_and_line_ends_change_neither_data_nor_lines(saved, mark, encoding, line_end):
    document = read_document(saved(mark + CASE.replace("\n", line_end).encode(encoding)))
    assert document.data == DATA
    assert document.lines["moves", 2] == 8


@pytest.mark.parametrize("ensure_ascii", [True, False])
@pytest.mark.parametrize(
    "style", [{}, {"indent": 2}, {"indent": "\t"}, {"separators": (",", ":")}], ids=str
)
def test_json_is_read_too(saved, style, ensure_ascii):
    for title in ("鏡", "𠮷 🂡", "𠮷\\ud842\\udfb7"):
        data = DATA | {"title": title, "expect": {"position": {"b": {"life": 2}}}}
        path = saved(json.dumps(data, ensure_ascii=ensure_ascii, **style))
        verdict = rule_on_file(path, REGISTRY)
        assert (verdict.title, verdict.ruling.accepted, verdict.mismatches) == (title, 3, [])


def test_scalars_follow_yaml_1_2(saved):
    data = read_document(saved("[no, on, 2024-01-02, 010, '7', true, ~, &x {k: 1}, *x]")).data
    assert data == ["no", "on", "2024-01-02", 10, "7", True, None, {"k": 1}, {"k": 1}]


def test_a_title_may_be_left_empty(saved):
    assert rule_on_file(saved("title:\n" + CASE), REGISTRY).title == ""


def test_an_expectation_that_fails_is_a_mismatch(saved):
    verdict = rule_on_file(saved(CASE + "expect: {position: {b: {life: 3}}, winner: a}"), REGISTRY)
    assert verdict.mismatches == [
        'winner: expected "a", got null',
        "position.b.life: expected 3, got 2",
    ]


BROKEN = {
    "empty": ("", 1, "empty"),
    "not a mapping": ("- highlander\n", 1, "expected a mapping"),
    "duplicate key": (CASE + "moves: []\n", 9, "the key moves appears twice"),
    "duplicate JSON key": ('{"seed": 1,\n"seed": 2}', 2, "the key seed appears twice"),
    "duplicate beside an escape": ('{"title": "\\ud842\\udfb7",\n"title": ""}', 2, "twice"),
    "line after an escape": ('{"title": "\\ud842\\udfb7", "rulebook": "go"}', 1, "rulebook 'go'"),
    "half an escaped pair": ('{"rulebook": "highlander",\n"title": "\\ud842"}', 2, "escape"),
    # 9 ** 6 is the first to pass 200,000.
    "alias bomb": (ALIAS_BOMB, 6, "counting what aliases repeat"),
    "alias to itself": ("moves: &m\n  - *m\n", 2, "no anchor is called m"),
    "deep aliases": (DEEP_ALIASES, 32, "nested more than 32 deep"),
    "deep nesting": ("title: x\nmoves: " + "[" * 40 + "]" * 40, 2, "nested more than 32 deep"),
    "endless nesting": ("title: x\nmoves: " + "[" * 5000, 2, "nest"),
    "Markdown fence": (f"```yaml\n{CASE}```\n", 1, "Markdown fence"),
    "wide space": (CASE.replace("rulebook: ", "rulebook:\u3000"), 2, "full-width or no-break"),
    "tag": (CASE + "title: !!python/name:os.getcwd ''\n", 9, "tags such as"),
    "two documents": (CASE + "---\n" + CASE, 10, "more than one document"),
    "tab": (CASE.replace("  b:", "\tb:"), 4, "not tabs"),
    "unknown field": (CASE.replace("moves", "movs"), 5, "movs: no such field"),
    "unknown rulebook": (CASE.replace("highlander", "go"), 1, "unknown rulebook 'go'"),
    "unknown card": (CASE.replace("[銃]", "[gunn]"), 3, "unknown card 'gunn'; did you mean gun?"),
    "unknown zone": (CASE.replace("hand", "hnad"), 3, "unknown zone or value 'hnad'"),
    "unknown seat": (CASE.replace("- b:", "- c:"), 7, "unknown seat 'c'"),
    "unknown move": (CASE.replace("b: pass", "b: dance"), 7, "unknown move 'dance'"),
    "unknown rule": (CASE + "expect:\n  cites: [nope]\n", 10, "unknown rule 'nope'"),
    "wrong type": (CASE.replace("7", "seven"), 4, "expected a whole number"),
    "doubled card": (CASE.replace("[銃]", "[銃, gun]"), 2, "one of each card"),
}


@pytest.mark.parametrize(("content", "line", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_broken_file_gives_the_file_the_line_and_the_cause(saved, content, line, cause):
    path = saved(content)
    place, _, rest = complaint(path).partition(": ")
    assert place == f"{path}:{line}"
    assert cause in rest


def test_what_is_no_text_file_gives_the_file_and_the_cause(saved, tmp_path):
    assert complaint(path := saved(b"\x89PNG\r\n\x1a\n\x01")).startswith(f"{path}: not text")
    assert complaint(saved("#" * (MAX_BYTES + 1))).startswith(f"{path}: larger than")
    assert complaint(tmp_path / "absent.yaml").endswith("absent.yaml: No such file or directory")
    assert complaint(tmp_path).startswith(f"{tmp_path}: ")
