"""What only the audit of a server's store can find."""

from typing import Final

from adjudicator.audit.report import Finding

CUT_SHORT: Final = Finding("log_cut_short", "the log is cut short", "記録が切り詰められています")
CUT_AFTER: Final = Finding(
    "log_cut_short",
    "altered after step {step}: the log is cut short",
    "ステップ{step}の後で改変:記録が切り詰められています",
)
MISFILED: Final = Finding(
    "store_rows_damaged",
    "altered: the entries are intact, but their rows in the store are damaged",
    "改変あり:エントリは無事ですが、それを保存している行が壊れています",
)
ROW_DAMAGED: Final = Finding(
    "index_row_damaged",
    "unverified: the match's row in the index is missing or damaged, so nothing shows that the "
    "log ends where it should; its {count} entries are intact",
    "未検証:索引にあるこの対戦の行が欠けているか壊れているため、記録の末尾が正しいか確認できません。"
    "{count}件のエントリは無事です",
)
NOT_AUDITED: Final = Finding(
    "not_audited",
    "unverified: the server lists this match, but could not audit it ({error})",
    "未検証:サーバーの一覧にある対戦ですが、監査できませんでした({error})",
)
