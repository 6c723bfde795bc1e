"""Rosters, as spreadsheets and people save them."""

import pytest

from adjudicator.sheets import reading
from adjudicator.sheets.reading import UnreadableSheet
from adjudicator.sheets.rosters import read_roster

PLAIN = 'Name,Deck\nさくら,"2 火の玉\n1 盾"\n"Kim, Min",knight\nJo,\n'
PLAYERS = [("さくら", "2 火の玉\n1 盾"), ("Kim, Min", "knight"), ("Jo", "")]


def read(text, encoding="utf-8"):
    return [(row.name, row.deck) for row in read_roster(text.encode(encoding))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_each_encoding_with_windows_line_ends(encoding):
    assert read(PLAIN.replace("\n", "\r\n"), encoding) == PLAYERS


@pytest.mark.parametrize(
    "text",
    [
        'Name;Deck\nさくら;"2 火の玉\n1 盾"\nKim, Min;knight\nJo;\n',
        'sep=|\nName|Deck\nさくら|"2 火の玉\n1 盾"\nKim, Min|knight\nJo\n',
        'Name\tDeck\nさくら\t"2 火の玉\n1 盾"\nKim, Min\tknight\nJo\t\n',
        'さくら,"2 火の玉\n1 盾"\n"Kim, Min",knight\nJo',
        f"Players,\n2026-12-29,\n,\n{PLAIN},\n,\n",
        PLAIN.replace("Jo,", "Name,Deck\nJo,"),
        'No.,デッキ名,デッキリスト,お名前(必須)\n1,炎,"2 火の玉\n1 盾", さくら\u3000\n'
        '2,,knight,"Kim,  Min"\n3,,,Jo\n4,,,\n5,,,\n',
    ],
    ids=["semicolons", "sep", "tabs", "no headings", "title", "pasted", "a form"],
)
def test_each_shape_gives_the_same_players(text):
    assert read(text) == PLAYERS


def test_a_name_in_two_columns_keeps_their_order():
    assert read("姓,名\n山田,花\n") == [("山田 花", "")]
    assert read("First name,Last name\nHana,Yamada\n") == [("Hana Yamada", "")]


def test_a_problem_has_the_row_that_the_spreadsheet_shows():
    roster = read_roster(f"{PLAIN}\n,wizard\nＪＯ,\n".encode())
    problems = {row.number: row.problem.en for row in roster if row.problem}
    assert problems == {
        6: "The row has no name.",
        7: "Row 4 has the same name. Make the two differ, or delete one.",
    }


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no players"),
        (b"Name,Deck\n", "no players"),
        (b"PK\x03\x04\x14\x00", "Save the sheet as CSV"),
        (b"1,Jo\n2,Kim\n", 'headed "Name"'),
        (b"Who,Deck\nJo,knight\n", 'headed "Name"'),
        (b"Name,Player\nJo,Kim\n", "Columns 1 and 2"),
        (b'Name,Deck\nJo,\nKim,"knight\nLee,wizard\n', "Row 3 has a quotation mark"),
        (b"Jo\n" * (reading.MAX_ROWS + 1), "more than 20000 rows"),
        (b"x" * (reading.MAX_BYTES + 1), "limit of 8 MiB"),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_used_is_told_why(data, cause):
    with pytest.raises(UnreadableSheet, match=cause):
        read_roster(data)
