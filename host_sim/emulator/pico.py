"""A whole emulated handheld, which takes the same script steps as the simulator's."""

from collections.abc import Callable, Mapping

from PIL import Image

from host_sim import script, settings_file
from host_sim.building.payload import payload
from host_sim.emulator import image
from host_sim.emulator.chip import Chip
from host_sim.emulator.circuit import Circuit
from host_sim.emulator.usb import SerialConsole
from host_sim.errors import UserError
from host_sim.virtual.clock import MS
from host_sim.virtual.st7789 import Panel
from host_sim.virtual.wiring import read_wiring


def drive_files(board: str, seed: int | None = None, source: bool = False) -> dict[str, bytes]:
    """What `nibblebox build` writes."""
    settings = settings_file.fresh(board, seed)
    return {**payload(source), "settings.toml": settings}


class Pico:
    """`circuitpython` comes from image.read_uf2(). Power is on, and code.py is about to start."""

    def __init__(self, circuitpython: bytes, board: str, files: Mapping[str, bytes]) -> None:
        self.wiring = read_wiring(board)
        self.printed = bytearray()  # through every power cycle
        self._held: set[str] = set()
        self._matched = 0
        self._power_on(image.with_drive(circuitpython, files))

    def run(self, steps: str) -> None:
        script.run(script.parse(steps, self.wiring.buttons), self)

    def down(self, button: str) -> None:
        self._held.add(button)
        self._circuit.hold(self._held)

    def up(self, button: str) -> None:
        self._held.discard(button)
        self._circuit.hold(self._held)

    def type(self, text: bytes) -> None:
        self._serial.send(text)

    def cycle(self) -> None:
        self._power_on(self._chip.flash)

    def wait(self, ms: float) -> None:
        self._chip.run_for(ms * MS)

    def idle(self, ms: float = script.IDLE_MS) -> None:
        start, panel = self.now_ms, self.panel
        self._wait_for(
            lambda: panel.blits > 0 and self.now_ms - max(start, panel.last_byte_at / MS) >= ms,
            "the screen to rest",
        )

    def until(self, text: str, limit_ms: float = script.GIVE_UP_MS) -> None:
        wanted = text.encode()
        self._wait_for(
            lambda: self.printed.find(wanted, self._matched) >= 0, f"the console to print {text!r}", limit_ms
        )
        self._matched = self.printed.find(wanted, self._matched) + len(wanted)

    def glass(self) -> Image.Image:
        self._circuit.follow_backlight()
        return Image.fromarray(self.panel.picture())

    @property
    def panel(self) -> Panel:
        return self._circuit.panel

    @property
    def console(self) -> str:
        return self.printed.decode(errors="replace").replace("\r\n", "\n")

    @property
    def nvm(self) -> bytes:
        return self._chip.flash[image.NVM]

    @property
    def now_ms(self) -> float:
        return self._chip.now / MS

    def _wait_for(self, done: Callable[[], bool], what: str, limit_ms: float = script.GIVE_UP_MS) -> None:
        give_up_at = self.now_ms + limit_ms
        while not done():
            if self.now_ms > give_up_at:
                raise UserError(f"still waiting for {what} after {limit_ms / 1000:.0f} s on the emulator")
            self.wait(1)

    def _power_on(self, flash: bytes) -> None:
        self._chip = Chip(flash)
        self._serial = SerialConsole(self._chip, self.printed)
        self._circuit = Circuit(self._chip, self.wiring)
        self._circuit.hold(self._held)
        self._matched = len(self.printed)
        self._chip.boot()
