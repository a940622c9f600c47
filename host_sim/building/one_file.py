"""CircuitPython and a whole drive in one UF2, which a Pico's bootloader takes as it would CircuitPython."""

import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from host_sim import firmware, settings_file
from host_sim.building import bytecode, fat
from host_sim.building.payload import payload
from host_sim.circuitpython import uf2
from host_sim.errors import UserError
from host_sim.talking.ports import ENTER_BOOTLOADER
from host_sim.updating import wiring
from host_sim.updating.plan import make_plan
from host_sim.writing import write_through

_FLASH = 0x1000_0000
_MB = 1 << 20
_PAGE, _SECTOR = 256, 4096  # what a block holds, and what the bootloader erases
_HAS_FAMILY = 0x2000  # a block's flag


@dataclass(frozen=True)
class _Layout:
    """The saves are in the sector before the drive, which runs to the end of the flash."""

    drive_at: int
    flash_size: int
    only_for: str = ""  # a board file, if the build suits no other


# By the model in the build's banner. From CIRCUITPY_FIRMWARE_SIZE in CircuitPython 9.2.9 and 10.2.1.
_LAYOUTS = {
    "Raspberry Pi Pico": _Layout(0x10_0000, 2 * _MB),
    "Raspberry Pi Pico W": _Layout(0x18_1000, 2 * _MB),
    "Raspberry Pi Pico 2": _Layout(0x10_0000, 4 * _MB),
    "Raspberry Pi Pico 2 W": _Layout(0x18_1000, 4 * _MB),
    "Pimoroni PicoSystem": _Layout(0x10_0000, 16 * _MB, "picosystem"),
    "Hack Club Sprig": _Layout(0x10_0000, 2 * _MB, "sprig"),
}
# As on a drive that CircuitPython formats, these stop computers from filling it with indexes and bins.
_KEEP_OFF = dict.fromkeys((".fseventsd/no_log", ".metadata_never_index", ".Trashes", ".Trash-1000"), b"")


def build(
    path: Path, circuitpython: Path, board: str, seed: int | None, source: bool, games: Mapping[str, bytes]
) -> None:
    board = firmware.check_board(board)
    image = uf2.read_image(circuitpython)
    _check_target(path, circuitpython)
    layout = _layout_of(image, board)
    assert image.build
    settings = settings_file.fresh(board, seed)
    files = payload(source or bytecode.needs_source(image.build))
    with tempfile.TemporaryDirectory() as empty:
        files = make_plan(Path(empty), files, settings, [], games).write
    size = layout.flash_size - layout.drive_at
    try:
        drive = fat.image("CIRCUITPY", size, {**_KEEP_OFF, **files})
    except fat.FullError:
        cure = "leave out --source" if source else "leave out a game"
        raise UserError(f"a {image.build.model}'s drive of {size // 1024} KB is too small; {cure}") from None
    joined = _joined(image, layout, drive)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_through(path, joined)
    print(
        f"Built {path} for {board} on a {image.build.model}, with CircuitPython {image.build.version}: "
        f"{len(joined) // 1024} KB\n"
        f"To install it, {ENTER_BOOTLOADER}, and drop the file on the drive that appears.\n"
        "That replaces everything on the CIRCUITPY drive, but leaves the saved games.\n"
        "To update a board and keep its files, use `nibblebox flash`."
    )


def _check_target(path: Path, circuitpython: Path) -> None:
    if path.is_dir():
        raise UserError(f"{path} is a folder; with --uf2, name a file, such as nibblebox.uf2")
    if path.is_file() and path.stat().st_size:
        if path.samefile(circuitpython):
            raise UserError(f"{path} is your download of CircuitPython; name another file to write")
        with path.open("rb") as file:
            if int.from_bytes(file.read(4), "little") != uf2.MAGIC[0]:
                raise UserError(f"{path} exists and is not a UF2 image; name another file")


def _layout_of(image: uf2.Image, board: str) -> _Layout:
    if not image.build:
        raise UserError(
            f"{image.path} is not CircuitPython for a Pico; see https://circuitpython.org/downloads"
        )
    image.build.check(image.path)
    model = image.build.model
    if model not in _LAYOUTS:
        raise UserError(
            f"{image.path} is for a {model}, and where that keeps its drive is not known here. "
            f"Use `nibblebox flash --uf2 FILE`, or the CircuitPython of one of these: {', '.join(_LAYOUTS)}"
        )
    layout = _LAYOUTS[model]
    if board == wiring.ON_LINUX:
        raise UserError(wiring.NEEDS_NO_DRIVE)
    if board != layout.only_for and (layout.only_for or board == "picosystem"):
        raise UserError(f"{image.path} is for a {model}, which does not fit --board {board}")
    return layout


def _joined(image: uf2.Image, layout: _Layout, drive: bytes) -> bytes:
    pages, others = {}, b""
    for block in uf2.BLOCK.iter_unpack(image.data):
        address, size, _, _, its_family, data = block[3:9]
        if its_family not in uf2.CHIPS:  # An RP2350's image opens with one, to avoid its erratum E10.
            others += uf2.BLOCK.pack(*block)
        elif size != _PAGE or address % _PAGE or not 0 <= address - _FLASH < layout.drive_at - _SECTOR:
            raise UserError(f"{image.path} holds more than CircuitPython; use the file as it was downloaded")
        else:
            family, pages[address] = its_family, data[:_PAGE]
    for at in range(0, len(drive), _PAGE):
        pages[_FLASH + layout.drive_at + at] = drive[at : at + _PAGE]
    # An RP2040 may write wrongly after a sector that is only part filled (its erratum E14).
    sectors = sorted({address - address % _SECTOR for address in pages})
    addresses = [sector + at for sector in sectors for at in range(0, _SECTOR, _PAGE)]
    first, second, last = uf2.MAGIC
    blank = b"\xff" * _PAGE
    return others + b"".join(
        uf2.BLOCK.pack(
            first, second, _HAS_FAMILY, at, _PAGE, number, len(addresses), family, pages.get(at, blank), last
        )
        for number, at in enumerate(addresses)
    )
