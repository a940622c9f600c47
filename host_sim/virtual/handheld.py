"""A whole virtual handheld, driven as a person would drive it: press, wait, look."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

from PIL import Image

from host_sim import script, settings_file, text_files
from host_sim.errors import UserError
from host_sim.virtual.circuit import Circuit
from host_sim.virtual.clock import MS
from host_sim.virtual.console import Console
from host_sim.virtual.drive import SETTINGS, Drive
from host_sim.virtual.flash import Flash, PowerCut
from host_sim.virtual.modules.alarm import DeepSleepRequest, PinAlarm
from host_sim.virtual.modules.supervisor import ReloadException
from host_sim.virtual.pausing_clock import PausingClock
from host_sim.virtual.runtime import make_importer
from host_sim.virtual.st7789 import Panel
from host_sim.virtual.wiring import PICO, read_wiring

# Free as code.py starts: on a stock Pico, and the least with which everything must play.
ROOMY_KB, CRAMPED_KB = 167, 110

_CTRL_C, _CTRL_D = 3, 4
_WATCHED_STEP_MS = 2
_LEAVING_MS = 100
# Deep sleep: to close the program down, between looks at the alarms, and to start CircuitPython again.
_STOPPING_MS, _LOOK_MS, _WAKING_MS = 30, 20, 1000
_STATUS_LINE = re.compile(rb"nibblebox (\S+) (board=.*)\n")


class Handheld:
    """Runs code.py, but only while one of the methods lets time pass.

    `settings` is the text of settings.toml; the board and the seed are added unless it mentions their keys.
    `overlay` is a folder laid out like a drive, whose files come before the firmware's.
    `games` are makers' folders, which appear in /games.
    `echo` is given all that the console prints.
    Without `has_alarm` the chip has no deep sleep, like a Pico 2's.
    `heap_kb` is what `gc.mem_free()` always answers. It sets the firmware's policy, and never runs out.
    """

    def __init__(
        self,
        board: str = "diy",
        seed: int | None = None,
        settings: str | bytes | None = None,
        flash: Flash | None = None,
        overlay: Path | None = None,
        echo: Callable[[str], object] | None = None,
        games: Sequence[Path] = (),
        has_alarm: bool = True,
        heap_kb: int = ROOMY_KB,
    ) -> None:
        if settings is None and overlay and (overlay / SETTINGS).is_file():
            settings = (overlay / SETTINGS).read_bytes()
        self.wiring = read_wiring(board, overlay)
        self.flash = Flash() if flash is None else flash
        self.held: set[str] = set()
        self.tones: list[int] = []
        self.watcher: Callable[[float], None] | None = None  # told of each few milliseconds that pass
        self.settings = settings.encode() if isinstance(settings, str) else settings or b""
        if self.wiring.board_id == PICO:
            self._add_setting("NIBBLEBOX_BOARD", self.wiring.name)
        if seed is not None:
            self._add_setting("NIBBLEBOX_SEED", seed)
        self._overlay, self._games = overlay, games
        self._console = Console(echo)
        self._has_alarm, self._heap_kb = has_alarm, heap_kb
        self._battery_volts, self._usb = self.wiring.battery_volts, False
        self._interrupt: KeyboardInterrupt | None = None
        self._matched = 0
        self.drive = Drive(self._overlay, self._games, self.settings)
        self._power_on()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._clock.stop()

    # Doing

    def run(self, steps: str) -> None:
        script.run(script.parse(steps, self.wiring.buttons), self)

    def tap(self, button: str) -> None:
        script.tap(self, button)

    def down(self, button: str) -> None:
        script.check_button(button, self.wiring.buttons)
        self.held.add(button)
        self._circuit.hold(self.held)

    def up(self, button: str) -> None:
        script.check_button(button, self.wiring.buttons)
        self.held.discard(button)
        self._circuit.hold(self.held)

    def type(self, text: str | bytes) -> None:
        """Takes no time. Ctrl-C stops the program, and Ctrl-D then starts it again."""
        for byte in text.encode() if isinstance(text, str) else text:
            if byte == _CTRL_C:
                self._console.typed.clear()
                self._interrupt = KeyboardInterrupt()
                self.throw(self._interrupt)
            elif self.running:
                self._console.typed.append(byte)
            elif byte == _CTRL_D and self.powered:
                self._start_program()

    def throw(self, exception: BaseException) -> None:
        """Raises `exception` in the firmware, wherever it has got to."""
        if self.running:
            self._clock.throw(exception)

    def leave(self) -> None:
        """Lets the firmware save all that it has, as it does before any restart."""
        self.throw(ReloadException())
        self.wait(_LEAVING_MS)

    def cycle(self) -> None:
        """Cuts the power and restores it. Flash is kept, and buttons that are down stay down."""
        self._clock.stop()
        self._power_on()

    # Waiting

    def wait(self, ms: float) -> None:
        while self.watcher and ms > 0:
            step = min(ms, _WATCHED_STEP_MS)
            self._clock.run_for(round(step * MS))
            self.watcher(step)
            ms -= step
        if ms > 0:
            self._clock.run_for(round(ms * MS))

    def idle(self, ms: float = script.IDLE_MS) -> None:
        """Runs until the panel has been drawn on, and then left alone for `ms`."""
        start, panel = self.now_ms, self.panel

        def ms_left() -> float:
            quiet_since = max(start, panel.last_byte_at / MS) if panel.bytes_sent else self.now_ms
            return quiet_since + ms - self.now_ms if self.powered else 0

        self._wait_for(ms_left, "the screen to rest", script.GIVE_UP_MS + ms)

    def until(self, text: str) -> None:
        """Runs until the console has printed `text`, since the last match."""
        printed, wanted = self._console.printed, text.replace("\r\n", "\n").encode()
        self._wait_for(lambda: printed.find(wanted, self._matched) < 0, f"the console to print {text!r}")
        self._matched = printed.find(wanted, self._matched) + len(wanted)

    # Looking

    def glass(self) -> Image.Image:
        return Image.fromarray(self.panel.picture())

    def status(self) -> dict[str, str]:
        """Types `?`, and returns the answer's version, board and screen."""
        printed, start = self._console.printed, len(self._console.printed)
        asked = None

        def unanswered() -> bool:
            nonlocal asked
            if asked is not self._importer:  # A restart loses what was typed.
                asked = self._importer
                self.type("?")
            return not _STATUS_LINE.search(printed, start)

        self._wait_for(unanswered, "an answer to ?")
        version, fields = (part.decode() for part in _STATUS_LINE.findall(printed, start)[0])
        return {"version": version, **dict(field.split("=", 1) for field in fields.split())}

    def module(self, name: str) -> Any:
        """The running firmware's own copy of a module, which is imported if need be."""
        return self._importer.load(name)

    @property
    def wants_holds(self) -> bool:
        """Whether a real-time game is under way, for which A, B and X must go down and up, not be typed."""
        stack = getattr(self._importer.modules.get("nibblebox.ui.screen"), "stack", None)
        return bool(stack and stack.is_open() and stack.top().live)

    @property
    def printed(self) -> bytearray:
        """All that has been printed, through every power cycle."""
        return self._console.printed

    @property
    def console(self) -> str:
        return self.printed.decode()

    @property
    def crashed(self) -> bool:
        """Whether the console has shown any traceback but Ctrl-C's."""
        return self._console.showed_crash

    @property
    def running(self) -> bool:
        return self._clock.running

    @property
    def now_ms(self) -> float:
        """Since power-on."""
        return self._clock.now / MS

    @property
    def tone(self) -> int:
        return self._circuit.tone if self.running else 0

    @property
    def battery_volts(self) -> float:
        return self._battery_volts

    @battery_volts.setter
    def battery_volts(self, volts: float) -> None:
        self._battery_volts = volts
        self._circuit.supply(volts, self._usb)

    @property
    def usb(self) -> bool:
        return self._usb

    @usb.setter
    def usb(self, plugged_in: bool) -> None:
        self._usb = plugged_in
        self._circuit.supply(self._battery_volts, plugged_in)

    def _add_setting(self, key: str, value: str | int) -> None:
        plain = text_files.plain_utf8(self.settings)
        if key.encode() not in plain.upper():
            self.settings = settings_file.edited(plain, {key: value})

    def _wait_for(self, ms_left: Callable[[], float], what: str, limit_ms: float = script.GIVE_UP_MS) -> None:
        give_up_at = self.now_ms + limit_ms
        while (ms := ms_left()) > 1e-6:
            if self.now_ms >= give_up_at:
                raise UserError(f"still waiting for {what} after {limit_ms / 1000:.0f} s on the handheld")
            self.wait(ms)
            if self.failure and ms_left() > 0:
                raise UserError(
                    f"code.py ended with {self.failure!r}, while waiting for {what}"
                ) from self.failure

    def _power_on(self) -> None:
        self.powered = True
        self._clock = PausingClock()
        self.panel = Panel(self._clock, self.wiring.glass)
        self._matched = len(self._console.printed)
        self._start_program()

    def _start_program(self) -> None:
        self._reset_chip()
        self._clock.start(self._run_program)

    def _reset_chip(self, wake_alarm: PinAlarm | None = None) -> None:
        self.deep_asleep = False
        self.failure: BaseException | None = None  # what ended code.py, if it ended badly
        self._console.typed.clear()
        self._circuit = Circuit(self.wiring, self._clock, self.panel, self.tones)
        self._circuit.hold(self.held)
        self._circuit.supply(self._battery_volts, self._usb)
        try:
            self.drive = Drive(self._overlay, self._games, self.settings)
        except (UserError, OSError) as error:  # A maker is half-way through an edit, so the drive stays.
            print(f"nibblebox: {error}", file=self._console)
        self._importer = make_importer(
            self._circuit.board,
            self._clock,
            self._console,
            self.flash,
            self.drive,
            self._has_alarm,
            wake_alarm,
            self._heap_kb,
        )

    def _sleep_until(self, alarms: Sequence[PinAlarm]) -> None:
        self.deep_asleep = True
        self._circuit.stop_chip([alarm.pin for alarm in alarms])
        self._clock.spend(_STOPPING_MS * MS)
        while not (ringing := [alarm for alarm in alarms if alarm.ringing]):
            self._clock.spend(_LOOK_MS * MS)
        self._clock.spend(_WAKING_MS * MS)
        self._reset_chip(ringing[0])

    def _run_code(self) -> None:
        self._importer.run()

    def _run_program(self) -> None:
        sleep: DeepSleepRequest | None = None
        while True:
            try:
                if sleep:
                    alarms, sleep = sleep.alarms, None
                    self._sleep_until(alarms)
                self._run_code()
            except DeepSleepRequest as request:
                sleep = request
                continue
            except ReloadException:
                self._reset_chip()
                continue
            except PowerCut:
                self.powered = False
                self.panel.brightness = 0
                return
            except KeyboardInterrupt as interrupt:
                if interrupt is not self._interrupt:
                    raise  # not typed at the virtual console: it is meant for the host
                self._console.print_exception(interrupt)
            except SystemExit as stop:
                self.failure = stop if stop.code else None
            except BrokenPipeError:
                raise  # from `echo`, so the host's too
            except Exception as error:
                self.failure = error
                self._console.print_exception(error)
            self._console.write("\nCode done running.\n")
            return
