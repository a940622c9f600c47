"""The contents of a Pico's flash chip: CircuitPython, then nvm, then the CIRCUITPY drive."""

from collections.abc import Mapping
from pathlib import Path

from host_sim.building import fat
from host_sim.circuitpython import uf2
from host_sim.circuitpython.models import MODELS
from host_sim.errors import UserError

ADDRESS, SIZE = 0x1000_0000, 0x20_0000
NVM = slice(0x0F_F000, 0x10_0000)
DRIVE = slice(0x10_0000, SIZE)


def read_uf2(path: Path) -> bytes:
    """The flash chip once this file has been copied to the bootloader's drive."""
    image = uf2.read_image(path)
    # Other boards have other pins, another chip, or their drive elsewhere.
    if not image.build or image.build.model != MODELS["pico"].title:
        cure = "that is at https://circuitpython.org/board/raspberry_pi_pico/"
        raise UserError(f"{path} is not CircuitPython for the first Pico, the one that is emulated; {cure}")
    flash = bytearray(b"\xff" * SIZE)
    for address, data, _ in image.blocks:
        if 0 <= (start := address - ADDRESS) <= SIZE - len(data):
            flash[start : start + len(data)] = data
    return bytes(flash)


def with_drive(flash: bytes, files: Mapping[str, bytes]) -> bytes:
    """`flash` with a newly formatted drive, which holds `files`."""
    size = DRIVE.stop - DRIVE.start
    try:
        return flash[: DRIVE.start] + fat.image("CIRCUITPY", size, files).ljust(size, b"\0")
    except fat.FullError:
        raise UserError(f"a Pico's drive of {size // 1024} KB is too small for all this") from None
