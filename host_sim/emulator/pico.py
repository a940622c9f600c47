"""A whole emulated handheld, which takes the same script steps as the simulator's."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Self

from PIL import Image

from host_sim import script, settings_file
from host_sim.building import fat
from host_sim.emulator import image
from host_sim.emulator.chip import Chip, Write
from host_sim.errors import UserError
from host_sim.making import folder as game_folder
from host_sim.virtual.clock import MS
from host_sim.virtual.st7789 import Panel
from host_sim.virtual.wiring import read_wiring

_LOOK_MS = 50  # between looks at what is being waited for


def drive_files(
    board: str, seed: int | None = None, source: bool = False, games: Iterable[Path] = ()
) -> dict[str, bytes]:
    """What `nibblebox build` writes."""
    settings = settings_file.fresh(board, seed)
    added = game_folder.added(games)
    return {**added.firmware(source), **added.games(source), "settings.toml": settings}


class Pico:
    """Power is on, and code.py is about to start.

    `flash` comes from image.read_uf2(), or from another Pico. It gets a new drive, if `files` are given.
    Unless it is `plugged`, no computer is on USB, and so there is no console.
    """

    def __init__(
        self, flash: bytes, board: str, files: Mapping[str, bytes] | None, plugged: bool = True
    ) -> None:
        self.wiring = read_wiring(board)
        self.plugged = plugged
        self.printed = bytearray()  # through every power cycle
        self.writes: list[Write] = []  # to the flash, likewise
        self._held: set[str] = set()
        self._matched = 0
        self._power_on(flash if files is None else image.with_drive(flash, files))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._chip.close()

    # Doing

    def run(self, steps: str) -> None:
        script.run(script.parse(steps, self.wiring.buttons), self)

    def down(self, button: str) -> None:
        self._held.add(button)

    def up(self, button: str) -> None:
        self._held.discard(button)

    def type(self, text: bytes) -> None:
        self._chip.untyped += text

    def cut_power_in(self, writes: int) -> None:
        """Half-way through that many erases and programs from now. Time then stands still until cycle()."""
        self._chip.cut_in = writes

    def cycle(self) -> None:
        flash = self.flash
        self._chip.close()
        self._power_on(flash)

    # Waiting

    def wait(self, ms: float, until_print: bool = False) -> None:
        self._chip.run_for(ms * MS, until_print)

    def idle(self, ms: float = script.IDLE_MS) -> None:
        start, panel = self.now_ms, self.panel

        def ms_left() -> float:
            return (max(start, panel.last_byte_at / MS) if panel.blits else self.now_ms) + ms - self.now_ms

        self._wait_for(ms_left, "the screen to rest", script.GIVE_UP_MS + ms)

    def until(self, text: str, limit_ms: float = script.GIVE_UP_MS) -> None:
        wanted = text.encode()
        self._wait_for(
            lambda: _LOOK_MS * (self.printed.find(wanted, self._matched) < 0),
            f"the console to print {text!r}",
            limit_ms,
        )
        if self.powered:
            self._matched = self.printed.find(wanted, self._matched) + len(wanted)

    # Looking

    def glass(self) -> Image.Image:
        return Image.fromarray(self.panel.picture())

    def files(self) -> dict[str, bytes]:
        """All that is on the drive, by path."""
        return fat.files(self.flash[image.DRIVE])

    @property
    def panel(self) -> Panel:
        return self._chip.panel

    @property
    def console(self) -> str:
        return self.printed.decode(errors="replace").replace("\r\n", "\n")

    @property
    def flash(self) -> bytes:
        return self._chip.flash

    @property
    def nvm(self) -> bytes:
        return self.flash[image.NVM]

    @property
    def powered(self) -> bool:
        return self._chip.powered

    @property
    def now_ms(self) -> float:
        return self._chip.now / MS

    def _wait_for(self, ms_left: Callable[[], float], what: str, limit_ms: float) -> None:
        give_up_at = self.now_ms + limit_ms
        while self.powered and (ms := ms_left()) > 1e-3:
            if self.now_ms > give_up_at:
                raise UserError(f"still waiting for {what} after {limit_ms / 1000:.0f} s on the emulator")
            self.wait(ms, until_print=True)

    def _power_on(self, flash: bytes) -> None:
        self._matched = len(self.printed)
        self._chip = chip = Chip(flash, self.wiring, self.plugged)
        chip.held, chip.printed, chip.writes = self._held, self.printed, self.writes
        chip.boot()
