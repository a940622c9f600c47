"""Reads a board's tiles, as letters. They become pixels once this code has given back its memory."""

from __future__ import annotations

from micropython import const

from nibblebox.hal import drive, memory, panel
from nibblebox.ui import pictures, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_NAMES = "rail up down track pole chosen locked gap holed rind wedge veined blue red blue_run red_run home"
_STENCILS = range(6)  # These can be painted in any colour.
_POLES = range(4, 7)
_LONGEST_RUN = const(254)


def load(cell: int, pole: int) -> tuple[list[bytes], list[bytes], dict[int, bytes]]:
    """`pole` is a height. The stencils and the locked pole's pixels; the tiles; and each letter's pixel.

    The tiles are read one at a time and given in halves, since a used heap has few holes for a whole one.
    """
    path, names = drive.beside(__file__, f"tiles{cell}.txt"), _NAMES.split()
    found, palette = pictures.load(path, names, memory.cramped)
    tiles: list[bytes] = []
    copy: BinaryIO | None = None
    for tile, name in enumerate(names):
        height = pole if tile in _POLES else cell
        size = cell * height
        if name not in found and drive.exists(path):
            drive.report(path, 0, "it has no picture called " + name)
        width, letters = found.pop(name) if name in found else (cell, bytes([pictures.WRONG]) * size)
        if isinstance(letters, range):
            copy = copy or open(path[:-4] + ".art", "rb")  # noqa: SIM115 (It goes with this call.)
            copy.seek(letters.start)
            letters = copy.read(len(letters))
        if (width, len(letters)) != (cell, size):
            drive.report(path, 0, f"{name} must be {cell} letters by {height}")
            letters = (letters * (size // len(letters) + 1))[:size]
        if tile in _STENCILS:
            letters = _runs(letters)
        elif tile in _POLES:
            letters = bytes(panel.expand(letters, palette))
        else:
            tiles.append(letters[: size // 2])
            letters = letters[size // 2 :]
        tiles.append(letters)
    palette[theme.PAGE] = palette[theme.GAP]
    return tiles[: _POLES.stop], tiles[_POLES.stop :], palette


def _runs(letters: bytes) -> bytes:
    """Each run of ink or of background, as twice its length, plus 1 if it is ink."""
    runs = [0]
    for letter in letters:
        inked = letter != theme.PAGE
        if runs[-1] & 1 != inked or runs[-1] >= _LONGEST_RUN:
            runs.append(inked)
        runs[-1] += 2
    return bytes(runs)
