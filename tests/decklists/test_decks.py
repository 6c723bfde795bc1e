"""Deck lists as people write them, and the decks that ship."""

from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from adjudicator.cases.case_file import rule_on_file
from adjudicator.catalog.decks import check_file, pairing, shipped_decks
from adjudicator.catalog.files import UnreadableFile
from adjudicator.catalog.registry import GameRegistry
from adjudicator.decklists.reading import check_list, read_list
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.text import Text
from adjudicator.record.pinning import pin, unpin

REGISTRY = GameRegistry()
HOLOBEAT = REGISTRY.get("holobeat")
DEFINITIONS = HOLOBEAT.definitions
NAMES = [card.name for card in DEFINITIONS.cards.values()]
RED = shipped_decks(REGISTRY, "holobeat")["red-starter"].read_text(encoding="utf-8")
LEO, DIGIT = "雷獣 レオ", "１か！ ２か！ どっちなんだい！"
FORMS = [
    *("{n} {name}", "{n}x {name}", "{n}x{name}", "{n} × {name}", "{n}{name}", "{n}枚 {name}"),
    *("{name}×{n}", "{name} x{n}", "{name} {n}枚", "{name}{n}枚", "{name} {n}", "{name} ({n})"),
    *("{n}《{name}》", "《{name}》×{n}", "{n} 「{name}」", "{name}: {n}", "{n}\u3000{name}"),
    *("・{name} ×{n}", "- {n} {name}", "* {n}x {name}", "{n} {name} # a remark"),
    *("{n},{name}", "{name},{n}", "{n}\t{name}", "{name}\t{n}", '"{name}";"{n}"', "{name},{n}.0,,"),
    "| {name} | {n} |",
]


def read(text):
    return read_list(DEFINITIONS, text.encode())


def faults(reading):
    return [(problem.lines, problem.rule) for problem in reading.problems]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("count", ["4", "４"])
def test_every_name_reads_in_every_form(form, count):
    reading = read("\n".join(form.format(n=count, name=name) for name in NAMES))
    assert (reading.problems, reading.ignored) == ([], {})
    assert reading.copies == dict.fromkeys(NAMES, 4)


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        ("\n".join([DIGIT, LEO, DIGIT]), {DIGIT: 2, LEO: 1}),
        ("4 1か!2か!どっちなんだい!", {DIGIT: 4}),
        ("2 雷獣ﾚｵ\n1 ｊｒ．赤えい", {LEO: 2, "Jr.赤えい": 1}),
        ("2 しなす\u3099いさま", {"しなずいさま": 2}),
        ("2 HB01-001\nhd01-002 x1\nHB01-001", {LEO: 4}),
        ("HB01-001x2\nＨＢ０１－００１ 2", {LEO: 4}),
        ("HB01-001 SR 1\n1 HB01-001_p1\nHB01-001SR\nHB01-001 (R) x1", {LEO: 4}),
        ("2 HB01-001 雷獣 レオ\n雷獣 レオ (HD01-002) ×2", {LEO: 4}),
        ("HD01-007 Jr.赤えい 3\nHB01-001 2 ", {"Jr.赤えい": 3, LEO: 2}),
        ("1. 雷獣 レオ\n2. 雷獣 レオ\n3. レオまる ×3", {LEO: 2, "レオまる": 3}),
        ("No.,カード名,コスト,枚数\n1,雷獣 レオ,2,3\n2,レオまる,2,0\n合計,,,3", {LEO: 3}),
        ('Qty;Name;Note\n3;雷獣 レオ;"one;\ntwo"\n;;', {LEO: 3}),
        ("HB01-001,雷獣 レオ,赤,3", {LEO: 3}),
        ("```csv\n雷獣 レオ,3E+00\n```", {LEO: 3}),
        ("赤デッキ\n\nホロビト (40)\n4 雷獣 レオ\n【ワザ】\n// none\n合計 4枚", {LEO: 4}),
        ("レオジンデッキ 2026/12/01\n■ホロビト 4枚\n4 雷獣 レオ\nワザ:\nTotal: 4", {LEO: 4}),
    ],
)
def test_what_people_write(text, copies):
    reading = read(text)
    assert (reading.problems, reading.copies) == ([], copies)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp932"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(encoding, end):
    data = end.join(RED.splitlines()[1:]).encode(encoding)
    assert check_list(HOLOBEAT, data).problems == []


@pytest.mark.parametrize(
    ("text", "line", "rule"),
    [
        ("雷獣 レヲ\n4 レオまる", 1, "deck.unknown_card"),
        ("4 まったく別のもの\n4 レオまる", 1, "deck.unknown_card"),
        ("まったく別のもの (4)\n4 レオまる", 1, "deck.unknown_card"),
        ("HB09-999\n4 レオまる", 1, "deck.unknown_card"),
        ("4 レオまる\nまったく別のもの", 2, "deck.unknown_card"),
        ("4 レオまる\n【雷獣 レヲ】", 2, "deck.unknown_card"),
        ("レオまろ,N", 1, "deck.unknown_card"),
        ("HB01-01 4", 1, "deck.unknown_card"),
        ("レオまる,雷獣 レヲ,4", 1, "deck.unknown_card"),
        ("4 HB01-001 レオまる", 1, "deck.unreadable_line"),
        ("4 レオまる, 4 雷獣 レオ", 1, "deck.unreadable_line"),
        ("レオまる,2,4", 1, "deck.unreadable_line"),
        ("name,cost\nレオまる,2", 2, "deck.unreadable_line"),
        ("name,count\nレオまる,", 2, "deck.unreadable_line"),
        ("3. レオまる", 1, "deck.unreadable_line"),
        ("-1 レオまる", 1, "deck.unreadable_line"),
        ("2.5 レオまる", 1, "deck.unreadable_line"),
        ("99999999999999 レオまる", 1, "deck.unreadable_line"),
        ("4 レオまる\n3", 2, "deck.unreadable_line"),
    ],
)
def test_a_doubtful_line_is_a_problem(text, line, rule):
    assert faults(read(text)) == [((line,), rule)]


