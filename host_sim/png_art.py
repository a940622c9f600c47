"""Turns the PNGs in a game's art/ into the one file that the kit reads. kit/art.py has its format."""

import re
import struct
import warnings
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from host_sim.errors import UserError

CONVERTED = "art.pixels"
LABEL = struct.Struct("<BHHHH")

WIDEST, TALLEST = 320, 240  # a picture: the largest screen
MOST_IN_ALL = 100_000  # pixels: 200 KB of a board's drive
MOST_FILES = 100
_LONGEST_NAME = 40
_HALF_CLEAR = 128


def sources(folder: Path) -> dict[str, Path]:
    """By path within the game's folder."""
    found = sorted(folder.glob("[aA][rR][tT]/[!.]*.[pP][nN][gG]"))  # A board's drive ignores case.
    return {path.relative_to(folder).as_posix(): path for path in found if path.is_file()}


def converted(folder: Path) -> dict[str, bytes]:
    """The file, by its path within the game's folder; or nothing, if the game has no PNG art."""
    paths = list(sources(folder).values())
    if len(paths) > MOST_FILES:
        excess = f"{len(paths)} PNGs, and may have {MOST_FILES}"
        raise UserError(f"{folder / 'art'} has {excess}; join some in a sheet")
    data, room = b"", MOST_IN_ALL
    giver: dict[str, Path] = {}
    for path in paths:
        rgba = _read(path, room)
        room -= rgba.shape[0] * rgba.shape[1]
        name, frames, count = _cut(path, rgba)
        for each in [f"{name}{number}" for number in range(count)] or [name]:
            if (other := giver.setdefault(each, path)) != path:
                raise UserError(f"{other} and {path.name} both give a picture called {each}; rename one")
        data += _record(name, frames, count)
    return {CONVERTED: data} if data else {}


def _read(path: Path, room: int) -> NDArray[np.uint8]:
    """Rows of red, green, blue and alpha."""
    too_large = f"{path} is too large for a board: a game's PNGs may have {MOST_IN_ALL:,} pixels in all"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=["PNG"]) as image:
            if image.width * image.height > room:
                raise UserError(f"{too_large}, and it has {image.width}x{image.height}")
            if image.mode.startswith("I"):  # Pillow would clip 16-bit grey, not scale it.
                grey = np.asarray(image)
                alpha = np.where(grey == image.info.get("transparency"), 0, 255)
                return np.dstack([grey >> 8] * 3 + [alpha]).astype(np.uint8)
            return np.asarray(image.convert("RGBA"))
    except Image.DecompressionBombError:
        raise UserError(too_large) from None
    except (OSError, SyntaxError, ValueError):
        raise UserError(f"{path} is not a PNG, or is damaged; export it again from your editor") from None


def _cut(path: Path, rgba: NDArray[np.uint8]) -> tuple[str, NDArray[np.uint8], int]:
    """Its name; its frames, row by row; and how many there are, or 0 if it is one picture."""
    whole_height, whole_width, _ = rgba.shape
    name, width, height = path.stem, whole_width, whole_height
    if sheet := re.fullmatch(r"(.+)\.([0-9]+)[xX]([0-9]+)", name):
        name, width, height = sheet[1], int(sheet[2]), int(sheet[3])
        if not width or not height or whole_width % width or whole_height % height:
            size = f"{whole_width}x{whole_height}"
            raise UserError(f"{path} is {size}, which does not divide into frames of {width}x{height}")
    if width > WIDEST or height > TALLEST:
        limit = f"a picture may be {WIDEST}x{TALLEST}, and this is {width}x{height}"
        raise UserError(f"{path} is too large for a board: {limit}. A sheet is named as in {name}.16x16.png")
    if len(name) > _LONGEST_NAME:
        raise UserError(f"{path} has too long a name: it may have {_LONGEST_NAME} letters")
    grid = rgba.reshape(-1, height, whole_width // width, width, 4)
    frames = grid.swapaxes(1, 2).reshape(-1, height, width, 4)
    if len(frames) > 0xFFFF:
        raise UserError(f"{path} has {len(frames):,} frames, and may have 65,535")
    return name, frames, len(frames) if sheet else 0


def _record(name: str, frames: NDArray[np.uint8], count: int) -> bytes:
    red, green, blue, alpha = np.moveaxis(frames.astype(np.uint16), -1, 0)
    # As a bitmap holds them: the panel takes the high byte first.
    pixels = (red >> 3 << 11 | green >> 2 << 5 | blue >> 3).byteswap()
    shown = alpha >= _HALF_CLEAR
    clear = int(np.bincount(pixels[shown], minlength=1 << 16).argmin())  # a value that no pixel has
    spelt, (_, height, width, _) = name.encode(errors="replace"), frames.shape
    label = LABEL.pack(len(spelt), width, height, count, clear)
    return label + spelt + np.where(shown, pixels, clear).astype("<u2").tobytes()
