"""Reading the glass as a person does: finding words and pictures in its pixels, wherever they are."""

from functools import cache

import numpy as np

from host_sim import firmware
from host_sim.font import LARGE, SMALL, glyphs
from nibblebox.ui import art_file, theme_file

_ANY = -1


def as_shown(rrggbb):
    """The panel keeps five bits of red and blue, and six of green."""
    return rrggbb & 0xF8FCF8


@cache
def colours(theme=0):
    """By letter."""
    _, found = theme_file.read(str(firmware.PACKAGE / "ui" / "themes.txt"), theme)
    return {chr(letter): as_shown(rrggbb) for letter, rrggbb in found.items()}


def pixels(image):
    """Rows of 0xRRGGBB."""
    return np.frombuffer(image.tobytes("raw", "BGRX"), "<i4").reshape(image.height, image.width) & 0xFFFFFF


def is_small(glass):
    return min(glass.shape) < 240


@cache
def _font(name):
    """Each glyph's columns, as whether each pixel is inked."""
    return [[[pixel == "1" for pixel in column] for column in glyph] for glyph in glyphs(name)]


def find_words(glass, words):
    """The x, y and ink of each place where they stand."""
    shapes = _font(SMALL if is_small(glass) else LARGE)
    inked = np.array([column for letter in words for column in shapes[ord(letter) - 32]][:-1]).T
    (first, last), blank = np.argwhere(inked)[[0, -1]], np.argwhere(~inked)[0]
    ink = _seen_at(glass, inked, *first)
    likely = (ink == _seen_at(glass, inked, *last)) & (ink != _seen_at(glass, inked, *blank))
    to_ink = first[0] * glass.shape[1] + first[1]

    def agrees(corners, seen, rows, columns):
        return (seen == glass.take(corners + to_ink)) == inked[rows, columns]

    places = _narrowed(glass, likely, np.ones_like(inked), agrees)
    yield from sorted(((x, y, int(ink[y, x])) for x, y in places), key=lambda place: place[2])


@cache
def _sheet(file):
    own = {}
    found = art_file.read(str(firmware.PACKAGE / file), "".join(colours()).encode(), own)
    pictures = {name: (width, letters) for name, width, letters in found}
    return pictures, colours() | {chr(letter): as_shown(rrggbb) for letter, rrggbb in own.items()}


def letters(file, name):
    return _sheet(file)[0][name][1].decode()


def picture(file, name, like=None):
    """In the first theme's colours. Dots match anything. `like` gives some letters the colours of others."""
    pictures, palette = _sheet(file)
    like = like or {}
    cells = [
        _ANY if cell == "." and cell not in like else palette[like.get(cell, cell)]
        for cell in letters(file, name)
    ]
    return np.array(cells).reshape(-1, pictures[name][0])


def find_picture(glass, wanted):
    """The x and y of each place where it stands."""
    colours, firsts, counts = np.unique(wanted, return_index=True, return_counts=True)
    rarest = np.where(colours == _ANY, wanted.size, counts).argmin()
    likely = _seen_at(glass, wanted, *divmod(firsts[rarest], wanted.shape[1])) == colours[rarest]
    return _narrowed(glass, likely, wanted != _ANY, lambda _, seen, *cells: seen == wanted[cells])


def _seen_at(glass, shape, row, column):
    """For each place where the shape could stand, what would lie under this pixel of it."""
    down, across = np.maximum(np.subtract(glass.shape, shape.shape) + 1, 0)
    return glass[row : row + down, column : column + across]


def _narrowed(glass, likely, telling, agrees):
    """The x and y of each likely place at which all the telling pixels agree."""
    ys, xs = np.divmod(np.flatnonzero(likely), max(1, likely.shape[1]))
    corners, (rows, columns) = (ys * glass.shape[1] + xs)[:, None], np.nonzero(telling)
    # A few pixels from all over rule out most places, so that few are left to look at whole.
    for count in 4, 24, len(rows):
        if not len(corners):
            return []
        step = max(1, len(rows) // count)
        cells = rows[::step], columns[::step]
        seen = glass.take(corners + cells[0] * glass.shape[1] + cells[1])
        corners = corners[agrees(corners, seen, *cells).all(axis=1)]
    return [divmod(corner, glass.shape[1])[::-1] for corner in corners.ravel().tolist()]
