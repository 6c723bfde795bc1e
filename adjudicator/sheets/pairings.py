"""Reads pairings that an organiser made: a row for each table, with its one or two players."""

import re
from collections.abc import Mapping
from typing import Final

from adjudicator.engine.text import Text, loosely
from adjudicator.sheets.reading import Row, UnreadableSheet, heading_of, read_sheet
from adjudicator.sheets.writing import inert

_HEADINGS: Final = {
    "player": re.compile(
        r"((player|seat|name)[12ab]?(name)?|opponent|p[12])"
        r"|(プレ[イー]ヤー|選手|名前|氏名)名?[12ab]?|対戦相手|相手"
    ),
}
# What stands between two players, or in place of the second.
_NOBODY: Final = ("", "bye", "不戦勝", "ー", "vs", "v", "対")
MAX_PROBLEMS: Final = 20

EMPTY = Text("The file has no tables.", "対戦の組み合わせがありません。")
UNKNOWN = Text(
    "Row {row}: no player is registered as {name}.", "{row}行目:{name}は登録されていません。"
)
NOT_A_TABLE = Text(
    "Row {row} must name two players, or one for a bye, after the table's number if it has one.",
    "{row}行目には、卓番号(省略可)に続けて、プレイヤーを2人(不戦勝は1人)書いてください。",
)


def read_pairings(data: bytes, names: Mapping[str, str]) -> list[list[str]]:
    """The ids of each table's players, in the order of the rows. May raise `UnreadableSheet`.

    `names` has the name of each registered player, by id. The file may give either.
    """
    # Our own CSV puts an apostrophe before a name that would be taken for a formula.
    ids = {loosely(inert(name)): each for each, name in names.items()}
    ids |= {loosely(name): each for each, name in names.items()} | {loosely(e): e for e in names}
    columns, rows = read_sheet(data, _HEADINGS, _has_two_players, ids)
    if not rows:
        raise UnreadableSheet(EMPTY)
    tables: list[list[str]] = []
    problems: list[Text] = []
    for row in rows:
        cells = [row.cell(each) for each in columns["player"]] if columns else _unheaded(row, ids)
        typed = [cell for cell in cells if loosely(cell) in ids or heading_of(cell) not in _NOBODY]
        if len(typed) not in (1, 2):
            problems.append(NOT_A_TABLE.fill(row=row.number))
        elif strangers := [cell for cell in typed if loosely(cell) not in ids]:
            problems += (UNKNOWN.fill(row=row.number, name=cell[:100]) for cell in strangers)
        else:
            tables.append([ids[loosely(cell)] for cell in typed])
    if problems:
        raise UnreadableSheet(Text(*map(" ".join, zip(*problems[:MAX_PROBLEMS], strict=True))))
    return tables


def _unheaded(row: Row, ids: Mapping[str, str]) -> list[str]:
    first = loosely(row.cell(0))
    numbered = first.isdecimal() and (len(row.cells) > 2 or first not in ids)
    return [cell.strip() for cell in row.cells[numbered:]]


def _has_two_players(columns: Mapping[str, list[int]]) -> bool:
    return len(columns.get("player", [])) == 2
