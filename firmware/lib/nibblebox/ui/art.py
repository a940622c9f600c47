"""Draws the pictures that are kept as text. art_file.py has the format."""

from __future__ import annotations

from micropython import const

from nibblebox.hal import drive, memory, panel
from nibblebox.ui import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator
    from typing import BinaryIO

_PIECE = const(256)  # pixels sent at a time, at most


class Sheet:
    """A file of pictures, in the colours of the theme as it now is.

    On a cramped heap their letters stay in the packed copy, and are read as they are drawn.
    """

    _pictures: dict[str, tuple[int, bytes | range]]
    _copy: BinaryIO | None = None
    palette: dict[int, bytes]  # each letter's pixel

    def __init__(self, module_file: str, name: str, only: Container[str] | None = None) -> None:
        """`only` names the pictures to keep, if not all are wanted."""
        self._path = drive.beside(module_file, name)
        self._pictures, self.palette = memory.call(
            "nibblebox.ui.pictures.load", self._path, only, memory.cramped
        )
        self._page = self.palette[theme.PAGE]

    def _picture(self, name: str) -> tuple[int, bytes | range]:
        if name not in self._pictures:
            if self._pictures or drive.exists(self._path):
                self.report("it has no picture called " + name)
            self._pictures[name] = 4, bytes(16)  # all of pictures.WRONG
        return self._pictures[name]

    def letters(self, name: str, start: int, count: int) -> bytes | memoryview:
        """So many of a picture's, or as many as it has."""
        letters = self._picture(name)[1]
        if not isinstance(letters, range):
            return memoryview(letters)[start : start + count]
        self._copy = self._copy or open(self._path[:-4] + ".art", "rb")  # noqa: SIM115 (It goes with the sheet.)
        self._copy.seek(letters.start + start)
        return self._copy.read(max(0, min(count, len(letters) - start)))

    def report(self, fault: str) -> None:
        drive.report(self._path, 0, fault)

    def size(self, name: str) -> tuple[int, int]:
        width, letters = self._picture(name)
        return width, len(letters) // width

    def draw(self, name: str, x: int, y: int, back: int = theme.PAGE, scale: int = 1) -> None:
        """`back` shows where the picture has dots."""
        width, height = self.size(name)
        panel.send(x, y, width * scale, height * scale, self._pieces(name, back, scale))

    def _pieces(self, name: str, back: int, scale: int) -> Iterator[bytearray]:
        width, letters = self._picture(name)
        palette = self.palette
        palette[theme.PAGE] = self._page if back == theme.PAGE else palette.get(back) or theme.pixel(back)
        step = width * (_PIECE // width or 1)
        if scale > 1:
            palette, step = {letter: palette[letter] * scale for letter in palette}, width
        for start in range(0, len(letters), step):
            piece = panel.expand(self.letters(name, start, step), palette)
            for _ in range(scale):
                yield piece
