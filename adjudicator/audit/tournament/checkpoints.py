"""Holds checkpoints against a tournament's log. A player's shows a log that was signed afresh."""

from collections.abc import Mapping, Sequence
from typing import Final

from adjudicator.audit.report import Finding
from adjudicator.audit.tournament.log import LogCheck
from adjudicator.audit.tournament.report import Place, Report
from adjudicator.engine.errors import InvalidInput
from adjudicator.record.signed_notes import Checkpoint, read_checkpoint
from adjudicator.record.tournament_log import origin_of

NOT_THE_HEAD: Final = Finding(
    "checkpoint_wrong",
    "the archive's checkpoint is missing, is not signed with this key, or is not its log's head",
    "アーカイブのチェックポイントがないか、この鍵で署名されていないか、記録の末尾と一致しません",
)
CUT: Final = Finding(
    "log_cut_short",
    "the log is cut short: it has {size} entries, and the checkpoint in {source} covers {covered} "
    "(if the tournament went on after this export, export it again)",
    "記録が切り詰められています。エントリは{size}件ですが、{source}のチェックポイントは{covered}件を"
    "対象としています(書き出しの後も大会が続いた場合は、書き出し直してください)",
)
RESIGNED: Final = Finding(
    "log_resigned",
    "the log was re-signed: it disagrees with the checkpoint in {source}, "
    "so an entry from {first} to {last} was changed",
    "記録が署名し直されています。{source}のチェックポイントと一致せず、"
    "エントリ{first}から{last}までのいずれかが変更されています",
)
UNSIGNED: Final = Finding(
    "checkpoint_unsigned",
    "unproven: a checkpoint in {source} is not signed with this key",
    "未証明:{source}のチェックポイントは、この鍵で署名されていません",
)
NONE_OF_ITS_OWN: Final = Finding(
    "no_checkpoints",
    "unproven: {source} has no checkpoint of this tournament",
    "未証明:{source}にこの大会のチェックポイントがありません",
)


def check_head(note: bytes, log: LogCheck, keys: Mapping[str, bytes], report: Report) -> None:
    """The archive's own checkpoint."""
    size = len(log.tree)
    if _read(note, keys) != Checkpoint(origin_of(log.id), size, log.tree.root(size)):
        report.fail(Place(entry=size), NOT_THE_HEAD)


def check_kept(
    kept: Mapping[str, Sequence[bytes]], log: LogCheck, keys: Mapping[str, bytes], report: Report
) -> int:
    """`kept` has notes by where they came from. Returns how many agree with the log."""
    own: dict[Checkpoint, str] = {}
    for source, notes in kept.items():
        read = [_read(note, keys) for note in notes]
        heads = [head for head in read if head and head.origin == origin_of(log.id)]
        own |= dict.fromkeys(heads, source)
        if None in read or not heads:
            doubt = UNSIGNED if None in read else NONE_OF_ITS_OWN
            report.fail(Place(), doubt.fill(source=source), "unproven")
    size = len(log.tree)
    agreeing = {head for head in own if head.size <= size and head.root == log.tree.root(head.size)}
    # The earliest is the cause, since a changed entry changes every later root.
    if head := min(own.keys() - agreeing, key=lambda head: head.size, default=None):
        if head.size > size:
            cut = CUT.fill(size=size, covered=head.size, source=own[head])
            report.fail(Place(entry=size + 1), cut)
        else:
            proven = max((each.size for each in agreeing if each.size < head.size), default=0)
            resigned = RESIGNED.fill(first=proven + 1, last=head.size, source=own[head])
            report.fail(log.place(head.size), resigned)
    return len(agreeing)


def _read(note: bytes, keys: Mapping[str, bytes]) -> Checkpoint | None:
    try:
        return read_checkpoint(note, keys.values())
    except InvalidInput:
        return None
