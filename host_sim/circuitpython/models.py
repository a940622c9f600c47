"""The microcontroller boards whose CircuitPython we can fetch, and where each keeps its drive."""

from dataclasses import dataclass

from nibblebox.hal import board_fields

ENTER_BOOTLOADER = "hold BOOTSEL while you plug it in (on a PicoSystem, hold X while you switch it on)"

_MB = 1 << 20


@dataclass(frozen=True)
class Model:
    """The saves are in the sector before the drive, which runs to the end of the flash."""

    name: str  # as --model takes it
    title: str  # as in CircuitPython's banner
    board_id: str
    chip: str
    drive_at: int  # from CIRCUITPY_FIRMWARE_SIZE in CircuitPython 9.2.9 and 10.2.1
    flash_size: int

    def __str__(self) -> str:
        return self.name

    def fits(self, board: str) -> bool:
        """Whether that board file's pins are there. A Sprig has a Pico in it, and a PicoSystem has not."""
        own = board_fields.known_by(self.board_id)
        return board == own if own else board not in ("picosystem", board_fields.ON_LINUX)


MODELS = {
    model.name: model
    for model in (
        Model("pico", "Raspberry Pi Pico", "raspberry_pi_pico", "RP2040", 0x10_0000, 2 * _MB),
        Model("pico-w", "Raspberry Pi Pico W", "raspberry_pi_pico_w", "RP2040", 0x18_1000, 2 * _MB),
        Model("pico2", "Raspberry Pi Pico 2", "raspberry_pi_pico2", "RP2350", 0x10_0000, 4 * _MB),
        Model("pico2-w", "Raspberry Pi Pico 2 W", "raspberry_pi_pico2_w", "RP2350", 0x18_1000, 4 * _MB),
        Model("picosystem", "Pimoroni PicoSystem", "pimoroni_picosystem", "RP2040", 0x10_0000, 16 * _MB),
        Model("sprig", "Hack Club Sprig", "hack_club_sprig", "RP2040", 0x10_0000, 2 * _MB),
    )
}


def titled(title: str) -> Model | None:
    return next((model for model in MODELS.values() if model.title.lower() == title.lower()), None)


def how_to_install(board_id: str = "") -> str:
    if not board_id:
        return "run `nibblebox flash`, which installs CircuitPython"
    for model in MODELS.values():
        if model.board_id == board_id:
            return f"run `nibblebox flash --model {model}`, which replaces it"
    page = f"https://circuitpython.org/board/{board_id}/"
    return f"download its UF2 from {page} and run `nibblebox flash --uf2 FILE`"
