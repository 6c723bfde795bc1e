"""Checks a log, entry by entry: its seal, its request and its shuffles, and then its ruling."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Final

from google.protobuf.message import DecodeError

from adjudicator import v1 as pb
from adjudicator.audit import chain
from adjudicator.audit.report import Altered, Audit, Finding
from adjudicator.audit.shuffles import ShuffleChecker
from adjudicator.engine.legality import check_pick_count
from adjudicator.engine.rulebook import Rulebook
from adjudicator.record import bundle, codec, private_parts
from adjudicator.record.card_limits import check_in_format
from adjudicator.record.decks import deck_message
from adjudicator.record.match_log import Link, MatchLog, is_accepted_move, is_step
from adjudicator.referee import clocks
from adjudicator.referee.orders import MAX_IN_A_ROW
from adjudicator.referee.referee import Referee
from adjudicator.referee.rulebook_cache import RulebookCache

EMPTY: Final = Finding("log_empty", "the log is empty", "記録が空です")
NO_OPENING: Final = Finding(
    "no_opening",
    "the log does not begin by creating this match",
    "記録がこの対戦の作成から始まっていません",
)
NOT_PINNED: Final = Finding(
    "definitions_changed",
    "the cards and rules are not those that the match pinned",
    "カードとルールが、対戦作成時に固定されたものと異なります",
)
NONSENSE: Final = Finding(
    "entry_unreadable", "an entry makes no sense ({error})", "エントリを解釈できません({error})"
)
MISREAD_DECK: Final = Finding(
    "deck_misread",
    "the deck logged for seat {seat} is not what its list says",
    "{seat}のデッキとして記録された内容が、デッキリストと異なります",
)
ILLEGAL_DECK: Final = Finding(
    "deck_illegal",
    "seat {seat} was let in with an illegal deck",
    "{seat}が不正なデッキで参加しています",
)
UNREGISTERED_DECK: Final = Finding(
    "deck_not_registered",
    "seat {seat} was let in with a deck other than its registered one",
    "{seat}が登録と異なるデッキで参加しています",
)
OVERDUE: Final = Finding(
    "accepted_late",
    "an input was accepted although a clock had run out before it arrived",
    "時間切れの後に届いた入力が受理されています",
)
UNORDERED: Final = Finding(
    "order_not_followed",
    "a move was made for seat {seat} that does not follow from its standing orders",
    "{seat}の自動指示からは導かれない行動が、代わりに行われています",
)
ORDER_LEFT_OUT: Final = Finding(
    "order_not_followed",
    "the standing orders of seat {seat} called for a move here, and it was left out or made late",
    "{seat}の自動指示による行動がここで行われるはずですが、省かれているか遅れています",
)
MISRULED: Final = Finding(
    "outcome_differs",
    "the logged outcome is not what the rules give",
    "記録された結果が、ルールによる結果と異なります",
)
# Orders make no move in a full log. A copy that withholds private parts can't tell just when that
# is, but a log is far from full while it is below both of these.
SURE_ROOM_ENTRIES: Final = bundle.MAX_ENTRIES // 2
SURE_ROOM_BYTES: Final = bundle.MAX_BYTES // 4
# Yields the entries that it is given, and may show how far the audit has got.
Track = Callable[[Sequence[bytes]], Iterable[bytes]]


def audit(
    match_id: str,
    stored: Sequence[bytes],
    fetch_definitions: Callable[[bytes], bytes],
    public_keys: Mapping[str, bytes],
    rulebook_cache: RulebookCache,
    *,
    rulings: bool = True,
    may_withhold: bool = False,
    track: Track = iter,
) -> Audit:
    """Whatever the log holds, the answer is a verdict. Without `rulings` no game code is run.

    `may_withhold` is for a copy of the log, which may leave out private parts.
    """
    found, auditor = Audit(), None
    if not stored:
        return found.altered_at(1, EMPTY)
    try:
        first = Link.read(stored[0])
        match_log = MatchLog.for_stored(first)
    except KeyError:
        return found.altered_at(1, chain.FORMAT.fill(version=first.sealed.format_version))
    except (DecodeError, TypeError):
        return found.altered_at(1, NO_OPENING)
    if not match_id or match_log.match_id != match_id:
        return found.altered_at(1, NO_OPENING)
    # Outside the net below: a store that can't be reached is no finding about the log.
    definitions = fetch_definitions(match_log.opening.definitions_hash)
    for data in track(stored):
        step = found.steps + 1
        try:
            link = Link.read(data)
            if 0 < link.entry.step == found.steps and not is_step(link.entry):
                step = found.steps
            chain.check_seal(match_log, link, public_keys, may_withhold=may_withhold)
            withheld = private_parts.is_withheld(link.entry, link.sealed)
            check_pick_count(len(link.entry.submission.move.picks))
            chain.check_request(match_log, link.entry, withheld=withheld)
            # Only now, so that nothing is made of definitions that no signature vouches for.
            auditor = auditor or _Auditor(match_log, definitions, rulebook_cache)
            auditor.shuffles.check(link.entry)
            if rulings and found.verdict == pb.VERDICT_SOUND:
                auditor.check_ruling(link.entry, found)
                auditor.note(link.entry, withheld=withheld)
            match_log.add(link)
        except Altered as altered:
            return found.altered_at(step, altered.cause)
        except Exception as error:
            # Whoever holds the key can sign anything, so no list of exceptions would be whole.
            said = f"{type(error).__name__}: {error}"[:200]
            return found.altered_at(step, NONSENSE.fill(error=said))
        _count(found, match_log, link.entry)
        if withheld:
            found.withheld.setdefault(link.entry.seat, []).append(step)
    return found


def _count(found: Audit, match_log: MatchLog, entry: pb.Entry) -> None:
    found.moves, found.steps, found.entries = match_log.moves, match_log.step, len(match_log.stored)
    if entry.judge:
        kind, reason = entry.act.WhichOneof("kind") or "look", entry.act.reason
        found.acts.append(
            pb.AuditedAct(step=entry.step, judge=entry.judge, kind=kind, reason=reason)
        )


@lru_cache(maxsize=256)
def _read_deck(rulebook: Rulebook, deck_list: bytes, limits: bytes) -> tuple[pb.Deck, bool]:
    """Remembered, since a tournament's player brings one list to every match."""
    reading = check_in_format(rulebook, deck_list, pb.CardLimits.FromString(limits))
    return deck_message(reading.deck), not reading.problems


