"""Reads a roster: a row for each player, with a name and perhaps a deck."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.decklists.charset import decode
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.text import Text, loosely
from adjudicator.sheets.reading import Row, UnreadableSheet, heading_of, read_sheet

_HEADINGS: Final = {
    kind: re.compile(pattern)
    for kind, pattern in {
        "name": r"(player|participant|entrant|full|display|your)?s?names?|players?|participants?"
        r"|お?(名前|なまえ)|氏名|(プレ[イー]ヤー|参加者|選手)(名|ネーム|氏名)?",
        "nickname": r"nick(name)?|handle|username|ニックネーム|ハンドル(ネーム|名)?|hn",
        "member_id": r"member(ship)?(id|no|number)|playerid|(会員|プレ[イー]ヤー)(番号|id|no)",
        "first": r"(first|given|fore)name|名",
        "last": r"(last|family|sur)name|姓|名字|苗字",
        "deck": r"(your)?deck(s|list|code|link|url|file)?|list"
        r"|(使用)?デッキ(リスト|レシピ|コード|url|リンク|ファイル|内容)?",
        # What a player calls the deck, unless the sheet has nothing else about it.
        "deck_name": r"deckname|(使用)?デッキ名",
    }.items()
}
_FILE_NAME: Final = re.compile(r"\.[a-z]{2,4}$", re.IGNORECASE)
# A whole number as a spreadsheet may write it again: 1001 for 001001, or 1,001, or 1001.0.
_NUMBER: Final = re.compile(r"([0-9]+|[0-9]{1,3}(?:[,.][0-9]{3})+)(?:[,.]00?)?")
_ROUNDED: Final = re.compile(r"[0-9][,.][0-9]+e\+[0-9]+")
# What a form's user, or a formula that found nothing, leaves in place of a member id.
_NO_MEMBER_ID: Final = re.compile(r"[\Wー]*|#?n/a|#[a-z/0]+[!?]|none|nan|なし|無し?|未登録|不明")
_TOTALS: Final = ("total", "totals", "合計")
ROW_RULE: Final = "roster.row"
# As many as a tournament has players.
MAX_ROWS: Final = 2_048
MAX_MENDED_BYTES: Final = 8 << 10
MAX_MENDED_NAME: Final = 256

EMPTY = Text("The roster has no players.", "名簿にプレイヤーがいません。")
TOO_MANY = Text(
    "The roster has {rows} rows, and the limit is {limit}.",
    "名簿が{rows}行あります。上限は{limit}行です。",
)
NO_HEADINGS = Text(
    'No column is headed "Name". Put a row above the players that has "Name" and "Deck".',
    "「名前」という見出しの列がありません。プレイヤーの上の行に「名前」「デッキ」と書いてください。",
)
TWO_COLUMNS = Text(
    "Columns {one} and {other} could both hold the {what}. Give one of them another heading.",
    "{one}列目と{other}列目のどちらが{what}か分かりません。一方の見出しを変えてください。",
)
NAMES, DECKS = Text("names", "名前"), Text("decks", "デッキ")
NO_FILE = Text("The deck's file {name} was not found.", "デッキのファイル{name}が見つかりません。")
NO_NAME = Text("The row has no name.", "名前がありません。")
ROUNDED = Text(
    "The spreadsheet has rounded the member id to {id}. Format its column as text, and enter it "
    "again.",
    "会員番号が表計算ソフトで{id}に丸められています。列の書式を文字列にして、入力し直してください。",
)
TOTAL = Text(
    "This looks like a row of totals. Delete it, or register a player of that name singly.",
    "合計の行のようです。削除するか、この名前のプレイヤーであれば個別に登録してください。",
)
SAME_MEMBER = Text("Row {row} has the same member id.", "{row}行目に同じ会員番号があります。")
SAME_NAME = Text(
    "Row {row} has the same name. Make the two differ, or delete one.",
    "{row}行目に同じ名前があります。区別できる名前にするか、一方を削除してください。",
)


class RosterRow(NamedTuple):
    number: int
    name: str
    # The cell as it stands: a deck list, a code, a link, or the name of a file or a shipped deck.
    deck: str
    member_id: str
    # Why the row can't be registered, whatever its deck.
    problem: Text | None = None


class RosterRequest(NamedTuple):
    rows: list[pb.RosterRow]
    # The rows that need not be sent, each with its problem.
    refused: list[pb.ImportRosterResponse.Row]


def requested_rows(
    roster: Iterable[RosterRow], find_file: Callable[[str], bytes | None]
) -> RosterRequest:
    """A roster as the service takes it. `find_file` gives a deck's file by name, if it has one."""
    request = RosterRequest([], [])
    for number, name, cell, member_id, problem in roster:
        # A list has several lines, and a link is read as text.
        may_be_file = 0 < len(cell) <= 255 and cell.isprintable() and "://" not in cell
        deck = find_file(cell) if may_be_file else None
        if deck is None and may_be_file and _FILE_NAME.search(cell):
            problem = problem or NO_FILE.fill(name=cell)
        listed = pb.DeckList(data=cell.encode() if deck is None else deck) if cell else None
        row = pb.RosterRow(row=number, name=name, member_id=member_id, deck=listed)
        if problem:
            found = pb.DeckProblem(rule=ROW_RULE, message=pb.Text(en=problem.en, ja=problem.ja))
            refused = pb.ImportRosterResponse.Row(row=number, name=name, problems=[found])
            refused.as_read.CopyFrom(for_mending(row))
            request.refused.append(refused)
        else:
            request.rows.append(row)
    return request


