"""Finds the board's file and applies settings.toml to it. It is in memory only at power-on."""

from __future__ import annotations

import sys
import traceback

import board
from micropython import const

from nibblebox.hal import board_fields, config, drive, memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

# An ST7789's or ILI9341's memory, whatever the glass shows, and the bits of its MADCTL register.
_MEMORY_COLUMNS = const(240)
_MEMORY_ROWS = const(320)
_MIRROR_ROWS = const(0x80)
_MIRROR_COLUMNS = const(0x40)
_SWAP_AXES = const(0x20)
_BGR = const(0x08)

# One cell's millivolts when it is empty, and then as each of the gauge's bars lights.
_CELL_MV = {
    "nimh": (1000, 1100, 1140, 1180, 1250),
    "alkaline": (950, 1080, 1180, 1270, 1380),
    "li-ion": (3200, 3500, 3650, 3780, 3950),
}
_LEAST_MV = const(1800)  # on which a Pico runs: two cells behind a diode come to that before they are empty
_EVEN_PERCENTS = (0, 15, 35, 55, 75)  # the steps for cells of no known kind


def read(settings_path: str) -> tuple[str, dict[str, Any]]:
    """The board's name and fields. With no board there is no screen, so the program ends."""
    # Any wrong setting but the board is left out, so that the panel can still show what is wrong.
    name, line, values = config.read(settings_path)
    name = board_fields.spelt(name) or board_fields.known_by(board.board_id)
    fields = _fields_of(name, f"settings.toml, line {line}" if line else "settings.toml")
    if values.get("NIBBLEBOX_ROTATION", 0) % 2 and fields["HEIGHT"] < board_fields.NARROWEST:
        del values["NIBBLEBOX_ROTATION"]
        drive.report(settings_path, 0, "NIBBLEBOX_ROTATION must be 0 or 180 on so small a screen")
    for _ in range(values.get("NIBBLEBOX_ROTATION", 0)):
        _turn(fields)
    for key, value in values.items():
        fields[key[len("NIBBLEBOX_") :]] = value
    fields["INVERT"] &= 1
    if "COLOR_ORDER" in fields:
        fields["MADCTL"] = fields["MADCTL"] & ~_BGR | _BGR * fields["COLOR_ORDER"]
    if "NIBBLEBOX_BATTERY_CELLS" in values:
        fields["BATTERY_CELLS"] = config.CELLS.split(", ")[fields["BATTERY_CELLS"]]
    levels = _battery_levels(fields)
    fields["BATTERY_EMPTY_MV"], fields["BATTERY_STEPS"] = levels[0], levels[1:]
    return name, fields


def _battery_levels(fields: dict[str, Any]) -> list[int]:
    """What the board measures when the cells are empty, and as each bar lights."""
    empty, full = fields.get("BATTERY_EMPTY_MV", 3000), fields.pop("BATTERY_FULL_MV", 4200)
    drop = fields.pop("BATTERY_DROP_MV", 0)
    if "BATTERY_CELLS" not in fields:
        return [empty + (full - empty) * percent // 100 for percent in _EVEN_PERCENTS]
    count, kind = fields.pop("BATTERY_CELLS").lower().split()
    return [max(int(count) * millivolts - drop, _LEAST_MV) for millivolts in _CELL_MV[kind]]


def _fields_of(name: str, named_at: str) -> dict[str, Any]:
    stems = [
        file[: -len(".py")] for file in drive.listing(drive.PACKAGE + "hal/boards") if file.endswith(".py")
    ]
    modules = {board_fields.spelt(stem): stem for stem in stems}
    if name not in modules:
        _give_up(f"{named_at}: NIBBLEBOX_BOARD must be one of " + ", ".join(sorted(modules)))
    try:
        module = memory.load("nibblebox.hal.boards." + modules[name])
    except (AttributeError, ImportError) as error:
        _give_up(f"{named_at}: NIBBLEBOX_BOARD is {name}, which does not fit {board.board_id}: {error}")
    except Exception as error:  # The file is the builder's, and may fail in any way.
        _give_up(_why_it_failed(modules[name] + ".py", error))
    try:
        return board_fields.checked(module.__dict__)
    except ValueError as fault:
        _give_up(f"boards/{modules[name]}.py: {fault}")


def _why_it_failed(file: str, error: Exception) -> str:
    with open(drive.PACKAGE + "hal/boards/" + file, "rb") as source:
        if source.read(1) > b"\x7f":  # No Python starts so. It is CircuitPython that reads this file, not we.
            return f"boards/{file}: save it as UTF-8, with no byte order mark"
    # On a board, only the traceback has the line.
    _, found, after = "".join(traceback.format_exception(error)).rpartition(file + '", ')
    line = ", " + after.split("\n")[0].split(",")[0] if found else ""
    return f"boards/{file}{line}: {type(error).__name__}: {error.args[0] if error.args else ''}"


def _turn(fields: dict[str, Any]) -> None:
    """A quarter turn clockwise. It mirrors an axis, which moves that axis's offset to the far side."""
    sideways = fields["MADCTL"] & _SWAP_AXES
    spare = (_MEMORY_ROWS if sideways else _MEMORY_COLUMNS) - fields["WIDTH"] - fields["X_OFFSET"]
    if fields["CONTROLLER"] == "ST7735":
        spare = fields["X_OFFSET"]  # Its memory comes in two sizes, with the glass in the middle of either.
    fields["MADCTL"] ^= _SWAP_AXES | (_MIRROR_ROWS if sideways else _MIRROR_COLUMNS)
    fields["X_OFFSET"], fields["Y_OFFSET"] = fields["Y_OFFSET"], spare
    fields["WIDTH"], fields["HEIGHT"] = fields["HEIGHT"], fields["WIDTH"]


def _give_up(problem: str) -> NoReturn:
    for each in drive.problems + [problem]:
        print("nibblebox:", each)
    sys.exit(1)