class _Auditor:
    def __init__(self, match_log: MatchLog, data: bytes, rulebook_cache: RulebookCache) -> None:
        opening = match_log.opening
        if sha256(data).digest() != opening.definitions_hash:
            raise Altered(NOT_PINNED)
        self.playable = rulebook_cache.pinned(opening.definitions_hash, lambda _: data)
        self.rulebook, definitions = self.playable.rulebook, self.playable.pinned.definitions
        if (definitions.id, definitions.edition) != (opening.rulebook, opening.edition):
            raise Altered(NOT_PINNED)
        self.match_log = match_log
        self.shuffles = ShuffleChecker(match_log, definitions)
        self.referee = Referee(match_log, definitions, self.rulebook)
        self._last_time = 0
        # The most moves in a row that orders can have made: any withheld one may be an order's.
        self._most_ordered = 0

    def note(self, entry: pb.Entry, *, withheld: bool) -> None:
        self._last_time = entry.time
        if is_accepted_move(entry):
            by_order = withheld or entry.submission.by_order
            self._most_ordered = self._most_ordered + 1 if by_order else 0

    def check_ruling(self, entry: pb.Entry, found: Audit) -> None:
        """A difference proves tampering only under the code that ruled the entry."""
        code = entry.code if entry.HasField("code") else self.match_log.code
        cause = self._deck_problem(entry) or self._lateness(entry)
        cause = cause or self._unordered(entry) or self._difference(entry)
        if cause is None:
            return
        if self.rulebook is not None and code.digest == self.rulebook.code.digest:
            raise Altered(cause)
        found.unverified_from(
            entry.step, code, self.match_log.opening.rulebook, self.playable.problem
        )

    def _deck_problem(self, entry: pb.Entry) -> Finding | None:
        registered, join = self.match_log.opening.decks, entry.join
        decks = dict(entry.opening.decks)
        if entry.HasField("join"):
            needed = self.referee.definitions.deck_sections and entry.seat not in registered
            if needed or join.deck_list or join.HasField("deck"):
                if entry.seat in registered and join.deck != registered[entry.seat].deck:
                    return UNREGISTERED_DECK.fill(seat=entry.seat)
                decks[entry.seat] = join
        for seat, brought in sorted(decks.items()):
            try:
                limits = self.match_log.opening.card_limits.SerializeToString(deterministic=True)
                deck, is_legal = _read_deck(self.referee.code(), brought.deck_list, limits)
            except Exception:
                return MISREAD_DECK.fill(seat=seat)
            if deck != brought.deck:
                return MISREAD_DECK.fill(seat=seat)
            if not is_legal:
                return ILLEGAL_DECK.fill(seat=seat)
        return None

    def _lateness(self, entry: pb.Entry) -> Finding | None:
        """The server enters down time and time-outs before any request that arrives after them."""
        due, _ = clocks.next_due(self.match_log.standing)
        requested = is_step(entry) and (entry.seat or entry.judge)
        return OVERDUE if requested and 0 < due <= entry.time else None

    def _unordered(self, entry: pb.Entry) -> Finding | None:
        sent, ordered = entry.submission, self.referee.orders.next_move()
        if not sent.by_order:
            if ordered and self._is_within_limits_of_orders():
                return ORDER_LEFT_OUT.fill(seat=ordered.seat)
            return None
        if ordered:
            due = pb.Entry.Submission(
                decision_id=self.match_log.standing.decision.id, by_order=ordered.order
            )
            codec.write_move(due.move, ordered.move)
            if (entry.seat, sent) == (ordered.seat, due):
                on_time = entry.time == self._last_time
                return None if on_time else ORDER_LEFT_OUT.fill(seat=entry.seat)
        return UNORDERED.fill(seat=entry.seat)

    def _is_within_limits_of_orders(self) -> bool:
        return (
            self._most_ordered < MAX_IN_A_ROW
            and len(self.match_log.stored) < SURE_ROOM_ENTRIES
            and self.match_log.size < SURE_ROOM_BYTES
        )

    def _difference(self, entry: pb.Entry) -> Finding | None:
        return None if self.referee.follow(entry) else MISRULED
