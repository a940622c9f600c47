"""Finds a game's pictures, in art.txt and among its converted PNGs. It is in memory only as a game opens.

Pictures stay on the drive. Their files stay open, since opening one takes as long as reading a sprite.
"""

from __future__ import annotations

from io import BytesIO
from struct import calcsize, unpack

from nibblebox.hal import drive
from nibblebox.kit import stamps
from nibblebox.ui import pictures, theme

# What the build makes of art/*.png. Each is a label, its name, and each frame's rows of pixels as the panel
# takes them. A label is the size of the name; a frame's width and height; how many there are, or 0 if it is
# no sheet; and the value of a clear pixel.
_CONVERTED = "art.pixels"
_LABEL = "<BHHHH"


def read() -> None:
    if drive.exists(drive.game + "art.txt"):
        _read_letters()
    if drive.exists(drive.game + _CONVERTED):
        _read_pixels()
    elif any(name.lower().endswith(".png") for name in drive.listing(drive.game + "art")):
        raise ValueError("a board can't read PNG art: install this game with `nibblebox flash --game`")


def _read_letters() -> None:
    drawn, palette = pictures.load(drive.game + "art.txt", None, True)
    clear, packed = 0, None
    while clear.to_bytes(2, "little") in palette.values():
        clear += 1
    palette[theme.PAGE], stamps.palette = clear.to_bytes(2, "little"), palette
    for name, (width, letters) in drawn.items():
        if isinstance(letters, range):
            packed = packed or open(drive.game + "art.art", "rb")  # noqa: SIM115
            stamps.pictures[name] = width, len(letters) // width, clear, packed, letters.start
        else:
            stamps.pictures[name] = width, len(letters) // width, clear, BytesIO(letters), 0


def _read_pixels() -> None:
    file = stamps.converted = open(drive.game + _CONVERTED, "rb")  # noqa: SIM115
    while label := file.read(calcsize(_LABEL)):
        name_size, width, height, frames, clear = unpack(_LABEL, label)
        name = file.read(name_size).decode()
        first = width, height, clear, file, file.tell()
        if frames:
            stamps.sheets.append((name, frames, first))
        else:
            stamps.pictures[name] = first
        file.seek(2 * width * height * (frames or 1), 1)
