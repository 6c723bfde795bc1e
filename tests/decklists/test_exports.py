"""Deck lists as deck builders, other programs and registration sheets write them."""

from urllib.parse import quote

import pytest

from adjudicator.catalog.registry import GameRegistry
from adjudicator.decklists.reading import read_list

REGISTRY = GameRegistry()
LEO, MARU = "雷獣 レオ", "レオまる"
CODE = "HB1:hd01-002-c-01*4,hb01-002-sr-02"


def read(text, game="holobeat"):
    return read_list(REGISTRY.get(game).definitions, text.encode())


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        f"https://decks.example/maker/#{quote(CODE)}",
        f"私のデッキ\nhttps://decks.example/?lang=ja&deck={quote(CODE)}&v=2",
        "HBD1|赤(試作)|HB01-001x4,HB01-002x1",
        "HBD1|赤|HB01-001x4,HB01-002x1|HB01-003x2",
        "4 hb01-001-c-01\nhb01-002-uc-01",
        f"【HOROBEAT DECK】\n■ メイン (5枚)\n4 × {LEO} (HD01-002) [SR/DR]\n1 × {MARU} [C]",
        f"# 赤（5枚）\n4 {LEO} [hb01-001-c-01]\n1 {MARU} (ホロビト)",
        f"{LEO} (Raiju Leo) x4\n{MARU} / Leomaru",
        f"{LEO} ×4 (holobito)\n1 {MARU} (Little Leo)",
        "Leo\n4 raiju leo\nLeomaru x1",
        f"| Qty | Card | Set |\n|---:|:--|:-:|\n| 4 | **{LEO}** | HB01 |\n"
        f"| 1 | [{MARU}](https://cards.example/2) | HB01 |",
        f"About\nName {LEO}\n\nDeck\n4 {LEO} (HB01) 1\n1 Leomaru (HB01) 002\n\n"
        f"Sideboard\n2 {MARU} (HB01) 2",
        f"NAME:{LEO}\nAUTHOR:Aoi\n4 [HB01:1] {LEO}\n1 [HB01:002] {MARU}\nSB: 2 [HB01:2] {MARU}\n"
        "LAYOUT MAIN:(1,1)(NONE,false,50)|([HB01:1],[HB01:002])\nLAYOUT SIDEBOARD:(0,0)|",
        f"[metadata]\nName={LEO}\nDeck Type=constructed\n[Avatar]\n\n[Main]\n4 {LEO}|HB01|1\n"
        f"1 {MARU}+|HB01\n[Sideboard]\n2 {MARU}|HB01|1\n[Planes]\n[Schemes]",
        f"デッキ登録用紙\n大会名: 第3回 店舗大会\n開催日: 2026年12月5日(土)\n会員番号: 12345\n"
        f"氏名\u3000山田 太郎\n生年月日 2001/2/3\nデッキ名: {LEO}\n4 {LEO}\n1 {MARU}\n"
        "提出日時: 2026-12-05 10:30\n署名: 山田",
        f"Registration\nDate,12/5/2026\nPlayer,Aoi\nTable,7\nCount,Name\n4,{LEO}\n1,{MARU}\n"
        "Signed,Aoi\n5 Dec 2026",
        f"Count,Name,Board\n4,{LEO},main\n1,{MARU},Main\n3,{MARU},sideboard",
        f"Sideboard\n2 {MARU}\n1 no such card\nMain\n4 {LEO}\n1 {MARU}",
        f"サブデッキ\n4 {LEO}\n# 候補: いろいろ\n1 {MARU}",
    ],
)
def test_an_export_gives_its_main_deck(text):
    reading = read(text)
    assert (reading.problems, reading.copies) == ([], {LEO: 4, MARU: 1})


@pytest.mark.parametrize(
    "heading",
    [
        *("Sideboard:", "[Sideboard]", "--- Sideboard ---", "// Sideboard (15 cards)", "!side"),
        *("## Maybeboard", "Maybe", "SIDE DECK - 2", "Sideboard ideas:", "【サイドデッキ】"),
        *("■サイドボード", "【入れ替え候補】", "■ サブ (2枚)", "※採用候補", "今後の候補たち"),
    ],
)
def test_spare_cards_are_reported_and_left_out(heading):
    reading = read(f"4 {LEO}\n\n{heading}\n2 {MARU}")
    assert (reading.problems, reading.copies) == ([], {LEO: 4})
    assert reading.ignored[4] == f"2 {MARU}"


@pytest.mark.parametrize("game", ["holobeat", "fairy_tale", "gate_ruler", "grid_battle"])
def test_every_card_is_found_by_each_name_among_notes(game):
    cards = REGISTRY.get(game).definitions.cards.values()
    for form in (
        *("2 {english}", "{english} x2", "2 {name} ({english})", "2 {english} ({name})"),
        *("2《{name}》", "「{name}」×2", "2 {name} (ABC) 12", "2 [ABC:12] {english}"),
    ):
        lines = [form.format(name=c.name, english=c.english or c.name) for c in cards]
        reading = read("\n".join(lines), game)
        assert (reading.problems, reading.copies) == ([], {c.name: 2 for c in cards}), form
    for column in ("Card", "ID", "Set", "Number", "Rarity", "Colour", "Section", "Language"):
        assert read(f"Count,{column}\n2,{next(iter(cards)).name}", game).problems == []


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (f"4 {LEO} (Leomaru)", "deck.unreadable_line"),
        (f"4 {LEO} (HB01-002) [C]", "deck.unreadable_line"),
        ("4 レオまろ (HB01-002) [C]", "deck.unknown_card"),
        (f"4 {LEO} まろ", "deck.unknown_card"),
        (f"Count,Name\n#DIV/0!,{LEO}", "deck.unreadable_line"),
        ("Raiju Lea", "deck.unknown_card"),
        ("HB1:hb01-001-c-01*4,hb09-999-c-01*4", "deck.unknown_card"),
        ("https://decks.example/deck/12345", "deck.unreadable_line"),
    ],
)
def test_a_doubtful_entry_is_a_problem(text, rule):
    assert [problem.rule for problem in read(text).problems] == [rule]


def test_deck_check_takes_a_shipped_decks_name(cli):
    done = cli("deck", "check", "horobeat", "red-starter", "--json")
    assert (done.status, sum(done.lines[0]["cards"].values())) == (0, 50)
    assert "red-starter" in cli("deck", "check", "holobeat", "red-startr").err
