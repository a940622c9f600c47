"""Loads a file of pictures: from its packed copy while the text is unchanged, and otherwise from the text.

Reading the text takes some 8 KB besides the pictures, and leaves them scattered about the heap. So the build
packs NAME.txt as NAME.art, with each number's low byte first:

    4 bytes   a CRC-32 of the text, and then of all that follows
    1         how many colours it adds; then for each, its letter and 3 bytes of RRGGBB
    and for each picture: its LABEL, its name and its letters
"""

from __future__ import annotations

from binascii import crc32
from struct import calcsize, unpack

from nibblebox.hal import memory
from nibblebox.ui import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator
    from typing import Any, BinaryIO

LABEL = "<BHH"  # the size of the name, the width, and how many letters there are

WRONG = 0  # the letter that art_file.py gives for a mistyped one
_MAGENTA = 0xFF00FF  # shows it up


def load(
    path: str, only: Container[str] | None, leave: bool = False
) -> tuple[dict[str, tuple[int, Any]], dict[int, bytes]]:
    """Each picture's width and letters, by name; and each letter's pixel, in the theme as it now is.

    With `leave`, letters that are in the packed copy stay there, and are given as a range of its bytes.
    """
    # The readers add the file's own colours as RRGGBB. It is the largest piece, so it is made first.
    palette: dict[int, Any] = dict(theme.pixels)
    palette[WRONG] = _MAGENTA
    if copy := _copy_of(path):
        found = _unpacked(copy, palette, leave)
    else:
        found = memory.call("nibblebox.ui.art_file.read", path, b"", palette)
    pictures = {}
    for name, width, letters in found:
        if only is None or name in only:
            pictures[name] = width, letters
    for letter, colour in palette.items():
        if isinstance(colour, int):
            palette[letter] = theme.pixel(theme.EXACT + colour)
    return pictures, palette


def _copy_of(path: str) -> BinaryIO | None:
    """The packed copy, left open, if it stands for the text."""
    piece, crc, copy = memoryview(bytearray(256)), 0, None
    try:
        with open(path, "rb") as text:
            copy = open(path[:-4] + ".art", "rb")  # noqa: SIM115
            expected = int.from_bytes(copy.read(4), "little")
            for file in text, copy:
                while count := file.readinto(piece):
                    crc = crc32(piece[:count], crc)
        if crc == expected != 0:  # Two empty files would agree on 0.
            return copy
    except OSError:
        pass
    if copy:
        copy.close()
    return None


def _unpacked(file: BinaryIO, colours: dict[int, int], leave: bool) -> Iterator[tuple[str, int, Any]]:
    with file:
        file.seek(0)
        for _ in range(file.read(5)[4]):
            colour = file.read(4)
            colours[colour[0]] = int.from_bytes(colour[1:], "little")
        while label := file.read(calcsize(LABEL)):
            name_size, width, size = unpack(LABEL, label)
            name = file.read(name_size).decode()
            yield name, width, range(file.tell(), file.seek(size, 1)) if leave else file.read(size)
