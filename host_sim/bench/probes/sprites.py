"""Plays a game made with the kit, in a small heap: eight sprites that bounce over tiles.

The game and its art are here, and it stands in for nvm, so that a board's drive and saves are left alone.
"""

from __future__ import annotations

import sys
import time

from supervisor import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from host_sim.bench.probes.ballast import leave_free

FRAMES, WARMING = 90, 5
TICKS = 0x1FFFFFFF
# 24 runs of pixels, as many as in the cat that `nibblebox new` gives.
SPRITE = b"..rrr......rrr..\n" * 4 + b"rrrrwwrrrrwwrrrr\n" * 8 + b".rrrr......rrrr.\n" * 4
ART = b"ghost\n" + SPRITE + b"\none\n" + b"1212121212121212\n" * 16 + b"\ntwo\n" + b"3333222233332222\n" * 16


class Probe:
    """Serves as `microcontroller`, and as the game's description and main module."""

    nvm = bytearray(b"\xff" * 4096)
    frames = 0
    Game: Any
    __file__ = "/sprites/__init__.py"


def open_game() -> None:
    from nibblebox import kit
    from nibblebox.core.dice import Dice
    from nibblebox.hal import drive, textfile
    from nibblebox.kit.entry import stage_for
    from nibblebox.shell.session import Session
    from nibblebox.shell.storage.saves import Saves

    floor = [("ab" * 20)[row % 2 :][: kit.WIDTH // 16] for row in range(kit.HEIGHT // 16 + 1)]

    class Game(kit.RealTime):
        def start(self) -> None:
            below = self.dice.below
            self.ghosts = [
                [below(kit.WIDTH - 16), below(kit.HEIGHT - 16), 1 + each % 3, 2 - each % 2 * 4]
                for each in range(8)
            ]

        def tick(self) -> None:
            for ghost in self.ghosts:
                if not 0 <= ghost[0] + ghost[2] <= kit.WIDTH - 16:
                    ghost[2] *= -1
                if not 0 <= ghost[1] + ghost[3] <= kit.HEIGHT - 16:
                    ghost[3] *= -1
                ghost[0] += ghost[2]
                ghost[1] += ghost[3]

        def draw(self) -> None:
            Probe.frames += 1
            kit.tiles(floor, {"a": "one", "b": "two"})
            for ghost in self.ghosts:
                kit.sprite("ghost", ghost[0], ghost[1])

    Probe.Game, lines, exists = Game, textfile.lines, drive.exists
    textfile.lines, drive.exists = lambda path: lines(path, data=ART), lambda path: True  # type: ignore[assignment, misc]
    stage = stage_for(Probe, "sprites")
    textfile.lines, drive.exists = lines, exists
    stage.enter(Session(Saves(Probe.nvm, list), "sprites", stage, (), Dice(1)), False)


def run(size: int) -> None:
    """The firmware starts with `size` bytes of heap."""
    sys.modules["microcontroller"] = sys.modules["sprites"] = Probe  # type: ignore[assignment]
    leave_free(size)
    from nibblebox.shell import start

    tick = start().tick
    from nibblebox.ui import screen

    screen.switch(open_game)
    began = napped = 0
    for frames in WARMING, WARMING + FRAMES:
        began, napped = ticks_ms(), 0
        while Probe.frames < frames:
            nap = tick()
            if nap:
                if screen.top().name == "crash":
                    return
                time.sleep(nap / 1000)
                napped += nap
    print("bench:", {"frames": FRAMES, "ms": ticks_ms() - began & TICKS, "napped": napped})
