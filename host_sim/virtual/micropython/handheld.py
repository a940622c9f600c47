"""The simulator's handheld, with MicroPython in place of CPython. Its hardware and its clock are the same."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from host_sim.building import bytecode
from host_sim.virtual.drive import SETTINGS
from host_sim.virtual.handheld import Handheld
from host_sim.virtual.importer import Importer

_LAUNCH = Path(__file__).with_name("launch.py")


def write_drive(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in bytecode.for_micropython(files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


class MicroPythonHandheld(Handheld):
    """`program` is MicroPython's Unix program. It runs `folder`, from write_drive(), and not our source."""

    def __init__(self, *arguments: Any, program: str, folder: Path, **options: Any) -> None:
        self._program, self._folder = program, folder
        super().__init__(*arguments, **options)

    def _run_code(self) -> None:
        (self._folder / SETTINGS).write_bytes(self.settings)
        host = _Host(self._importer, self.wiring.spi_modes[0])
        command = [self._program, str(_LAUNCH), str(self._folder), self.wiring.board_id]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env={}) as process:
            assert process.stdin and process.stdout
            try:
                for line in process.stdout:
                    if not line.startswith(b"[["):
                        process.stdin.close()
                        raise _ProgramError((line + process.stdout.read()).decode(errors="replace"))
                    process.stdin.write(json.dumps(host.answer(line), default=_as_hex).encode() + b"\n")
                    process.stdin.flush()
            except BaseException:
                process.kill()
                raise
        if process.returncode:
            raise SystemExit(process.returncode)


class _ProgramError(Exception):
    """code.py ended with this traceback."""


class _Host:
    """The `Host` of stand_ins.py, on the simulator's own stand-ins, so that all takes the same time."""

    def __init__(self, importer: Importer, spi_mode: int) -> None:
        self._spi_mode = spi_mode
        self._module = importer.load
        self._nvm = self._module("microcontroller").nvm
        self._serial = self._module("usb_cdc").console
        self._console = self._module("sys").stdout
        self.read_typed = self._serial.read
        self.reload = self._module("supervisor").reload
        self.sleep = self._module("time").sleep
        self.ticks_ms = self._module("supervisor").ticks_ms

    def answer(self, line: bytes) -> object:
        result = None
        try:
            for name, *arguments in json.loads(line, object_hook=lambda it: bytes.fromhex(it["hex"])):
                result = getattr(self, name)(*arguments)
        except MemoryError as thrown:  # by Handheld.throw(), and meant for the firmware
            return {"raise": [type(thrown).__name__, str(thrown)]}
        return result

    def fail(self, traceback: str) -> None:
        raise _ProgramError(traceback)

    def print(self, text: str) -> None:
        self._console.showed_crash |= text.startswith("Traceback")
        self._console.write(text)

    def drive_pin(self, name: str, level: float, hertz: int) -> None:
        pin = self._pin(name)
        pin.in_use, pin.level, pin.frequency = True, level, hertz
        pin.after_output()

    def read_pin(self, name: str, pulled_up: bool) -> bool:
        self._pin(name).clock.poll()
        return bool(self._pin(name).reads_high(pulled_up))

    def read_analog(self, name: str) -> int:
        with self._module("analogio").AnalogIn(self._pin(name)) as analog:
            return int(analog.value)

    def open_spi(self, clock: str, data: str, hertz: int) -> None:
        spi = self._module("busio").SPI(self._pin(clock), self._pin(data))
        spi.try_lock()
        spi.configure(baudrate=hertz, polarity=self._spi_mode >> 1, phase=self._spi_mode & 1)
        self.write_spi = spi.write

    def watch_keys(self, names: list[str], value_when_pressed: bool, interval: float) -> None:
        pins = [self._pin(name) for name in names]
        self._keys = self._module("keypad").Keys(
            pins, value_when_pressed=value_when_pressed, interval=interval
        )

    def next_key(self) -> tuple[int, bool, int] | None:
        event = self._keys.events.get()
        return (event.key_number, event.pressed, event.timestamp) if event else None

    def read_nvm(self) -> bytes:
        return bytes(self._nvm[:])

    def write_nvm(self, start: int, data: bytes) -> None:
        self._nvm[start : start + len(data)] = data

    def count_typed(self) -> int:
        return int(self._serial.in_waiting)

    def _pin(self, name: str) -> Any:
        return getattr(self._module("board"), name)


def _as_hex(data: bytes) -> dict[str, str]:
    return {"hex": data.hex()}
