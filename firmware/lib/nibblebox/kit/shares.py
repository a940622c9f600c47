"""Shares out the heap between a game and its painter. It is in memory only while it does so.

A board never moves anything, so play soon leaves small things in every hole that it can reach. Whatever needs
a large hole therefore takes it at once, and keeps it.
"""

from __future__ import annotations

import gc

from micropython import const

from nibblebox.kit import stamps
from nibblebox.kit.strips import HEIGHT, WIDTH, Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from displayio import Bitmap

    from nibblebox.kit.strips import Thing

_PLENTY = const(96 * 1024)  # as if this were free, where that can't be known
_LEFT_FREE = const(7 * 1024)  # by the piece, for the game and its stamps
_CRUMBS = const(2 * 1024)  # of what is free, in holes too small for a bitmap
_USUAL_KINDS = const(11)  # of tile, in view at once
_TILE_BYTES = const(64)  # besides its pixels
_STRIP_BYTES = const(128)  # besides its tiles
_MOST_ARGUMENTS = const(42)  # since they go on the call stack
_HOLE = const(1024)
_MOST_HOLES = const(32)
_HOLES_AT_ONCE = const(3)


def leaving_holes(action: Callable[[], Any]) -> Any:
    """For what comes before the painter, and can be done twice: it gets the heap only as it runs out."""
    holes: list[bytes] = []
    try:
        while len(holes) < _MOST_HOLES:
            holes.append(bytes(_HOLE))
    except MemoryError:
        pass
    while True:
        del holes[:_HOLES_AT_ONCE]
        try:
            result = action()
            holes.clear()
            return result
        except MemoryError:
            if not holes:
                raise


def painter(width: int, height: int, size: int, kinds: int, things: list[Thing], failures: int) -> Painter:
    """For tiles of this size. After each failure, it takes half as much."""
    across, down = (WIDTH - 2) // width + 2, (HEIGHT - 2) // height + 2  # the most tiles that can be in view
    kinds = 1 + min(kinds, _USUAL_KINDS - 2 * failures)  # Any more are made as they are needed.
    tile_bytes = 2 * width * height + _TILE_BYTES
    stamps.made.clear()
    if failures:
        _keep_a_stamp_for(things)
    gc.collect()
    free = gc.mem_free() if hasattr(gc, "mem_free") else _PLENTY
    free = (free - kinds * tile_bytes - down * (4 * across + _STRIP_BYTES)) >> failures
    depth = height + height % 2  # since a bitmap's lines are of even length
    piece, slots = _piece(width, depth, across, max(free // 4, free - _LEFT_FREE))
    spare = [stamps.blank(width, height) for _ in range(kinds)]
    free -= slots * tile_bytes + _CRUMBS
    stamps.room = min(free, free // 2 + _CRUMBS)
    most_tiles = kinds + max(0, stamps.room - _LEFT_FREE) // tile_bytes  # unless more are in view
    return Painter(size, piece, _formats(width, depth, slots, across), spare, most_tiles, across, down)


def _keep_a_stamp_for(things: list[Thing]) -> None:
    """Whatever becomes of the heap, there will be a bitmap in which to make each of them."""
    width = 0
    sizes = [(bottom - top, right - left) for left, right, top, bottom, what, _ in things if what]
    for down, across in sorted(sizes, reverse=True):
        if across > width:  # It would not fit in the taller ones.
            width = across
            stamps.made.setdefault("", {})[width] = stamps.blank(across, down), 0


def _piece(width: int, depth: int, across: int, room: int) -> tuple[Bitmap, int]:
    """Where a strip is put together, whole or in parts; and how many tiles it holds."""
    for parts in range(1, across):
        slots = (across - 1) // parts + 1
        if 2 * slots * width * depth <= room:
            try:
                return stamps.blank(slots * width + 2, depth), slots  # with a spare column at each end
            except MemoryError:
                pass
    return stamps.blank(width + 2, depth), 1


def _formats(width: int, depth: int, slots: int, across: int) -> dict[int, str]:
    """For pack_into(), by a part's first column, to take its tiles from among a whole strip's.

    Each of the others gives a byte to a spare column, since a board is slow to read even the number 0.
    """
    if across > _MOST_ARGUMENTS or not (slots == across or 2 < slots < across <= 2 * depth):
        return {}
    return {
        first: "".join([f"{2 * width * depth}s" if 0 <= at - first < slots else "s" for at in range(across)])
        for first in range(0, across, slots)
    }
