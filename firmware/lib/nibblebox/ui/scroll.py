"""Which of a list's rows are in view, when they may not all fit."""

from __future__ import annotations

from nibblebox.ui import draw, layout
from nibblebox.ui.theme import BAR, QUIET

_BAR_WIDTH = layout.LINE // 5


class Scroll:
    def __init__(self, heights: list[int], top: int, bottom: int) -> None:
        self.heights, self.top, self._room = heights, top, bottom - top
        self.first = 0

    def in_view(self) -> range:
        end, room = self.first, self._room
        while end < len(self.heights) and (self.heights[end] <= room or end == self.first):
            room -= self.heights[end]
            end += 1
        return range(self.first, end)

    def y(self, row: int) -> int:
        return self.top + sum(self.heights[self.first : row])

    def reveal(self, row: int) -> bool:
        """Scroll just far enough to show a row. True if anything moved."""
        before = self.first
        self.first = min(before, row)
        while row not in self.in_view():
            self.first += 1
        return self.first != before

    def leaf(self, step: int) -> bool:
        """Scroll a screenful down, or for -1 up. True if anything moved."""
        if not self.overflows():
            return False
        row, room = self.in_view()[-1 if step > 0 else 0], self._room
        while 0 <= row + step < len(self.heights) and (
            self.heights[row + step] <= room or room == self._room
        ):
            row += step
            room -= self.heights[row]
        return self.reveal(row)

    def overflows(self) -> bool:
        return sum(self.heights) > self._room

    def at_end(self) -> bool:
        return not self.overflows() or self.in_view()[-1] == len(self.heights) - 1

    def clear(self, back: int, left: int = 0, width: int = layout.WIDTH) -> None:
        draw.box(left, self.top, width, self._room, back)

    def draw_bar(self, x: int) -> None:
        """Show how much is out of view, if any is."""
        if self.overflows():
            rows, whole = self.in_view(), sum(self.heights)
            start = self._room * sum(self.heights[: rows[0]]) // whole
            end = self._room * sum(self.heights[: rows[-1] + 1]) // whole
            draw.box(x, self.top, _BAR_WIDTH, self._room, BAR)
            draw.box(x, self.top + start, _BAR_WIDTH, end - start, QUIET)
