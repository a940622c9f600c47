"""How the heap is spent, decided once at power-on. docs/memory.md has the reasons."""

from __future__ import annotations

import gc
from io import BytesIO

from micropython import const

from nibblebox.hal import memory

_ROOMY = const(150 * 1024)
_SHORT = const(18 * 1024)  # enough for a search, or one more screen
# For CircuitPython itself, on a roomy heap and on a cramped one. The heap can still grow into it.
_LEFT_OUTSIDE = const((24 * 1024, 8 * 1024))
_LARGEST_CHIP = const(600 * 1024)
# CircuitPython rounds a new part of the heap up to as much as this, and never uses the difference.
_STEP = const(16 * 1024)
_TABLES_SHARE = const(32)  # One byte in so many goes on the collector's tables.
_NAMES_TABLE = const(7800)  # made in one piece at the 1,261st name, which a second game brings
# Eight blocks. With a file or a pin among the first eight of a part of the heap, CircuitPython 10.2's
# collector can free what is still in use.
_FOOTHOLD = const(128)
# CircuitPython collects garbage after each import, so a roomy heap keeps what most screens use.
_SHARED = (
    "ui.menu ui.scroll ui.dialog ui.pause ui.tunes ui.art ui.pictures hal.textfile "
    "core core.dice core.packing games "
    "shell.catalogue shell.launcher shell.session shell.history shell.recall"
)


def plan() -> bytes:
    """Returns a foothold in the heap, to be kept for as long as the program runs."""
    free = gc.mem_free() if hasattr(gc, "mem_free") else _LARGEST_CHIP  # A Pi has room to spare.
    memory.cramped = free < _ROOMY
    if not memory.cramped:
        memory.lasting.update(["nibblebox." + name for name in _SHARED.split()])
    return _claim(free)


def get_ahead() -> None:
    """On a roomy heap, once one of our screens is up. Any sooner, this would slow the start."""
    # A drive that holds one added game has no folder for ours.
    for module in sorted(memory.lasting - {"nibblebox.games"}):
        memory.load(module)
    memory.room_for_names.append(bytearray(_NAMES_TABLE))
    memory.short_under = _SHORT if hasattr(gc, "mem_free") else 0


def _claim(free: int) -> bytes:
    """Left alone, the heap grows only when it is nearly full, and until then collects again and again."""
    size = (free - _LEFT_OUTSIDE[memory.cramped]) // _STEP * _STEP
    while size > 0 and free < _LARGEST_CHIP:
        try:
            # read() takes the whole size, then shrinks it in place. What is left holds on to that part.
            return BytesIO(bytes(_FOOTHOLD)).read(size - size // _TABLES_SHARE - 2 * _FOOTHOLD)
        except MemoryError:
            size -= _STEP  # Some of what is free is in the heap already.
    return b""
