"""The image of a FAT drive, made with FatFs, the library that CircuitPython reads it with."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from host_sim.errors import UserError

_SECTOR = 512
_LABEL_IN_BOOT_SECTOR = slice(43, 54)
_NAME_BYTES = 11  # of a folder's entry, whose attributes come next
_IS_LABEL = 0x08
# FAT's own rule, and the library takes only ASCII.
_NOT_IN_A_NAME = re.compile(r'[^ -~]|["*:<>?\\|]')


class FullError(Exception):
    """The files do not fit."""


def image(label: str, size: int, files: Mapping[str, bytes]) -> bytes:
    """Only as far as it is in use: what follows may hold anything. `label` has 9 to 11 capitals."""
    fatfs = _library()
    drive, used = bytearray(size), 0

    class Disk(fatfs.RamDisk):  # type: ignore[misc, name-defined]
        def write(self, sector: int, count: int, buff: bytes) -> None:
            nonlocal used
            used = max(used, sector * _SECTOR + len(buff))
            super().write(sector, count, buff)

    volume = fatfs.create_extended_partition(Disk(drive, sector_size=_SECTOR))
    volume.mkfs()
    volume.mount()
    try:
        # The library can't set a label. But a label is an empty file's entry, with one attribute changed.
        volume.write_file(f"/{label[:8]}.{label[8:]}", b"")
        for name, data in files.items():
            _write(volume, name, data)
    finally:
        volume.unmount()
    padded = label.encode().ljust(_NAME_BYTES)
    drive[drive.index(padded) + _NAME_BYTES] = _IS_LABEL
    drive[_LABEL_IN_BOOT_SECTOR] = padded
    return bytes(drive[:used])


def _library() -> Any:
    try:
        import fatfs
    except ImportError:
        raise UserError(
            "this needs fatfs-ng, which has no ready-made build for this computer; install a C compiler and "
            "then `pip install fatfs-ng`, or put Nibblebox on each board with `nibblebox flash`"
        ) from None
    return fatfs


def files(drive: bytes) -> dict[str, bytes]:
    """All that a whole drive's image holds, by path."""
    fatfs = _library()
    volume = fatfs.create_extended_partition(fatfs.RamDisk(bytearray(drive), sector_size=_SECTOR))
    volume.mount()
    try:
        paths = [PurePosixPath(folder, name) for folder, _, names in volume.walk("/") for name in names]
        return {str(path)[1:]: bytes(volume.read_file(str(path))) for path in paths}
    finally:
        volume.unmount()


def _write(volume: Any, name: str, data: bytes) -> None:
    if found := _NOT_IN_A_NAME.search(name):
        raise UserError(f"{name} can't go on the drive, for the {found[0]!r} in its name; rename the file")
    try:
        if "/" in name:
            volume.makedirs(f"/{PurePosixPath(name).parent}", exist_ok=True)
        volume.write_file(f"/{name}", data)
    except _library().wrapper.FatFSException:
        raise FullError from None
    # On a full drive, the library writes what fits and says nothing.
    if volume.stat(f"/{name}")["size"] != len(data):
        raise FullError
