"""The image of a FAT drive, made with FatFs, the library that CircuitPython reads it with."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

import fatfs

from host_sim.errors import UserError

_SECTOR = 512
_LABEL_IN_BOOT_SECTOR = slice(43, 54)
_NAME_BYTES = 11  # of a folder's entry, whose attributes come next
_IS_LABEL = 0x08
# FAT's own rule, and the library takes only ASCII.
_NOT_IN_A_NAME = re.compile(r'[^ -~]|["*:<>?\\|]')


class FullError(Exception):
    """The files do not fit."""


class _Disk(fatfs.RamDisk):  # type: ignore[misc]
    used = 0  # bytes, up to the end of the last sector written

    def write(self, sector: int, count: int, buff: bytes) -> None:
        self.used = max(self.used, (sector + count) * _SECTOR)
        super().write(sector, count, buff)


def image(label: str, size: int, files: Mapping[str, bytes]) -> bytes:
    """Only as far as it is in use: what follows may hold anything. `label` has 9 to 11 capitals."""
    drive = bytearray(size)
    disk = _Disk(drive, sector_size=_SECTOR)
    volume = fatfs.create_extended_partition(disk)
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
    return bytes(drive[: disk.used])


def files(drive: bytes) -> dict[str, bytes]:
    """All that a whole drive's image holds, by path."""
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
    except fatfs.wrapper.FatFSException:
        raise FullError from None
    # On a full drive, the library writes what fits and says nothing.
    if volume.stat(f"/{name}")["size"] != len(data):
        raise FullError
