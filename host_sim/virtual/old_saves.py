"""Telling a save file from any other, and keeping a copy of one that is about to be replaced."""

import itertools
import os
from pathlib import Path

from host_sim.errors import UserError
from host_sim.virtual.flash import BLANK
from host_sim.writing import write_through
from nibblebox.shell.storage.journal import HEADER

SIGNATURE = HEADER[:4]  # of every version of the format


def is_foreign(image: bytes) -> bool:
    return image != BLANK and not image.startswith(SIGNATURE)


def _holds(path: Path, image: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(image) and path.read_bytes() == image


def keep(image: bytes, like: Path) -> Path:
    """Write `image` under the first numbered form of that name which is free, or holds it already."""
    names = (like.with_name(f"{like.stem}.old{number}{like.suffix}") for number in itertools.count(1))
    path = next(name for name in names if not os.path.lexists(name) or _holds(name, image))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            write_through(path, image)
    except OSError as error:
        raise UserError(
            f"can't keep the old saves in {path}: {error.strerror}. Nothing was changed"
        ) from None
    return path
