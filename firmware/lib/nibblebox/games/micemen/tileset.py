"""Reads a board's tiles, as letters. They become pixels once this code has given back its memory."""

from __future__ import annotations

from nibblebox.games.micemen.layout import POLE_HEIGHTS
from nibblebox.hal import drive
from nibblebox.ui import pictures, theme

_NAMES = "rail up down track pole chosen locked gap holed rind wedge veined blue red blue_run red_run home"
_STENCILS = range(6)  # These can be painted in any colour.
_POLES = range(4, 7)
_LONGEST_RUN = 254
_LARGEST_DRAWN = 16


def load(cell: int) -> tuple[list[bytes], list[bytes], dict[int, bytes]]:
    """The stencils and the locked pole; the tiles; and each letter's pixel."""
    zoom = 2 if cell > _LARGEST_DRAWN else 1
    cell //= zoom
    path, names = drive.beside(__file__, f"tiles{cell}.txt"), _NAMES.split()
    found, palette = pictures.load(path, names)
    tiles = []
    for tile, name in enumerate(names):
        height = POLE_HEIGHTS[cell] if tile in _POLES else cell
        size = cell * height
        if name not in found and drive.exists(path):
            drive.report(path, 0, "it has no picture called " + name)
        width, letters = found.pop(name) if name in found else (cell, bytes([pictures.WRONG]) * size)
        if (width, len(letters)) != (cell, size):
            drive.report(path, 0, f"{name} must be {cell} letters by {height}")
            letters = (letters * (size // len(letters) + 1))[:size]
        if zoom > 1:
            letters = _doubled(letters, cell)
        tiles.append(_runs(letters) if tile in _STENCILS else letters)
    return tiles[: _POLES.stop], tiles[_POLES.stop :], palette


def _doubled(letters: bytes, width: int) -> bytes:
    wide = bytes([letters[at >> 1] for at in range(2 * len(letters))])
    return b"".join([wide[at : at + 2 * width] * 2 for at in range(0, len(wide), 2 * width)])


def _runs(letters: bytes) -> bytes:
    """Each run of ink or of background, as twice its length, plus 1 if it is ink."""
    runs = [0]
    for letter in letters:
        inked = letter != theme.PAGE
        if runs[-1] & 1 != inked or runs[-1] >= _LONGEST_RUN:
            runs.append(inked)
        runs[-1] += 2
    return bytes(runs)
