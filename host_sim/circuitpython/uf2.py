"""Reading and writing UF2, the format that a Pico's bootloader takes."""

import struct
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from host_sim.circuitpython.banner import Build, read_banner
from host_sim.errors import UserError

LARGEST = 32 << 20  # bytes: a file that fills 16 MB, the most flash that these chips address
FLASH = 0x1000_0000
PAGE, SECTOR = 256, 4096  # what a block holds, and what the bootloader erases
START = b"UF2\nWQ]\x9e"

# The start, flags, address, size, number, count, family, data and the end.
_BLOCK = struct.Struct("<8s6I476s4s")
_END = b"0o\xb1\n"
_HAS_FAMILY = 0x2000  # a flag
_CHIPS = {0xE48BFF56: "RP2040", 0xE48BFF59: "RP2350", 0xE48BFF5A: "RP2350"}
_RAM = 0x2000_0000


class Block(NamedTuple):
    address: int
    data: bytes
    family: int


@dataclass(frozen=True)
class Image:
    path: Path
    data: bytes
    blocks: list[Block]  # those for an RP2040 or RP2350
    others: bytes  # the rest, as they came. An RP2350's image opens with one, to avoid its erratum E10.
    build: Build | None

    @property
    def chips(self) -> set[str]:
        return {_CHIPS[block.family] for block in self.blocks}


class BadImageError(Exception):
    """Its message follows the file's name."""


def read_image(path: Path) -> Image:
    if not path.is_file():
        raise UserError(f"there is no file {path}")
    with path.open("rb") as file:
        data = file.read(LARGEST + 1)
    try:
        return parse(path, data)
    except BadImageError as error:
        raise UserError(f"{path} {error}; CircuitPython is at https://circuitpython.org/downloads") from None


def parse(path: Path, data: bytes) -> Image:
    if len(data) > LARGEST:
        raise BadImageError(f"is over {LARGEST >> 20} MB, which no board's image is")
    blocks, others, promised = [], [], 0
    for fields in _BLOCK.iter_unpack(data[: len(data) - len(data) % _BLOCK.size]):
        start, _, address, size, _, count, family, contents, end = fields
        if (start, end) != (START, _END) or size > len(contents):
            raise BadImageError("is damaged" if data.startswith(START) else "is not a UF2 image")
        if family in _CHIPS:
            blocks.append(Block(address, contents[:size], family))
            promised = max(promised, count)
        else:
            others.append(_BLOCK.pack(*fields))
    if not data.startswith(START):
        raise BadImageError("is not a UF2 image")
    if len(data) % _BLOCK.size or promised > len(blocks):
        raise BadImageError("is cut short")
    program = b"".join(block.data for block in blocks)
    build = read_banner(program.decode("latin-1"))
    # Both would wipe the drive: MicroPython formats it anew, and what runs from RAM is a flash eraser.
    if not build and (b"MicroPython" in program or any(block.address >= _RAM for block in blocks)):
        raise BadImageError("is not CircuitPython")
    return Image(path, data, blocks, b"".join(others), build)


def encode(pages: Mapping[int, bytes], family: int) -> bytes:
    """`pages` are by address."""
    # An RP2040 may write wrongly after a sector that is only part filled (its erratum E14).
    sectors = sorted({address - address % SECTOR for address in pages})
    addresses = [sector + at for sector in sectors for at in range(0, SECTOR, PAGE)]
    blank = b"\xff" * PAGE
    return b"".join(
        _BLOCK.pack(START, _HAS_FAMILY, at, PAGE, number, len(addresses), family, pages.get(at, blank), _END)
        for number, at in enumerate(addresses)
    )
