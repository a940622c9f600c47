"""Times the kit's frames in ../scene, which is on the drive as a maker's game would be.

It stands in for nvm, so that a board's own saves are left alone.
"""

from __future__ import annotations

import sys
import time

from supervisor import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_sim.bench.probes.ballast import leave_free

FRAMES, WARMING = 60, 5
TICKS = 0x1FFFFFFF
GIVE_UP_MS = 60_000


class Microcontroller:
    nvm = bytearray(b"\xff" * 4096)


def run(saves: bytes, size: int, set_ups: list[tuple[int, int, int]]) -> None:
    """The firmware starts with `size` bytes of heap, and `saves` have it open the scene."""
    Microcontroller.nvm[: len(saves)] = saves
    sys.modules["microcontroller"] = Microcontroller  # type: ignore[assignment]
    leave_free(size)
    from nibblebox.shell import start

    tick = start().tick
    while not tick():
        pass
    if "games.scene.main" not in sys.modules:
        return
    world = sys.modules["games.scene.main"].world
    for set_up in set_ups:
        world.set_up(*set_up)
        for frames in WARMING, FRAMES:
            began, napped, world.frames = ticks_ms(), 0, 0
            while world.frames < frames:
                if nap := tick():
                    if ticks_ms() - began & TICKS > GIVE_UP_MS:
                        return
                    time.sleep(nap / 1000)
                    napped += nap
        ms = ticks_ms() - began & TICKS
        print("bench:", {"frames": FRAMES, "ms": ms, "napped": napped, "height": world.height})
