"""A server's collector of cycles, which must neither stall play nor let memory grow for ever."""

import gc
from random import Random

from benchmarks import in_process
from benchmarks.load import CREATION

OLD_CYCLE = """
import asyncio, weakref
from adjudicator.cli.serve import garbage
garbage.YOUNG_SECONDS, garbage.LOOK_EVERY = 0.001, 2
class Cycle:
    def __init__(self): self.me = self
async def main():
    matches = 0
    collecting = asyncio.create_task(garbage.collect_garbage(lambda: matches))
    async def collections():
        for _ in range(10): await asyncio.sleep(0.002)
    await collections()
    young, kept = weakref.ref(Cycle()), Cycle()
    await collections()
    old, kept = weakref.ref(kept), None
    await collections()
    print(young() is None, old() is None)
    growth = [[] for _ in range(garbage.sys.getallocatedblocks())]
    matches = len(growth) // garbage.BLOCKS_A_MATCH
    await collections()
    print(old() is None)
    matches = 0
    await collections()
    print(old() is None)
asyncio.run(main())
"""


def test_an_old_cycle_is_collected_only_after_growth_that_matches_do_not_explain(python):
    assert python("-c", OLD_CYCLE).communicate() == ("True False\nFalse\nTrue\n", "")


def test_a_move_leaves_no_cycle():
    match = in_process.seated(CREATION, 0)
    gc.collect()
    gc.disable()
    try:
        in_process.play_on(match, 100, Random(0))
        # Other tests' threads may leave a few.
        assert gc.collect() < 100
    finally:
        gc.enable()
