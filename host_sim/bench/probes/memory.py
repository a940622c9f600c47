"""Runs the firmware in a small heap, types keys at it and weighs its screens. The steps are in ../tour.py.

A board keeps each name for ever, and once. So that the firmware's do not count as the probe's, it has few.
"""

from __future__ import annotations

import sys
from gc import collect, mem_alloc  # type: ignore[attr-defined]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from host_sim.bench.probes.ballast import leave_free

# Of what the probe holds, this much would be held without it too: the interpreter's first tables of names
# and modules. tests/device checks it against the firmware's own answer to `?`.
SHARED = 1024


class Probe:
    """Stands in for `microcontroller`, so that a board's own saves are left alone, and for `supervisor`."""

    nvm = bytearray(b"\xff" * 4096)
    size = count = 0

    @staticmethod
    def reload() -> None:
        """A restart would end the probe too. So it says how far it got, and is started again from there."""
        for size in range(0, len(Probe.nvm), 64):
            print("bench:", {"count": Probe.count, "nvm": Probe.nvm[size : size + 64].hex()})
        raise KeyboardInterrupt


def keys(steps: list[str]) -> Iterator[str | None]:
    from nibblebox.ui.screen import top

    sys.modules["nibblebox.shell.routes"].supervisor = Probe  # type: ignore[attr-defined]
    for count, step in enumerate(steps):
        if step[0] not in "=~":
            Probe.count = count + 1
            yield step
            continue
        yield None
        while step[0] == "=" and top().task:
            yield None
        yield None  # A task may have ended by opening a screen.
        collect()
        size = mem_alloc()
        for _ in range(3):
            yield None
        count = mem_alloc() - size
        print("bench:", {"step": step, "name": top().name, "size": size - Probe.size, "count": count})
        if top().name != step[1:]:
            break
    raise KeyboardInterrupt


def run(steps: str, data: bytes, size: int) -> None:
    """The firmware starts with `data` in nvm, and with `size` bytes of heap."""
    sys.modules["microcontroller"] = Probe  # type: ignore[assignment]
    Probe.nvm[: len(data)] = data
    task = keys(steps.split())
    leave_free(size - SHARED)
    Probe.size = mem_alloc() - SHARED
    from nibblebox.hal import leftovers

    leftovers.check()  # as code.py does. Its names stay, and so do the holes that it leaves.
    del leftovers
    from nibblebox.hal import console
    from nibblebox.shell import main

    poll = console.poll
    console.poll = lambda: poll() or next(task)
    main()
