"""Loading code by name, and giving back the memory that it takes. shell/heap.py sets the policy."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any

_OURS = ("nibblebox", "games", "adafruit_rgb_display")  # the second holds the games that makers add

cramped = False  # if so, let go of whatever can be made again
lasting: set[str] = set()  # modules that stay once they are loaded
shared: set[str] = set()  # the open game's modules that stay too, unless memory is short
short_under = 0  # bytes free; 0 for never
games = 0  # opened since the start
_is_short = False
room_for_names: list[bytearray] = []  # held until CircuitPython's table of them doubles


def loaded() -> set[str]:
    return set(sys.modules)


def trim(keep: Container[str]) -> bool:
    """Unload all of our modules but these. True if any went."""
    count = len(sys.modules)
    for name in [name for name in sys.modules if name not in keep]:
        if name not in lasting and (_is_short or name not in shared) and name.partition(".")[0] in _OURS:
            del sys.modules[name]
            package, _, module = name.rpartition(".")
            if hasattr(sys.modules.get(package), module):
                delattr(sys.modules[package], module)
    return len(sys.modules) < count


def load(module: str) -> Any:
    global _is_short
    if module in sys.modules:
        return sys.modules[module]
    try:
        __import__(module)
    except MemoryError:
        if not room_for_names:
            raise
        room_for_names.clear()
        hasattr(sys, "One name more")  # so that the table grows now, before other things take the room
        __import__(module)
    if short_under:
        _is_short = gc.mem_free() < short_under  # type: ignore[attr-defined]  # An import has just collected.
        if _is_short and games > 1:  # The table has doubled by now, in a hole of its own finding.
            room_for_names.clear()
    return sys.modules[module]


def find(path: str) -> Any:
    """What a dotted path names. Its code stays until a screen opens or closes."""
    module, _, name = path.rpartition(".")
    return getattr(load(module), name)


def call(path: str, *arguments: object) -> Any:
    """For big, rare work, whose code is in memory only while it runs. docs/memory.md lists what pays."""
    before = sys.modules.copy()  # far quicker on the chip than a set
    try:
        return find(path)(*arguments)
    finally:
        if len(sys.modules) > len(before):
            trim(before)
