"""The drive's flash round the spare, as an RP2040 and FatFs treat it: enough to show what a cut does."""

import errno
import struct
import weakref
from collections.abc import Callable, Sequence
from typing import Self

SECTOR, BLOCK = 4096, 512

_SECTORS = 8  # the first stands for the FAT and the directories
_OTHER_FILES = b"\x5a"
_FIL = struct.Struct("<24xI28xI4xI8xI")  # a file object's size, flags, position and block
_FLAGS_AT = 56
_READ, _WRITE, _MODIFIED = 0x01, 0x02, 0x40


class Sectors:
    """The spare's file lies in `blocks`, among other files. `rewrite` erases and programs one sector."""

    def __init__(self, blocks: Sequence[int], rewrite: Callable[[bytearray, int, bytes], None]) -> None:
        self.blocks = blocks
        self.cells = bytearray(_OTHER_FILES * SECTOR * _SECTORS)
        for block in blocks:
            self.cells[BLOCK * block : BLOCK * (block + 1)] = bytes(BLOCK)
        self.erases = [0] * _SECTORS
        self._rewrite = rewrite
        self._cached: tuple[int, bytearray] | None = None  # the sector that is being written, in RAM
        self._files: weakref.WeakValueDictionary[int, File] = weakref.WeakValueDictionary()

    @property
    def others(self) -> bytes:
        """All that is not the spare's own."""
        blocks = (block for block in range(len(self.cells) // BLOCK) if block not in self.blocks)
        return b"".join(self.cells[BLOCK * block : BLOCK * (block + 1)] for block in blocks)

    def read(self, block: int) -> bytes:
        self.sync()
        return bytes(self.cells[BLOCK * block : BLOCK * (block + 1)])

    def write(self, block: int, data: bytes) -> None:
        sector, at = divmod(BLOCK * block, SECTOR)
        if not self._cached or self._cached[0] != sector:
            self.sync()
            self._cached = sector, self.cells[SECTOR * sector : SECTOR * (sector + 1)]
        self._cached[1][at : at + BLOCK] = data

    def lose_cache(self) -> None:
        self._cached = None

    # What the firmware calls

    def sync(self) -> None:
        if self._cached:
            (sector, data), self._cached = self._cached, None
            self.erases[sector] += 1
            self._rewrite(self.cells, SECTOR * sector, bytes(data))

    def open(self) -> "File":
        if not self.blocks:
            raise OSError(errno.ENOENT, "No such file/directory")
        file = File(self)
        self._files[id(file)] = file
        return file

    def address_range(self, *, start: int, length: int) -> "_Range":
        """`memorymap.AddressRange`, for the insides of an open file."""
        for address, file in self._files.items():
            if address <= start and start + length <= address + _FIL.size:
                return _Range(file.insides, start - address, length)
        raise ValueError("Address range not allowed")


class _Range:
    def __init__(self, memory: bytearray, start: int, length: int) -> None:
        self._view = memoryview(memory)[start : start + length]

    def __getitem__(self, index: slice) -> bytearray:
        return bytearray(self._view[index])

    def __setitem__(self, index: slice, value: bytes) -> None:
        self._view[index] = value


class File:
    """The spare, opened for reading. As in FatFs, its flags alone say whether it may be written."""

    def __init__(self, sectors: Sectors) -> None:
        self._sectors, self._size, self._at = sectors, BLOCK * len(sectors.blocks), 0
        self.insides = bytearray(_FIL.pack(self._size, _READ, 0, 0))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self.insides[_FLAGS_AT] & _MODIFIED:
            self._sectors.write(0, self._sectors.read(0))  # its entry in the directory
            self._sectors.sync()

    def seek(self, offset: int, whence: int = 0) -> int:
        self._at = min(self._size, offset + (0, self._at, self._size)[whence])
        _, flags, _, block = _FIL.unpack(self.insides)
        if self._at % BLOCK:
            block = self._sectors.blocks[self._at // BLOCK] + 1  # after a partition table
        self.insides[:] = _FIL.pack(self._size, flags, self._at, block)
        return self._at

    def read(self, count: int) -> bytes:
        first, skipped = divmod(self._at, BLOCK)
        blocks = self._sectors.blocks[first : (self._at + count + BLOCK - 1) // BLOCK]
        data = b"".join(map(self._sectors.read, blocks))[skipped : skipped + count]
        self._at += len(data)
        return data

    def write(self, data: bytes | memoryview) -> None:
        if not self.insides[_FLAGS_AT] & _WRITE:
            raise OSError(errno.EACCES, "Permission denied")
        if self._at % BLOCK or len(data) != BLOCK:
            raise NotImplementedError("only one whole block at a time")
        self.insides[_FLAGS_AT] |= _MODIFIED
        self._sectors.write(self._sectors.blocks[self._at // BLOCK], bytes(data))
        self._at += BLOCK
