"""The single-elimination cut: who meets whom, and how its players rank."""

from collections.abc import Collection, Mapping, Sequence

from adjudicator.competition.pairing import Seating


def rounds_for(players: int) -> int:
    """How many rounds leave one of so many players unbeaten."""
    return max(players - 1, 0).bit_length()


def bracket(seeded: Sequence[str], number: int, still_in: Collection[str]) -> list[Seating]:
    """The tables of the cut's round with this number, from 1. The better seed is named first.

    `seeded` is all who made the cut, best first, and `still_in` those who have neither lost nor
    dropped. A player whose part of the bracket has nobody else left gets a bye.
    """
    seeds, width = _seeds_in_order(rounds_for(len(seeded))), 2**number
    parts = (sorted(seeds[start : start + width]) for start in range(0, len(seeds), width))
    tables = (
        tuple(seeded[seed] for seed in part if seed < len(seeded) and seeded[seed] in still_in)
        for part in parts
    )
    return [table for table in tables if table]


def final_order(by_standings: Sequence[str], reached: Mapping[str, int]) -> list[str]:
    """The cut's players first, by how far they got; otherwise as the standings have them.

    `reached` has each player of the cut: 1, and 1 more for each of its rounds that they won.
    """
    return sorted(by_standings, key=lambda player: -reached.get(player, 0))


def _seeds_in_order(rounds: int) -> list[int]:
    """From 0, down the bracket, such that the best two can meet only in the final."""
    seeds = [0]
    for _ in range(rounds):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return seeds
