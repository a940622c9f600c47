"""Reading the small text files at the top of a drive: UTF-8, with or without a byte order mark."""

import codecs
from pathlib import Path

from host_sim.errors import UserError

LARGEST = 1 << 20  # bytes: of one of these, which is all of a Pico's drive
LARGEST_ON_A_DRIVE = 16 << 20  # of any file: no board has more flash


def contents(path: Path, largest: int = LARGEST_ON_A_DRIVE) -> bytes:
    with path.open("rb") as file:
        data = file.read(largest + 1)
    if len(data) > largest:
        raise UserError(f"{path} is over {largest:,} bytes, which is too large; shorten it or move it away")
    return data


def find(root: Path, name: str) -> Path:
    """The file of that name in any letter case, as on a FAT drive. It need not exist."""
    exact = root / name
    if exact.exists():
        return exact
    return next((path for path in root.glob("*") if path.name.lower() == name.lower()), exact)


def read(root: Path, name: str, largest: int = LARGEST) -> bytes:
    """The file less any byte order mark, or nothing if there is none."""
    path = find(root, name)
    if path.is_dir():
        raise UserError(f"{path} is a folder, where a file belongs; rename it")
    return plain_utf8(contents(path, largest)) if path.exists() else b""


def plain_utf8(data: bytes) -> bytes:
    """Less a byte order mark, which CircuitPython would take for part of the first word."""
    return data.removeprefix(codecs.BOM_UTF8)
