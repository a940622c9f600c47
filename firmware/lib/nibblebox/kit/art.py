"""Finds a game's pictures, in art.txt and among its converted PNGs. It is in memory only as a game opens."""

from __future__ import annotations

from struct import calcsize, unpack

from nibblebox.hal import drive
from nibblebox.ui import pictures, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Its width and height, the value of a clear pixel, and its letters or its place in the converted file.
    Picture = tuple[int, int, int, bytes | int]

# In the converted file each picture is a label, its name, and its rows of pixels as the panel takes them.
LABEL = "<BHHH"  # the size of the name, the width, the height, and the value of a clear pixel


def read(folder: str, converted: str) -> tuple[dict[str, Picture], dict[int, bytes]]:
    """The pictures by name, and each letter's pixel."""
    if any(name.lower().endswith(".png") for name in drive.listing(folder + "art")):
        raise ValueError("a board can't read PNG art: install this game with `nibblebox flash --game`")
    found: dict[str, Picture] = {}
    palette: dict[int, bytes] = {}
    if drive.exists(folder + "art.txt"):
        drawn, palette = pictures.load(folder + "art.txt", None)
        clear = 0
        while clear.to_bytes(2, "little") in palette.values():
            clear += 1
        palette[theme.PAGE] = clear.to_bytes(2, "little")
        for name, (width, letters) in drawn.items():
            found[name] = width, len(letters) // width, clear, letters
    if drive.exists(folder + converted):
        with open(folder + converted, "rb") as file:
            while label := file.read(calcsize(LABEL)):
                name_size, width, height, clear = unpack(LABEL, label)
                name = file.read(name_size).decode()
                found[name] = width, height, clear, file.tell()
                file.seek(2 * width * height, 1)
    return found, palette
