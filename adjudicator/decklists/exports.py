"""What deck builders and registration sheets write besides lines of cards."""

import re
from collections.abc import Callable
from typing import Final
from urllib.parse import unquote

from adjudicator.decklists.counts import MAX_LINE
from adjudicator.decklists.rows import Row, tidy

LINK: Final = re.compile(r"<?https?://[^\s>]++>?$")
_MONTH: Final = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_WEEKDAY: Final = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
DATE: Final = re.compile(
    rf"(?i)(?:\b{_WEEKDAY},? )?"
    r"(?:(?:\d{4}|令和\d\d?) ?[-/.年] ?\d\d?(?: ?[-/.月] ?\d\d?日?|月)?|\d\d?[-/.]\d\d?[-/.]\d{4}"
    rf"|\d\d?月\d\d?日|\b\d\d?[ -]{_MONTH}[ -]\d{{4}}|\b{_MONTH} \d\d?(?:st|nd|rd|th)?,? \d{{4}})"
    rf"(?: ?\((?:[月火水木金土日](?:曜日?)?|{_WEEKDAY})\))?|T?\d\d?:\d\d(?::\d\d)?"
)

# The labels of a sheet's fields, and of the header lines of Arena, XMage and Forge.
_LABEL: Final = (
    r"(?:(?:deck|player|first|last|event|tournament|team|store|shop|judge|member(?:ship)?|entry"
    r"|table|seat|round|registration|submission|account|dci)"
    r"(?:'s)? ?(?:name|id|no\.?|number|date|type|#)"
    r"|name|player|event|tournament|team|store|shop|judge|table|seat|round|date(?: of birth)?"
    r"|registered|submitted|created|updated|exported|signature|signed|venue|location|format|age"
    r"|author|designer|title|description|comments?|notes?|tags|e-?mail|phone|tel|url|link|source"
    r"|[一-鿿ァ-ー]{0,8}(?:日時?|日付|年月日|時刻)"
    r"|(?:デッキ|プレイヤー|プレーヤー|選手|大会|イベント|チーム|店舗|ショップ|会員|参加者|受付|登録"
    r"|エントリー|テーブル|座席|卓|電話)(?:名|ネーム|番号|id|no\.?)"
    r"|プレイヤー|大会|店舗|会場|氏名|お?名前|ふりがな|フリガナ|ニックネーム|ハンドルネーム|年齢|署名"
    r"|作成者|フォーマット|レギュレーション|備考|メモ)"
)
_FIELD: Final = re.compile(
    rf"(?i)[-*・■【\[ ]{{0,4}}{_LABEL}(?:(?:\*\*)? ?[:=】\]]|(?<=[ぁ-鿿])(?<!日) )"
    r"|(?-i:Name .)|about$|layout (?:main|sideboard):"
    r"|\[(?:metadata|general|avatar|planes|schemes|conspiracy|dungeon|attractions)\]$"
)
_FIELD_CELL: Final = re.compile(rf"(?i){_LABEL}")
# A format's tag and version, and perhaps a title. `|` parts the deck from its spare cards.
_CODE: Final = re.compile(r"[A-Za-z]{1,8}\d{1,2}(?::|\|[^|]*\|)(?P<cards>\S.*)")


def is_field(row: Row) -> bool:
    """Whether the row is about the deck or its player: a labelled field, a date or a link."""
    filled = [cell for cell in row.cells if cell]
    if _FIELD.match(row.text) or LINK.match(row.text):
        return True
    if len(filled) > 1 and _FIELD_CELL.fullmatch(filled[0]):
        # `Name,Cost` is a header row, and so is read as one.
        return filled[0].casefold() not in ("name", "名前") or not filled[1].isascii()
    text = " ".join(filled)
    if len(text) > MAX_LINE or not DATE.search(text):
        return False
    rest = DATE.sub("", text).strip(" ,:;()[]【】-~")
    return not rest or bool(_FIELD_CELL.fullmatch(rest))


def code_rows(row: Row, has_number: Callable[[str], bool]) -> list[Row]:
    """A row for each entry of a deck code, or of a link that holds one. Empty for other rows."""
    text = row.text
    if LINK.match(text):
        parts = map(unquote, re.split(r"[#?&=/]", text.strip("<>")))
        text = tidy(next(filter(_CODE.fullmatch, parts), ""))
    if not (code := _CODE.fullmatch(text)) or not has_number(code["cards"]):
        return []
    deck, _, spares = code["cards"].partition("|")
    entries = [entry.strip() for entry in deck.split(",")]
    entries += [f"Sideboard: {spares}"] if spares else []
    return [Row(row.line, entry, [entry]) for entry in entries if entry]
