"""Runs Python's collector of cycles in short pauses, since every match waits while it works.

By itself it goes by how many more objects there are. Play replaces objects without adding any, so
the young ones pile up, and with 1,000 matches one collection took 200 ms.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from itertools import count
from typing import Final

YOUNG_SECONDS: Final = 0.2
# Every so many young collections, it looks at whether memory has grown enough for a full one.
LOOK_EVERY: Final = 50
GROWTH: Final = 1.5
# The blocks of memory that a match in play and its streams take.
BLOCKS_A_MATCH: Final = 1_000
NEVER: Final = 2**30


async def collect_garbage(matches_in_memory: Callable[[], int]) -> None:
    """A full collection stops play for about 0.2 s for each 1,000 matches in memory.

    So it runs only after growth that new matches don't explain, such as that left by old ones.
    """
    gc.freeze()
    gc.set_threshold(20_000, NEVER, NEVER)
    least = blocks = sys.getallocatedblocks()
    matches = matches_in_memory()
    for number in count(1):
        await asyncio.sleep(YOUNG_SECONDS)
        gc.collect(1)
        if number % LOOK_EVERY:
            continue
        expected = max(least, blocks + (matches_in_memory() - matches) * BLOCKS_A_MATCH)
        if sys.getallocatedblocks() > expected * GROWTH:
            gc.collect()
            blocks, matches = sys.getallocatedblocks(), matches_in_memory()
