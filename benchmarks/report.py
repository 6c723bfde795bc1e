"""Prints medians with their spread, and the ratios against their targets."""

import json
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple


class Ratio(NamedTuple):
    # One for each round, of runs that were next to each other. Empty if it couldn't be measured.
    rounds: Sequence[float]
    at_least: float = 0
    at_most: float = float("inf")


def spread(values: Sequence[float], digits: int = 0) -> str:
    middle, least, most = (f"{f(values):,.{digits}f}" for f in (median, min, max))
    return f"{middle} ({least}–{most})"


def table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """In Markdown, to be pasted into docs/performance.md."""
    print()
    for row in (heading, ["---"] * len(heading), *rows):
        print(f"| {' | '.join(row)} |")


def conclude(ratios: Mapping[str, Ratio], others: Mapping[str, object]) -> None:
    """The last line is JSON."""
    rows = []
    for name, (rounds, least, most) in ratios.items():
        target = f"{least:g} or more" if least else f"{most:g} or less"
        if rounds:
            verdict = "met" if least <= median(rounds) <= most else "missed"
            rows.append([f"`{name}`", spread(rounds, 2), target, verdict])
        else:
            rows.append([f"`{name}`", "", target, "not measured"])
    table(["Figure", "Median (range)", "Target", ""], rows)
    medians = {k: round(median(v.rounds), 3) if v.rounds else None for k, v in ratios.items()}
    print(f"\n{json.dumps({**medians, **others})}")
