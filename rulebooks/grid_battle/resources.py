"""Costs in the five colours."""

from collections import Counter
from functools import cached_property
from itertools import combinations
from typing import Final, Literal, TypeAlias, get_args

from adjudicator.sdk import Model
from rulebooks.common.selectors import Figure

Colour: TypeAlias = Literal["white", "red", "blue", "green", "black"]
COLOURS: Final[tuple[str, ...]] = get_args(Colour)


class Cost(Model):
    """So many resources of each colour, and so many more of `any`."""

    any: Figure = 0
    white: Figure = 0
    red: Figure = 0
    blue: Figure = 0
    green: Figure = 0
    black: Figure = 0

    @cached_property
    def coloured(self) -> dict[str, int]:
        return {colour: count for colour in COLOURS if (count := getattr(self, colour))}

    @cached_property
    def total(self) -> int:
        return self.any + sum(self.coloured.values())

    @cached_property
    def colour_sets(self) -> dict[tuple[str, ...], int]:
        """Each set of its colours, the smallest first, with what they come to together."""
        sizes = range(1, len(self.coloured) + 1)
        sets = (colours for size in sizes for colours in combinations(self.coloured, size))
        return {colours: sum(self.coloured[each] for each in colours) for colours in sets}

    def less(self, reduction: int) -> "Cost":
        """A reduction comes off `any` first, and then off the colours in their order."""
        if not reduction:
            return self
        left = {}
        for part, count in {"any": self.any, **self.coloured}.items():
            left[part] = max(0, count - reduction)
            reduction -= count - left[part]
        return Cost(**left)

    def left_of(self, gained: Counter[tuple[str, ...]], unspent: Counter[str]) -> Counter[str]:
        """What remains after paying. Each point in `gained` may be any one of its colours.

        The `any` part takes what was just gained before what was unspent, each in colour order.
        """
        points = gained + Counter({(colour,): count for colour, count in unspent.items()})
        for choice in [colours for colours in gained.elements() if len(colours) > 1]:
            points[choice] -= 1
            points[next((c,) for c in choice if self._has_colours(points + Counter([(c,)])))] += 1
        left = Counter({colour: points[colour,] - getattr(self, colour) for colour in COLOURS})
        owed = self.any
        for spared in (unspent, Counter[str]()):
            for colour in COLOURS:
                spent = min(owed, max(0, left[colour] - spared[colour]))
                left[colour], owed = left[colour] - spent, owed - spent
        return +left

    def _has_colours(self, points: Counter[tuple[str, ...]]) -> bool:
        return all(
            sum(count for colours, count in points.items() if set(colours) & set(needed)) >= wanted
            for needed, wanted in self.colour_sets.items()
        )
