"""Finds a game's pictures, in art.txt and among its converted PNGs. It is in memory only as a game opens."""

from __future__ import annotations

from struct import calcsize, unpack

from nibblebox.hal import drive
from nibblebox.ui import pictures, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Its width and height, the value of a clear pixel, its file or its letters, and its place in that.
    Picture = tuple[int, int, int, str | bytes, int]
    Sheet = tuple[str, int, Picture]  # its name, how many frames it has, and the first

# In the converted file each PNG is a label, its name, and each frame's rows of pixels as the panel takes
# them. A label is the size of the name; a frame's width and height; how many there are, or 0 if it is no
# sheet; and the value of a clear pixel.
_LABEL = "<BHHHH"


def read(folder: str, converted: str) -> tuple[dict[str, Picture], list[Sheet], dict[int, bytes]]:
    """The pictures by name, the sheets, and each letter's pixel."""
    if any(name.lower().endswith(".png") for name in drive.listing(folder + "art")):
        raise ValueError("a board can't read PNG art: install this game with `nibblebox flash --game`")
    found: dict[str, Picture] = {}
    sheets: list[Sheet] = []
    palette: dict[int, bytes] = {}
    if drive.exists(folder + "art.txt"):
        drawn, palette = pictures.load(folder + "art.txt", None, True)
        clear = 0
        while clear.to_bytes(2, "little") in palette.values():
            clear += 1
        palette[theme.PAGE] = clear.to_bytes(2, "little")
        for name, (width, letters) in drawn.items():
            source, place = ("art.art", letters.start) if isinstance(letters, range) else (letters, 0)
            found[name] = width, len(letters) // width, clear, source, place
    if drive.exists(folder + converted):
        with open(folder + converted, "rb") as file:
            while label := file.read(calcsize(_LABEL)):
                name_size, width, height, frames, clear = unpack(_LABEL, label)
                name = file.read(name_size).decode()
                if frames:
                    sheets.append((name, frames, (width, height, clear, converted, file.tell())))
                else:
                    found[name] = width, height, clear, converted, file.tell()
                file.seek(2 * width * height * (frames or 1), 1)
    return found, sheets, palette
