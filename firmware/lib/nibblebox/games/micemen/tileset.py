"""Reads a board's tiles, as letters. They become pixels once this code has given back its memory."""

from __future__ import annotations

from micropython import const

from nibblebox.hal import drive, panel
from nibblebox.ui import pictures, theme

_NAMES = "rail up down track pole chosen locked gap holed rind wedge veined blue red blue_run red_run home"
_STENCILS = range(6)  # These can be painted in any colour.
_POLES = range(4, 7)
_LONGEST_RUN = const(254)


def load(cell: int, pole: int) -> tuple[list[bytes], list[bytes], dict[int, bytes]]:
    """`pole` is a height. The stencils and the locked pole's pixels; the tiles; and each letter's pixel."""
    path, names = drive.beside(__file__, f"tiles{cell}.txt"), _NAMES.split()
    found, palette = pictures.load(path, names)
    tiles = []
    for tile, name in enumerate(names):
        height = pole if tile in _POLES else cell
        size = cell * height
        if name not in found and drive.exists(path):
            drive.report(path, 0, "it has no picture called " + name)
        width, letters = found.pop(name) if name in found else (cell, bytes([pictures.WRONG]) * size)
        if (width, len(letters)) != (cell, size):
            drive.report(path, 0, f"{name} must be {cell} letters by {height}")
            letters = (letters * (size // len(letters) + 1))[:size]
        if tile in _STENCILS:
            letters = _runs(letters)
        elif tile in _POLES:
            letters = bytes(panel.expand(letters, palette))
        else:
            letters = letters.replace(bytes([theme.PAGE]), bytes([theme.GAP]))
        tiles.append(letters)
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
