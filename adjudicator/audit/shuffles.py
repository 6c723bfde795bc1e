"""Checks every shuffle, lot and reshuffle against the committed seed, with no rulebook code."""

from typing import Final

from adjudicator import v1 as pb
from adjudicator.audit.report import Altered
from adjudicator.engine import shuffling
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.facts import Boundary, LotDrawn, Reshuffled, Rewound, Shuffled
from adjudicator.engine.table import Table
from adjudicator.engine.text import Text
from adjudicator.record.codec import facts_of
from adjudicator.record.match_log import MatchLog, is_step

STACKED: Final = Text(
    "shuffle {number} is not what the committed seed gives",
    "シャッフル{number}が、確約されたシードから得られる結果と異なります",
)
RESTACKED: Final = Text(
    "the judge's reshuffle is not what the committed seed gives",
    "ジャッジによる再シャッフルが、確約されたシードから得られる結果と異なります",
)
REROLLED: Final = Text(
    "play is taken back to a shuffle count that it did not have there",
    "巻き戻し後のシャッフル回数が、その時点の回数と異なります",
)
UNASKED: Final = Text(
    "play is taken back or reshuffled without a judge's act that says so",
    "ジャッジの裁定なしに巻き戻しまたは再シャッフルが行われています",
)


class ShuffleChecker:
    """Follows a log's facts. Give it each entry before the match log gets it."""

    def __init__(self, match_log: MatchLog, definitions: Definitions) -> None:
        self._match_log = match_log
        self._table = Table(definitions.layout)
        # The shuffle count at the last boundary: now, and as of each step.
        self._at_boundary: int | None = None
        self._at_boundary_by_step: dict[int, int | None] = {}

    def check(self, entry: pb.Entry) -> None:
        reshuffles = 0
        for fact in facts_of(entry):
            if isinstance(fact, Shuffled | LotDrawn):
                self._check_draw(entry, fact)
            elif isinstance(fact, Boundary):
                self._at_boundary = self._table.shuffles
            elif isinstance(fact, Rewound):
                self._check_rewind(entry.act, fact)
            elif isinstance(fact, Reshuffled):
                self._check_reshuffle(entry, fact, reshuffles)
                reshuffles += 1
            self._table.apply(fact)
        if is_step(entry):
            self._at_boundary_by_step[entry.step] = self._at_boundary

    def _key(self, entry: pb.Entry) -> bytes:
        joins = self._match_log.joins | ({entry.seat: entry.join} if entry.HasField("join") else {})
        seed = self._match_log.opening.seed
        return shuffling.shuffle_key(seed, joins["a"].random, joins["b"].random)

    def _check_draw(self, entry: pb.Entry, fact: Shuffled | LotDrawn) -> None:
        key, number = self._key(entry), self._table.shuffles
        if isinstance(fact, Shuffled):
            size = len(self._table.zones[fact.zone])
            fair = fact.order == shuffling.permutation(key, number, size)
        else:
            fair = fact.sides > 0 and fact.result == shuffling.lot(key, number, fact.sides)
        if not fair or fact.number != number:
            raise Altered(STACKED, number=number)

    def _check_rewind(self, act: pb.Act, fact: Rewound) -> None:
        """Any other count would let the operator choose among shuffles."""
        if act.HasField("rewind"):
            count = self._at_boundary_by_step.get(act.rewind.step)
        elif act.HasField("correct") or act.HasField("release_hold"):
            # A match that was held as play began has no boundary yet.
            count = self._at_boundary or 0
        else:
            raise Altered(UNASKED)
        if fact.shuffles != count:
            raise Altered(REROLLED)

    def _check_reshuffle(self, entry: pb.Entry, fact: Reshuffled, number: int) -> None:
        if not entry.act.rewind.reshuffle:
            raise Altered(UNASKED)
        key = shuffling.reshuffle_key(self._key(entry), entry.step)
        fair = fact.order == shuffling.permutation(key, number, len(fact.handles))
        if not fair or fact.number != number or len(set(fact.handles)) < len(fact.handles):
            raise Altered(RESTACKED)
