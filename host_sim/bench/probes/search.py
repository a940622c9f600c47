"""Has the Mice Men computer choose some moves at Hard, with nothing else loaded."""

from __future__ import annotations

import time
from gc import collect, mem_alloc  # type: ignore[attr-defined]

SLICE = 8


def run(starts: list[bytes]) -> None:
    collect()
    empty = mem_alloc()
    from nibblebox.core.micemen.options import HARD
    from nibblebox.core.micemen.rules import Game
    from nibblebox.core.micemen.search import Search

    search = Search()
    for start in starts:
        game = Game(start)
        began = time.monotonic_ns()
        search.begin(game, HARD, 1)
        ns = time.monotonic_ns() - began
        collect()
        positions, began = 0, time.monotonic_ns()
        live = mem_alloc()
        while not search.think(SLICE):
            positions += SLICE
        allocated = mem_alloc() - live
        ns += time.monotonic_ns() - began
        print("bench:", {"positions": positions, "ns": ns, "allocated": allocated, "live": live - empty})