def for_mending(row: pb.RosterRow) -> pb.RosterRow:
    """The row with its deck as text, which a person can edit."""
    name, member_id = row.name[:MAX_MENDED_NAME], row.member_id[:MAX_MENDED_NAME]
    shown = pb.RosterRow(row=row.row, name=name, member_id=member_id)
    if 0 < len(row.deck.data) <= MAX_MENDED_BYTES:
        with suppress(InvalidInput):
            shown.deck.text = decode(row.deck.data)
    return shown


def member_key(member_id: str) -> str:
    """The same for a member id before and after a spreadsheet has taken it for a number."""
    key = loosely(member_id)
    if number := _NUMBER.fullmatch(key):
        return re.sub("[,.]", "", number[1]).lstrip("0") or "0"
    return key


def check_size(rows: int) -> None:
    if rows > MAX_ROWS:
        raise UnreadableSheet(TOO_MANY.fill(rows=rows, limit=MAX_ROWS))


def read_roster(data: bytes) -> list[RosterRow]:
    """May raise `UnreadableSheet`. A sheet with no headings has the names, and then the decks."""
    columns, rows = read_sheet(data, _HEADINGS, _has_names)
    if not rows:
        raise UnreadableSheet(EMPTY)
    if not columns:
        if not _names_come_first(rows):
            raise UnreadableSheet(NO_HEADINGS)
        columns = {"name": [0], "deck": [1]}
    name_columns = _name_columns(columns)
    deck_column = _only(columns.get("deck") or columns.get("deck_name", []), DECKS)
    member_column = next(iter(columns.get("member_id", [])), None)
    first_with: dict[tuple[str, str], RosterRow] = {}
    roster = []
    for row in rows:
        name, member_id = _name_in(row, name_columns), row.cell(member_column)
        name_key, member = loosely(name[:MAX_MENDED_NAME]), member_key(member_id[:MAX_MENDED_NAME])
        if _NO_MEMBER_ID.fullmatch(member):
            member_id = ""
        read = RosterRow(row.number, name, row.cell(deck_column), member_id)
        first = first_with.setdefault(("member", member) if member_id else ("name", name_key), read)
        problem = None
        if not name_key:
            # A form has its row numbers or tick boxes filled in before anyone signs up.
            if not (read.deck or _has_words(row)):
                continue
            problem = NO_NAME
        elif _ROUNDED.fullmatch(member):
            problem = ROUNDED.fill(id=member_id[:MAX_MENDED_NAME])
        elif row is rows[-1] and name_key in _TOTALS and not read.deck:
            problem = TOTAL
        elif first is not read:
            problem = (SAME_MEMBER if member_id else SAME_NAME).fill(row=first.number)
        roster.append(read._replace(problem=problem))
    check_size(len(roster))
    return roster


def _has_names(columns: Mapping[str, list[int]]) -> bool:
    return "name" in columns or "nickname" in columns or {"first", "last"} <= columns.keys()


def _names_come_first(rows: list[Row]) -> bool:
    """Row numbers, a third column or other headings leave it open which column is which."""
    return (
        all(len(row.cells) <= 2 for row in rows)
        and not all(row.cell(0).isdecimal() for row in rows)
        and not any(_HEADINGS["deck"].fullmatch(heading_of(cell)) for cell in rows[0].cells)
    )


def _name_columns(columns: Mapping[str, list[int]]) -> list[int | None]:
    if "name" not in columns and {"first", "last"} <= columns.keys():
        return [*sorted(columns["first"][:1] + columns["last"][:1])]
    return [_only(columns.get("name") or columns["nickname"], NAMES)]


def _only(places: list[int], what: Text) -> int | None:
    if len(places) > 1:
        raise UnreadableSheet(TWO_COLUMNS.fill(one=places[0] + 1, other=places[1] + 1, what=what))
    return places[0] if places else None


def _name_in(row: Row, columns: list[int | None]) -> str:
    return " ".join(word for column in columns for word in row.cell(column).split())


def _has_words(row: Row) -> bool:
    return any(letter.isalpha() for cell in row.cells if cell != "FALSE" for letter in cell)
