"""Reading the small text files at the top of a drive, however they were last saved."""

import codecs
from pathlib import Path

from host_sim.errors import UserError


def find(root: Path, name: str) -> Path:
    """The file of that name in any letter case, as on a FAT drive. It need not exist."""
    exact = root / name
    if exact.exists():
        return exact
    return next((path for path in root.glob("*") if path.name.lower() == name.lower()), exact)


def read(root: Path, name: str) -> bytes:
    """The file as plain UTF-8, or nothing if there is none."""
    path = find(root, name)
    if path.is_dir():
        raise UserError(f"{path} is a folder, where a file belongs; rename it")
    return plain_utf8(path.read_bytes()) if path.exists() else b""


def plain_utf8(data: bytes) -> bytes:
    # Windows PowerShell's `>` writes UTF-16, which a board cannot read.
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace").encode()
    # CircuitPython loses the setting that follows a byte order mark.
    return data.removeprefix(codecs.BOM_UTF8)
