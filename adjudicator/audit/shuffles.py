"""Checks every shuffle, lot and reshuffle against the committed seed, with no rulebook code."""

from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.audit.report import Altered, Finding
from adjudicator.engine import shuffling
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.facts import Boundary, LotDrawn, Reshuffled, Rewound, Shuffled
from adjudicator.engine.shuffling import Redraw
from adjudicator.engine.table import Table
from adjudicator.record.codec import facts_of, seats_out
from adjudicator.record.match_log import MatchLog, is_step, shuffle_key_of, take_back_of

STACKED: Final = Finding(
    "shuffle_differs",
    "shuffle {number} is not what the committed seed gives",
    "シャッフル{number}が、確約されたシードから得られる結果と異なります",
)
RESTACKED: Final = Finding(
    "reshuffle_differs",
    "the judge's reshuffle is not what the committed seed gives",
    "ジャッジによる再シャッフルが、確約されたシードから得られる結果と異なります",
)
REROLLED: Final = Finding(
    "wrong_shuffle_count",
    "play is taken back to a shuffle count that it did not have there",
    "巻き戻し後のシャッフル回数が、その時点の回数と異なります",
)
EARLY: Final = Finding(
    "shuffled_before_joins",
    "cards are shuffled before every seat has joined",
    "すべての席が参加する前にシャッフルが行われています",
)
UNASKED: Final = Finding(
    "rewind_without_act",
    "play is taken back or reshuffled without a judge's act or every seat's consent",
    "ジャッジの裁定も全員の同意もなしに巻き戻しまたは再シャッフルが行われています",
)


class _Draws(NamedTuple):
    """All that, beside the key, fixes the shuffles and lots to come."""

    shuffles: int = 0
    redraws: tuple[Redraw, ...] = ()


class ShuffleChecker:
    """Follows a log's facts. Give it each entry before the match log gets it."""

    def __init__(self, match_log: MatchLog, definitions: Definitions) -> None:
        self._match_log = match_log
        self._table = Table(definitions.layout)
        # As they stood at the last boundary: now, and as of each step.
        self._at_boundary: _Draws | None = None
        self._at_boundary_by_step: dict[int, _Draws | None] = {}
        self._shuffles_by_step: dict[int, int] = {}

    def check(self, entry: pb.Entry) -> None:
        reshuffles = 0
        for fact in facts_of(entry):
            if isinstance(fact, Shuffled | LotDrawn):
                self._check_draw(entry, fact)
            elif isinstance(fact, Boundary):
                self._at_boundary = _Draws(self._table.shuffles, self._table.redraws)
            elif isinstance(fact, Rewound):
                self._check_rewind(entry, fact)
            elif isinstance(fact, Reshuffled):
                self._check_reshuffle(entry, fact, reshuffles)
                reshuffles += 1
            self._table.apply(fact)
        if is_step(entry):
            self._at_boundary_by_step[entry.step] = self._at_boundary
            self._shuffles_by_step[entry.step] = self._table.shuffles

    def _act_of(self, entry: pb.Entry) -> pb.Act:
        """A take-back that every seat has agreed to counts as a judge's rewind."""
        take_back = take_back_of(self._match_log.standing, entry)
        return pb.Act(rewind=take_back) if take_back else entry.act

    def _key(self, entry: pb.Entry) -> bytes:
        joins = self._match_log.joins | ({entry.seat: entry.join} if entry.HasField("join") else {})
        # Or the operator could deal before a seat has added its random bytes.
        if {*joins, *seats_out(entry.outcome.standing)} != set(self._match_log.seats):
            raise Altered(EARLY)
        return shuffle_key_of(self._match_log.opening, joins)

    def _check_draw(self, entry: pb.Entry, fact: Shuffled | LotDrawn) -> None:
        key, number, redraws = self._key(entry), self._table.shuffles, self._table.redraws
        if isinstance(fact, Shuffled):
            size = len(self._table.zones[fact.zone])
            fair = fact.order == shuffling.shuffle_order(key, redraws, number, size)
        else:
            key = shuffling.key_for(key, redraws, number)
            fair = fact.sides > 0 and fact.result == shuffling.lot(key, number, fact.sides)
        if not fair or fact.number != number:
            raise Altered(STACKED, number=number)

    def _check_rewind(self, entry: pb.Entry, fact: Rewound) -> None:
        """Any other count or redraws would let the operator choose among shuffles."""
        act = self._act_of(entry)
        if act.HasField("rewind"):
            then = self._at_boundary_by_step.get(act.rewind.step)
        elif act.HasField("correct") or act.HasField("release_hold"):
            # A match that was held as play began has no boundary yet.
            then = self._at_boundary or _Draws()
        else:
            raise Altered(UNASKED)
        if then is None or fact.shuffles != then.shuffles:
            raise Altered(REROLLED)
        kept, added = fact.redraws[: len(then.redraws)], fact.redraws[len(then.redraws) :]
        redraws = act.rewind.reshuffle and self._match_log.format.redraws_after_reshuffle
        if added and not redraws:
            raise Altered(UNASKED)
        if kept != then.redraws or (redraws and not self._are_due(entry, then.shuffles, added)):
            raise Altered(RESTACKED)

    def _are_due(self, entry: pb.Entry, at_boundary: int, added: tuple[Redraw, ...]) -> bool:
        """At most one for each shuffle that the rewind repeats, and then one for all later ones."""
        at_step = self._shuffles_by_step[self._act_of(entry).rewind.step]
        numbers = [redraw.number for redraw in added[:-1]]
        return (
            added[-1:] == (Redraw(entry.step, at_step),)
            and numbers == sorted(set(numbers) & set(range(at_boundary, at_step)))
            and all(
                step == entry.step and places and list(places) == sorted(set(places))
                for step, _, places in added[:-1]
            )
        )

    def _check_reshuffle(self, entry: pb.Entry, fact: Reshuffled, number: int) -> None:
        if not self._act_of(entry).rewind.reshuffle:
            raise Altered(UNASKED)
        key = shuffling.reshuffle_key(self._key(entry), entry.step)
        fair = fact.order == shuffling.permutation(key, number, len(fact.handles))
        if not fair or fact.number != number or len(set(fact.handles)) < len(fact.handles):
            raise Altered(RESTACKED)
