"""One flash sector inside a file on the drive, which holds the saves while `nvm` is erased.

Writing a file in the ordinary way also rewrites its directory's sector, so a cut could take other files
with it. Here the file is opened for reading, and is made writable only while whole blocks go to a sector
that lies wholly inside it. FatFs then has nothing to record, and the drive stays read-only to all else.
That takes two words of FatFs's own `FIL`, which are used only if the words round them read as they should.
"""

from __future__ import annotations

import os
import struct
from binascii import crc32

from micropython import const

from nibblebox.hal import drive

try:
    from memorymap import AddressRange
except ImportError:  # A Pi and a browser replace their saves in one step.
    AddressRange = None  # type: ignore[assignment, misc]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

PATH = drive.PACKAGE + "spare.bin"
FILE_BYTES = const(12288)  # so that two whole sectors lie inside it, wherever it starts
BLOCK = const(512)
# Why it can't be trusted.
MISSING, WRONG_SIZE, IN_PIECES = (
    "spare.bin is missing",
    "spare.bin is of the wrong size",
    "spare.bin is in pieces",
)
UNWRITABLE = "this CircuitPython has no safe way to write spare.bin"

_SECTOR = const(4096)
_BLOCKS = const(8)
# A sector that holds something ends with this and the CRC-32 of all before it.
_MARK = b"NB"
_SEAL_BYTES = const(6)

# A file object in CircuitPython 9 and 10: its size, its flags, its position, and that position's block.
_FIL = "<24xI28xI4xI8xI"
_FIL_BYTES = const(80)
_FLAGS_AT = const(56)
_READING = const(1)
_WRITING = const(2)
_FIRST_BLOCK = const(1)  # FatFs counts a partition table that is not in the flash


def fault() -> str:
    """Why the spare can't be trusted, or "". A lone sector is still used, but would wear twice as fast."""
    try:
        with open(PATH, "rb") as file:
            return "" if len(_sectors(file)) > 1 else IN_PIECES
    except OSError as error:
        return MISSING if isinstance(error.args[0], int) else str(error)


def complaint() -> str:
    """A line for the console, or "". A computer can see for itself that the file is missing."""
    reason = fault()
    return "nibblebox: no spare: %s\n" % reason if reason not in ("", MISSING) else ""


def held() -> bytes | None:
    """What hold() was given, if release() has not followed."""
    try:
        with open(PATH, "rb") as file:
            for at in _sealed(file):
                file.seek(at)
                data = file.read(_SECTOR - _SEAL_BYTES)
                if file.read(_SEAL_BYTES) == _seal(crc32(data)):
                    return data
    except OSError:
        pass
    return None


def hold(blocks: Iterable[memoryview]) -> None:
    """Takes eight, whose last six bytes are not kept. With no spare it does nothing: play must go on."""
    try:
        with open(PATH, "rb") as file:
            # By chance, which spreads the wear with nothing to remember. A sealed one may be the only copy.
            sectors, sealed = _sectors(file), _sealed(file)
            choices = [at for at in sectors if at not in sealed] or sectors
            file.seek(choices[os.urandom(1)[0] % len(choices)])
            crc = 0
            for count, block in enumerate(blocks):
                if count == _BLOCKS - 1:
                    block[-_SEAL_BYTES:] = _seal(crc32(block[:-_SEAL_BYTES], crc))
                crc = crc32(block, crc)
                _write(file, block)
            os.sync()
    except OSError:
        pass


def release() -> None:
    try:
        with open(PATH, "rb") as file:
            for at in _sealed(file):
                file.seek(at)
                for block in [bytes(BLOCK)] * _BLOCKS:
                    _write(file, block)
                os.sync()
    except OSError:
        pass


def _seal(crc: int) -> bytes:
    return _MARK + struct.pack("<I", crc)


def _sealed(file: Any) -> list[int]:
    """Where the sectors start that end with the mark. Nearly always none does, so that is looked at first."""
    marked = []
    for at in range(0, FILE_BYTES - _SECTOR + 1, BLOCK):
        file.seek(at + _SECTOR - _SEAL_BYTES)
        if file.read(len(_MARK)) == _MARK:
            marked.append(at)
    return marked and [at for at in _sectors(file) if at in marked]


def _sectors(file: Any) -> list[int]:
    """Where each whole sector starts in the file. Found afresh, since a computer may have moved it."""
    if file.seek(0, 2) != FILE_BYTES:
        raise OSError(WRONG_SIZE)
    blocks, insides = [], _inside(file, 0, _FIL_BYTES)
    for at in range(1, FILE_BYTES, BLOCK):  # FatFs looks a block up only for a position inside it.
        file.seek(at)
        size, flags, position, block = struct.unpack(_FIL, insides[:])
        if (size, flags & 0xFFFF, position) != (FILE_BYTES, _READING, at) or not block:
            raise OSError(UNWRITABLE)
        blocks.append(block - _FIRST_BLOCK)
    whole = [
        BLOCK * place
        for place, block in enumerate(blocks)
        if not block % _BLOCKS and blocks[place : place + _BLOCKS] == list(range(block, block + _BLOCKS))
    ]
    if not whole:
        raise OSError(IN_PIECES)
    return whole


def _inside(file: Any, start: int, length: int) -> Any:
    try:
        span = AddressRange(start=id(file) + start, length=length)
        span[:4] = span[:4]  # It can read an RP2350's PSRAM, but not write it.
        return span
    except (RuntimeError, TypeError, ValueError):
        raise OSError(UNWRITABLE)


def _write(file: Any, block: bytes | memoryview) -> None:
    """Putting the flags back also drops FatFs's note that the directory must be brought up to date."""
    flags = _inside(file, _FLAGS_AT, 4)  # a whole word, as an RP2350 insists
    before = flags[:]
    try:
        flags[:] = bytes((before[0] | _WRITING,)) + before[1:]
        file.write(block)
    finally:
        flags[:] = before
