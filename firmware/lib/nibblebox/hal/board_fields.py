"""What a board's file gives, as docs/boards.md lists it. It touches no hardware: the host uses it too."""

from __future__ import annotations

from micropython import const

from nibblebox.hal.config import CELLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ON_LINUX = "pi-bonnet"
# The boards that have a CircuitPython of their own, by its id.
BY_ID = {"pimoroni_picosystem": "picosystem", "hack_club_sprig": "sprig"}

PINS = ("SCK", "MOSI", "CS", "DC", "RESET", "BACKLIGHT", "SPEAKER", "BATTERY", "USB_SENSE")
NARROWEST = const(160)
_LOWEST = const(128)
_REQUIRED = ("WIDTH", "HEIGHT", "MADCTL", "SCK", "MOSI", "CS", "DC", "BUTTONS")
_DEFAULTS = {"CONTROLLER": "ST7789", "SPI_HZ": 24_000_000, "SPI_MODE": 0, "X_OFFSET": 0, "Y_OFFSET": 0}
_NUMBERS = ("WIDTH", "HEIGHT", "MADCTL", "X_OFFSET", "Y_OFFSET", "SPEAKER_PULSE_US", "BATTERY_DROP_MV")
_REQUIRED_BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")
_BUTTONS = _REQUIRED_BUTTONS + ("X", "Y", "PRESS")
_CONTROLLERS = ("ST7789", "ST7735", "ILI9341")


def spelt(name: str) -> str:
    """A board's name as settings.toml has it, from its file's or from what was typed."""
    return name.lower().replace("_", "-")


def known_by(board_id: str) -> str:
    """The board that needs no naming there, if any. Blinka's ids are in capitals."""
    return ON_LINUX if board_id.startswith("RASPBERRY_PI") else BY_ID.get(board_id, "")


def checked(names: dict[str, Any], pin_class: type = object) -> dict[str, Any]:
    """The fields among a board file's names, with the defaults. Raises ValueError, which names the fault."""
    fields: dict[str, Any] = dict(_DEFAULTS)
    fields.update({key: value for key, value in names.items() if key.isupper()})
    if fault := _missing(fields) or _wrong_kind(fields, pin_class) or _wrong_choice(fields):
        raise ValueError(fault)
    fields.setdefault("INVERT", fields["CONTROLLER"] == "ST7789")
    return fields


def _missing(fields: dict[str, Any]) -> str:
    for key in _REQUIRED:
        if key not in fields or (fields[key] is None and key != "CS"):
            return key + " is missing"
    if not isinstance(fields["BUTTONS"], dict):
        return 'BUTTONS must be like {"UP": board.GP2}'
    for key in _REQUIRED_BUTTONS:
        if key not in fields["BUTTONS"]:
            return key + " is missing"
    return ""


def _wrong_kind(fields: dict[str, Any], pin_class: type) -> str:
    def is_pin(value: object) -> bool:
        return isinstance(value, pin_class) and not isinstance(value, int)

    for key in _NUMBERS:
        if not isinstance(fields.get(key, 0), int):
            return key + " must be a whole number"
    for key in PINS:
        if fields.get(key) is not None and not is_pin(fields[key]):
            return key + " must be a pin, such as board.GP2"
    for key, pin in fields["BUTTONS"].items():
        if key not in _BUTTONS or not is_pin(pin):
            return "BUTTONS must give pins for some of " + ", ".join(_BUTTONS) + "; see " + repr(key)
    try:
        steps = [[type(part) for part in step] for step in fields.get("START_UP", ())]
    except TypeError:
        steps = [[]]
    if steps.count([int, bytes, int]) < len(steps):
        return 'START_UP must be a list of steps like (0x11, b"", 120)'
    if fields.get("SOUND") and not callable(fields["SOUND"]):
        return "SOUND must be a function"
    return ""


def _wrong_choice(fields: dict[str, Any]) -> str:
    if fields["WIDTH"] < NARROWEST or fields["HEIGHT"] < _LOWEST:
        return f"WIDTH and HEIGHT must be at least {NARROWEST} and {_LOWEST}"
    if fields["CONTROLLER"] not in _CONTROLLERS:
        return "CONTROLLER must be one of " + ", ".join(_CONTROLLERS)
    if fields["SPI_MODE"] not in (0, 1, 2, 3):
        return "SPI_MODE must be 0, 1, 2 or 3"
    if str(fields.get("BATTERY_CELLS", "3 NiMH")).lower() not in CELLS.split(", "):
        return "BATTERY_CELLS must be one of " + CELLS
    return ""
