"""An RP2040 from power-on to power-off, wired to the simulator's panel model, buttons and a battery."""

from base64 import b64decode, b64encode
from dataclasses import dataclass

from host_sim.emulator import node
from host_sim.errors import UserError
from host_sim.virtual.clock import MS, Clock
from host_sim.virtual.st7789 import Panel
from host_sim.virtual.wiring import Wiring

_GIVE_UP = 60_000 * MS
_VSYS_READING = round(4.5 / 3 / 3.3 * 4095)  # the simulator's 4.5 V, through the Pico's divider


@dataclass(frozen=True)
class Write:
    kind: str  # "erase" or "program"
    address: int  # within the flash chip
    length: int


class Chip:
    """It runs only when told to. Set `held`, `untyped` and `cut_in` beforehand, and read the rest after."""

    def __init__(self, flash: bytes, wiring: Wiring, plugged: bool = True) -> None:
        check_wiring(wiring)
        self.held: set[str] = set()
        self.untyped = bytearray()
        self.cut_in = 0  # The power goes half-way through this many writes from now, if it is above 0.
        self.powered = True
        self.now = 0  # nanoseconds since power-on
        self.printed = bytearray()
        self.writes: list[Write] = []
        self._usb_is_on = False
        self._buttons = _numbered(wiring.buttons)
        self._panel_clock = Clock()
        self.panel = Panel(self._panel_clock, wiring.glass)
        self._process = node.Process()
        self._process.call(
            "powerOn",
            rom=node.boot_rom(),
            flash=b64encode(flash).decode(),
            pins=_numbered(wiring.pins),
            vsys=_VSYS_READING,
            plugged=plugged,
        )

    @property
    def flash(self) -> bytes:
        return b64decode(self._process.call("flash"))

    def close(self) -> None:
        self._process.close()

    def boot(self) -> None:
        """Runs until USB starts, just before code.py. CircuitPython mostly waits till then, so time jumps."""
        while self.powered and not self._usb_is_on:
            if self.now > _GIVE_UP:
                raise UserError("this UF2 does not start on the emulator; try CircuitPython 10.2.1")
            self.run_for(MS / 2, skip=20 * MS)

    def run_for(self, duration: float, until_print: bool = False, skip: int = 0) -> None:
        if not self.powered:
            return
        answer = self._process.call(
            "run",
            skip=skip,
            duration=duration,
            untilPrint=until_print,
            levels=[(pin, button not in self.held) for button, pin in self._buttons.items()],
            typed=list(self.untyped),
            cutIn=self.cut_in,
        )
        self.untyped.clear()
        self.now, self._usb_is_on = int(answer["now"]), answer["usbIsOn"]
        self.printed += b64decode(answer["printed"])
        for kind, at, data in answer["wire"]:
            self._panel_clock.now = int(at)
            if kind == "reset":
                self.panel.reset()
            else:
                self.panel.receive(kind == "data", b64decode(data))
        for write in answer["writes"]:
            self.powered = not write.pop("isCut")
            self.writes.append(Write(**write))
            self.cut_in -= 1
        self.panel.brightness = answer["backlight"] * self.powered


def check_wiring(wiring: Wiring) -> None:
    if len(_numbered(wiring.buttons)) < len(wiring.buttons):
        raise UserError(
            f"only a Pico is emulated, and {wiring.name} is not built on one; "
            "try pico-lcd13 for 240x240, diy for 320x240 or pico-st7735 for 160x128"
        )


def _numbered(pins: dict[str, str]) -> dict[str, int]:
    """Of these, the ones that have a number. The others, such as VOLTAGE_MONITOR, are inside the Pico."""
    return {use: int(pin[2:]) for use, pin in pins.items() if pin.startswith("GP")}
