"""Times power-on, as code.py makes it. It is small, since a probe's own code makes each collection slower."""

from __future__ import annotations

import sys

from supervisor import ticks_ms


class Microcontroller:
    """So that a board's own saves are left alone."""

    nvm = bytearray(4096)


def run(screen: str, saves: bytes) -> None:
    nvm = Microcontroller.nvm
    for at in range(len(nvm)):
        nvm[at] = saves[at] if at < len(saves) else 0xFF
    sys.modules["microcontroller"] = Microcontroller  # type: ignore[assignment]
    began = ticks_ms()
    from nibblebox.hal import leftovers

    leftovers.check()
    del leftovers
    from nibblebox.shell import start

    tick = start().tick
    from nibblebox.ui.screen import stack

    while not stack.is_settled():
        tick()
    print("bench:", {"started": ticks_ms() - began & 0x1FFFFFFF, "step": screen, "name": stack.top().name})
