"""What is wired to which pin, read from the same board file that the firmware uses."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from host_sim import firmware
from host_sim.errors import UserError
from host_sim.virtual.clock import Clock
from host_sim.virtual.drive import Drive
from host_sim.virtual.importer import Importer
from host_sim.virtual.modules import micropython, table
from host_sim.virtual.modules.board import Board
from host_sim.virtual.pin import Pin
from host_sim.virtual.st7789 import MV, Glass
from nibblebox.hal import board_fields

PICO = "raspberry_pi_pico"
_BOARD_IDS = {board: board_id for board_id, board in board_fields.BY_ID.items()}
_BOARD_IDS[board_fields.ON_LINUX] = "RASPBERRY_PI_4B"
_FRESH_VOLTS = {"1": 4.1, "2": 3.0}  # by the count of cells


@dataclass(frozen=True)
class Wiring:
    name: str
    board_id: str
    glass: Glass
    pins: dict[str, str]  # pin names, by the board file's field
    buttons: dict[str, str]  # pin names, by button
    battery_divider: float
    battery_volts: float  # of fresh cells, as the board measures it
    spi_modes: tuple[int, ...]  # those that the module follows


def read_wiring(board: str, overlay: Path | None = None) -> Wiring:
    name = firmware.check_board(board, overlay)
    path = firmware.board_files(overlay)[name]
    board_id = _BOARD_IDS.get(name, PICO)
    clock = Clock()
    stand_ins = {"micropython": micropython, **table.hardware(Board(board_id, clock), clock)}
    try:
        names = vars(Importer(Drive(overlay), stand_ins).load(f"nibblebox.hal.boards.{path.stem}"))
        fields = board_fields.checked(names, Pin)
        glass = _glass(fields)
        pins = {field: fields[field].name for field in board_fields.PINS if fields.get(field) is not None}
        buttons = {button: pin.name for button, pin in fields["BUTTONS"].items()}
    except Exception as error:  # the file is the user's, and may fail in any way
        raise UserError(f"{path}: {error}") from None
    return Wiring(
        name,
        board_id,
        glass,
        pins,
        buttons,
        battery_divider=fields.get("BATTERY_DIVIDER", 1),
        battery_volts=_FRESH_VOLTS.get(str(fields.get("BATTERY_CELLS"))[:1], 4.5),
        # With no CS, the clock's resting level is all that keeps the module in step.
        spi_modes=(3,) if fields["CS"] is None and fields["SPI_MODE"] == 3 else (0, 3),
    )


def _glass(fields: dict[str, Any]) -> Glass:
    width, height, madctl = fields["WIDTH"], fields["HEIGHT"], fields["MADCTL"]
    left, top = fields["X_OFFSET"], fields["Y_OFFSET"]
    glass = Glass(width, height, madctl, bool(fields["INVERT"]), left, top, fields["CONTROLLER"])
    columns, rows = glass.memory[:: -1 if madctl & MV else 1]
    if not (0 <= left < left + width <= columns and 0 <= top < top + height <= rows):
        raise ValueError(
            f"WIDTH, HEIGHT and the offsets must fit {columns}x{rows}, which MADCTL 0x{madctl:02X} addresses"
        )
    return glass
