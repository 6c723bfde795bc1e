"""Swiss pairing, as a matching of the greatest weight. docs/record.md specifies the weights."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from hashlib import sha256
from typing import Final, NamedTuple, TypeAlias

from adjudicator.engine.shuffling import framed

# Two players, or one who has the bye.
Seating: TypeAlias = tuple[str, ...]

LOT_BYTES: Final = 4


class Entrant(NamedTuple):
    """A player who is to be paired in a round."""

    id: str
    points: int = 0
    opponents: Collection[str] = ()
    had_bye: bool = False


def pair(entrants: Iterable[Entrant], key: bytes) -> list[Seating]:
    """The round's tables, best first, with any bye last. `key` is the round's chance."""
    # It brings numpy, which would slow the start of every server.
    import rustworkx

    weights = Weights(entrants, key)
    ranked = weights.ranked
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    # The node after the last player stands for the bye.
    graph.add_nodes_from(range(len(ranked) + 1))
    graph.add_edges_from(weights.edges())
    matched = rustworkx.max_weight_matching(graph, weight_fn=int)
    tables = sorted(map(sorted, matched), key=lambda places: (len(ranked) in places, places))
    return [tuple(ranked[place].id for place in each if place < len(ranked)) for each in tables]


def has_greatest_weight(entrants: Iterable[Entrant], key: bytes, tables: Sequence[Seating]) -> bool:
    """Whether these tables seat everyone once, and weigh as much as any pairing could."""
    weights = Weights(entrants, key)
    places = {entrant.id: place for place, entrant in enumerate(weights.ranked)}
    if sorted(player for table in tables for player in table) != sorted(places):
        return False
    by_edge = {(one, other): weight for one, other, weight in weights.edges()}

    def total(seatings: Sequence[Seating]) -> int:
        # The place after the last is the bye, which a table of two leaves unused.
        ends = ([*sorted(places[player] for player in each), len(places)] for each in seatings)
        return sum(by_edge.get((each[0], each[1]), 0) for each in ends if len(each) in (2, 3))

    return total(tables) == total(pair(weights.ranked, key))


def is_in_order(entrants: Iterable[Entrant], key: bytes, tables: Sequence[Seating]) -> bool:
    """Whether these tables, and the two players at each, come in the order that `pair` gives."""
    places = {entrant.id: place for place, entrant in enumerate(Weights(entrants, key).ranked)}
    seated = [[places[player] for player in table] for table in tables]
    return seated == sorted(map(sorted, seated), key=lambda table: (len(table) == 1, table))


class Weights:
    """Each kind of cost outweighs all the costs of the kinds below it, over a whole round."""

    def __init__(self, entrants: Iterable[Entrant], key: bytes) -> None:
        self._key = key
        self.ranked = sorted(entrants, key=lambda each: (-each.points, self._draw(each.id)))
        points = [each.points for each in self.ranked] or [0]
        self._lowest, spread = points[-1], points[0] - points[-1]
        tables = (len(self.ranked) + 1) // 2
        self._gap_cost = tables << 8 * LOT_BYTES
        self._bye_cost = (tables * spread**2 + 1) * self._gap_cost
        self._repeat_cost = (spread + 1) * self._bye_cost
        # So much that a matching which seats everyone outweighs any that doesn't.
        self._table_weight = 2 * tables * self._repeat_cost
        self.reach = _reach(max((len(set(each.opponents)) for each in self.ranked), default=0))

    def edges(self) -> list[tuple[int, int, int]]:
        """Two places in `ranked`, and their weight. The place after the last is the bye."""
        return [(one, other, self._table_weight - cost) for one, other, cost in self._costs()]

    def _costs(self) -> Iterator[tuple[int, int, int]]:
        ranked = self.ranked
        for place, one in enumerate(ranked):
            for other_place in range(place + 1, min(place + 1 + self.reach, len(ranked))):
                other = ranked[other_place]
                cost = self._repeat_cost * (other.id in one.opponents)
                cost += self._gap_cost * (one.points - other.points) ** 2
                yield place, other_place, cost + self._lot(one.id, other.id)
            if len(ranked) % 2:
                cost = self._repeat_cost * one.had_bye
                cost += self._bye_cost * (one.points - self._lowest)
                yield place, len(ranked), cost + self._lot(one.id, "")

    def _draw(self, *players: str) -> bytes:
        return sha256(framed("adjudicator.pairing.1", self._key, *players)).digest()

    def _lot(self, one: str, other: str) -> int:
        return int.from_bytes(self._draw(one, other)[:LOT_BYTES])


def _reach(most_opponents: int) -> int:
    """How far down the ranking a player's opponent may be. Only the lots could do better further.

    If two players at a table are further apart than this, one of the players between them is at a
    table where neither has met either of the two. Those two tables can then swap opponents, with
    no new rematch and no wider gaps in points.
    """
    return 4 * most_opponents + 2
