"""Runs Python's collector of cycles in short pauses, since every match waits while it works.

By itself it goes by how many more objects there are. Play replaces objects without adding any, so
the young ones pile up, and with 1,000 matches one collection took 200 ms.
"""

import asyncio
import gc
import sys
from itertools import count
from typing import Final

YOUNG_SECONDS: Final = 0.2
# Every so many young collections, it looks at whether memory has grown enough for a full one.
LOOK_EVERY: Final = 50
GROWTH: Final = 1.5
NEVER: Final = 2**30


async def collect_garbage() -> None:
    gc.freeze()
    gc.set_threshold(20_000, NEVER, NEVER)
    blocks = sys.getallocatedblocks()
    for number in count(1):
        await asyncio.sleep(YOUNG_SECONDS)
        gc.collect(1)
        if number % LOOK_EVERY == 0 and sys.getallocatedblocks() > blocks * GROWTH:
            # For matches that have left memory. It takes time in proportion to those that remain.
            gc.collect()
            blocks = sys.getallocatedblocks()
