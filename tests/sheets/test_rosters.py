"""Rosters, as spreadsheets and people save them."""

import pytest

from adjudicator.competition.entry_rules import MAX_PLAYERS
from adjudicator.sheets import reading
from adjudicator.sheets.reading import UnreadableSheet
from adjudicator.sheets.rosters import member_key, read_roster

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
        (b"Name\n" + b"Jo\n" * 2049, "2049 rows, and the limit is 2048"),
        (b"{\\rtf1\\ansi\nJo\\\nKim}", "rich text"),
        (b'<?xml version="1.0"?>\n<Workbook>\n</Workbook>', "XML"),
    ],
    ids=range(12),
)
def test_a_file_that_cannot_be_used_is_told_why(data, cause):
    with pytest.raises(UnreadableSheet, match=cause):
        read_roster(data)


def test_a_roster_may_fill_a_tournament_however_many_rows_of_its_form_are_left():
    players = "".join(f"{number},Player {number}\n" for number in range(MAX_PLAYERS))
    assert len(read(f"No.,Name\n{players}" + "1,\n" * 500)) == MAX_PLAYERS


@pytest.mark.parametrize("name", ["Renée", "Hélène", "Conceição", "O’Brien", "Élodie", "José"])
def test_a_western_code_page_is_not_taken_for_shift_jis(name):
    sheet = f"Name;Deck\r\n{name};knight\r\n"
    with pytest.raises(UnreadableSheet, match="CSV UTF-8"):
        read(sheet, "cp1252")
    assert read(sheet) == read(sheet, "utf-16") == [(name, "knight")]


def test_shift_jis_may_have_latin_letters_in_a_name():
    assert read("Name\nDJ太郎\n花\n", "cp932") == [("DJ太郎", ""), ("花", "")]


def test_a_member_id_outlasts_being_taken_for_a_number():
    spellings = ["001001", "1001", "1001.0", "1,001", "1.001", "1\xa0001", "１００１", "1,001.00"]
    assert {member_key(each) for each in spellings} == {"1001"}
    others = ["1001", "10010", "100.1", "A1001", "A01001", "10-01", "0", ""]
    assert len({member_key(each) for each in others}) == len(others)


@pytest.mark.parametrize("cell", ["-", "ー", "n/a", "#N/A", "#REF!", "なし", "None"])
def test_players_without_a_member_id_are_not_one_member(cell):
    roster = read_roster(f"Name,Member ID\nJo,{cell}\nKim,{cell}\n".encode())
    assert [(row.member_id, row.problem) for row in roster] == [("", None)] * 2


@pytest.mark.parametrize(
    ("row", "cause"),
    [("Kim,1.23457E+15,500", "rounded the member id to 1.23457E+15"), ("合計,,500", "totals")],
)
def test_what_a_spreadsheet_made_up_enters_nobody(row, cause):
    good, bad = read_roster(f"Name,Member ID,Fee\nJo,7,500\n{row}\n".encode())
    assert good.problem is None and cause in bad.problem.en
