"""Reads pairings that an organiser made: a row for each table, with its one or two players."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import islice
from math import inf
from operator import itemgetter
from typing import Final

from adjudicator.engine.text import Text, loosely
from adjudicator.sheets.reading import Row, UnreadableSheet, heading_of, read_sheet
from adjudicator.sheets.writing import inert

_HEADINGS: Final = {
    "player": re.compile(
        r"((player|seat|name)[12ab]?(name)?|opponent|p[12])"
        r"|(プレ[イー]ヤー|選手|名前|氏名)名?[12ab]?|対戦相手|相手"
    ),
    "table": re.compile(r"table(no|number)?|(卓|テーブル)(番号?|no)?"),
}
_TABLE_NUMBER: Final = re.compile(r"([0-9]{1,9})(\.0*)?")
# What stands between two players, or in place of the second.
_NOBODY: Final = ("", "bye", "不戦勝", "ー", "vs", "v", "対")
MAX_PROBLEMS: Final = 20
# No player's name is so long, even with spaces and apostrophes added.
_LONGEST_NAME: Final = 512

EMPTY = Text("The file has no tables.", "対戦の組み合わせがありません。")
UNKNOWN = Text(
    "Row {row}: no player is registered as {name}.", "{row}行目:{name}は登録されていません。"
)
NAMESAKES = Text(
    "Row {row}: several players are called {name}, so give the player's id.",
    "{row}行目:{name}という名前のプレイヤーが複数います。IDで指定してください。",
)
NOT_A_TABLE = Text(
    "Row {row} must name two players, or one for a bye, after the table's number if it has one.",
    "{row}行目には、卓番号(省略可)に続けて、プレイヤーを2人(不戦勝は1人)書いてください。",
)


def read_pairings(data: bytes, names: Mapping[str, str]) -> list[list[str]]:
    """The ids of each table's players, by table number or else by row. May raise `UnreadableSheet`.

    `names` has the name of each registered player, by id. The file may give either.
    """
    ids = _ids_by_spelling(names)
    columns, rows = read_sheet(data, _HEADINGS, _has_two_players, ids)
    if not rows:
        raise UnreadableSheet(EMPTY)
    tables: list[tuple[float, list[str]]] = []
    problems: list[Text] = []
    for row in rows:
        if len(problems) >= MAX_PROBLEMS:
            break
        number, cells = _headed(row, columns) if columns else _unheaded(row, ids)
        named = (cell for cell in cells if _key(cell) in ids or heading_of(cell) not in _NOBODY)
        if len(typed := list(islice(named, 3))) not in (1, 2):
            problems.append(NOT_A_TABLE.fill(row=row.number))
            continue
        for cell in typed:
            if not ids.get(_key(cell)):
                problem = NAMESAKES if _key(cell) in ids else UNKNOWN
                problems.append(problem.fill(row=row.number, name=cell[:100]))
        tables.append((number, [ids.get(_key(cell), "") for cell in typed]))
    if problems:
        raise UnreadableSheet(Text(*map(" ".join, zip(*problems[:MAX_PROBLEMS], strict=True))))
    # A sheet is often sorted by name for the wall, and results are entered by table number.
    return [players for _, players in sorted(tables, key=itemgetter(0))]


def _ids_by_spelling(names: Mapping[str, str]) -> dict[str, str]:
    """A name that several players have stands for no id."""
    bearers = Counter(map(_key, names.values()))
    own = {each: each if bearers[_key(name)] == 1 else "" for each, name in names.items()}
    # Our own CSV puts an apostrophe before a name that would be taken for a formula.
    ids = {_key(inert(name)): own[each] for each, name in names.items()}
    ids |= {_key(name): own[each] for each, name in names.items()}
    return ids | {_key(each): each for each in names}


def _key(cell: str) -> str:
    return loosely(cell[:_LONGEST_NAME])


def _headed(row: Row, columns: Mapping[str, list[int]]) -> tuple[float, list[str]]:
    number = _table_number(row.cell(next(iter(columns.get("table", [])), None)))
    return number, [row.cell(each) for each in columns["player"]]


def _unheaded(row: Row, ids: Mapping[str, str]) -> tuple[float, list[str]]:
    number, cells = _table_number(row.cell(0)), [cell.strip() for cell in row.cells]
    if number < inf and (len(cells) > 2 or _key(cells[0]) not in ids):
        return number, [cell for cell in cells[1:] if cell]
    return inf, [cell for cell in cells if cell]


def _table_number(cell: str) -> float:
    """A row that has none, as a bye often doesn't, comes last."""
    found = _TABLE_NUMBER.fullmatch(_key(cell))
    return int(found[1]) if found else inf


def _has_two_players(columns: Mapping[str, list[int]]) -> bool:
    return len(columns.get("player", [])) == 2
