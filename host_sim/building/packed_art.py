"""Packs our files of pictures as ui/pictures.py unpacks them, with the firmware's own reader."""

import gc
import struct
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from host_sim.virtual.drive import Drive
from host_sim.virtual.importer import Importer
from host_sim.virtual.modules import micropython


def copies(files: Mapping[str, bytes], games: Iterable[Path] = ()) -> dict[str, bytes]:
    """Contents by path, for each of these that reads as pictures with no fault: ours, or in `games`."""
    importer = Importer(Drive(games=games), {"gc": gc, "micropython": micropython})
    return {
        path.removesuffix(".txt") + ".art": struct.pack("<I", zlib.crc32(text + body)) + body
        for path, text in files.items()
        if path.endswith(".txt") and (body := _packed(importer, path))
    }


def _packed(importer: Importer, path: str) -> bytes | None:
    # With no file, a theme has just the letters that every edited one has too.
    _, theme = importer.load("nibblebox.ui.theme_file").read("", 0)
    problems = importer.load("nibblebox.hal.drive").problems
    problems.clear()
    colours: dict[int, int] = {}
    found = importer.load("nibblebox.ui.art_file").read(path, bytes(theme), colours)
    pictures = {name: (width, letters) for name, width, letters in found}
    if problems or not pictures:
        return None
    body, label = bytes([len(colours)]), importer.load("nibblebox.ui.pictures").LABEL
    for letter, rrggbb in colours.items():
        body += bytes([letter]) + rrggbb.to_bytes(3, "little")
    # The largest first, while a board's heap still has a hole for it.
    for name, (width, letters) in sorted(pictures.items(), key=lambda item: -len(item[1][1])):
        body += struct.pack(label, len(name), width, len(letters)) + name.encode() + letters
    return body