def test_every_problem_comes_at_once_and_copies_add_up_across_printings():
    reading = check_list(HOLOBEAT, "My deck\n3 雷獣 レオ\n4 レオまろ\n2 HD01-002".encode())
    assert faults(reading) == [
        ((2, 4), "deck.copies"),
        ((3,), "deck.unknown_card"),
        ((), "deck.size"),
    ]
    typo = reading.problems[1]
    assert typo.suggestion == "レオまる" and all("レオまる" in words for words in typo.message)
    assert reading.ignored == {1: "My deck"}


def test_headings_pick_the_section():
    sections = {"main": Text("Main deck", "メインデッキ"), "world": Text("World", "ワールド")}
    definitions = unpin(pin(DEFINITIONS.model_copy(update={"deck_sections": sections})).data)
    text = "レオまる\n【ワールド】(1)\n雷獣 レオ\n# main\n2 レオまる\nWorld: 雷獣 レオ"
    deck = read_list(definitions.definitions, text.encode()).deck
    assert [(id, len(cards)) for id, cards in deck.items()] == [("main", 3), ("world", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "9" * 100_000,
        "200 レオまる\n" * 1000,
        "".join(f"{'レオ' * 15}{n}x,{n}a\n" for n in range(1000)),
        ("1 " * 60 + "\n") * 1000,
        "x\n" * 50_000,
        '"\n' * 1000,
        "レオまる" + ",a" * 60_000,
    ],
    ids=range(7),
)
def test_a_huge_list_is_turned_down(text):
    try:
        assert check_list(HOLOBEAT, text.encode()).problems
    except InvalidInput as error:
        assert "at most" in str(error)


@st.composite
def card_lines(draw):
    name = draw(st.sampled_from(NAMES))
    if draw(st.booleans()):
        place = draw(st.integers(0, len(name) - 1))
        name = (
            name[:place] + draw(st.sampled_from(["", "ヰ", "ヰ" + name[place]])) + name[place + 1 :]
        )
    return draw(st.sampled_from([*FORMS, "{name}"])).format(n=draw(st.integers(1, 4)), name=name)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@example(["ヰ獣 レオ,1.0,,"])
@given(st.lists(card_lines() | st.sampled_from(["", "【ワザ】", "合計 50枚"]), max_size=8))
def test_no_card_line_is_ever_dropped(lines):
    reading = read("\n".join(lines))
    seen = [each.line for each in reading.listed] + [each.lines[0] for each in reading.problems]
    cards = [n for n, line in enumerate(lines, 1) if line not in ("", "【ワザ】", "合計 50枚")]
    assert sorted(seen) == cards


@pytest.mark.parametrize(
    "game", [g for g in REGISTRY.games if REGISTRY.get(g).definitions.deck_sections]
)
def test_shipped_decks_are_legal_and_hold_the_whole_pool(game):
    rulebook, held = REGISTRY.get(game), Counter()
    for path in shipped_decks(REGISTRY, game).values():
        _, reading = check_file(rulebook, path)
        assert reading.problems == [], path
        held.update(reading.copies)
    pool = [c for c in rulebook.definitions.cards.values() if not c.attributes.get("token")]
    assert [card.name for card in pool if not held[card.name]] == []


def test_a_series_brings_every_pairing():
    assert len({tuple(pairing("xyz", index).values()) for index in range(9)}) == 9


def test_a_case_names_its_decks(tmp_path):
    path = tmp_path / "case.yaml"
    path.write_text("rulebook: holobeat\ndecks: {b: [20 レオまる]}", encoding="utf-8")
    ruling = rule_on_file(path, REGISTRY).ruling
    assert {"deck.size", "deck.copies"} <= ruling.cited
    cards = ruling.run.table.cards.values()
    assert Counter(card.owner for card in cards) == {"a": 50, "b": 20}
    path.write_text("rulebook: holobeat\ndecks:\n  a: red-startr", encoding="utf-8")
    with pytest.raises(UnreadableFile, match=r"case.yaml:3: .*red-starter"):
        rule_on_file(path, REGISTRY)


def test_deck_check_exit_statuses(cli, cold_cli, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text(RED, encoding="utf-8")
    done = cold_cli("deck", "check", "holobeat", path, "--json")
    [line] = done.lines
    assert (done.status, line["legal"], line["problems"]) == (0, True, [])
    assert (sum(line["cards"].values()), line["cards"]["Jr.赤えい"]) == (50, 4)
    assert cli("deck", "check", "highlander", path).status == 2
    path.write_text(RED + "1 Jr.赤えい", encoding="utf-8")
    done = cli("deck", "check", "holobeat", path, "--json")
    assert done.status == 1
    assert {problem["rule"] for problem in done.lines[0]["problems"]} == {
        "deck.size",
        "deck.copies",
    }
    assert cli("simulate", "holobeat", "--deck", path).status == 2
    path.write_bytes(b"\x89PNG\r\n\x1a\n\x00\x00\x00\x01\x00")
    done = cli("deck", "check", "holobeat", path, "--json")
    assert (done.status, done.out) == (2, "") and "deck.txt" in done.err
