"""The simulator's handheld, with MicroPython in place of CPython. Its hardware and its clock are the same."""

import json
import subprocess
from pathlib import Path
from typing import Any

from host_sim.virtual.drive import SETTINGS
from host_sim.virtual.handheld import Handheld
from host_sim.virtual.importer import Importer

_LAUNCH = Path(__file__).with_name("launch.py")
_HEAP = "heapsize=16M"  # Pixels cross to the host as text, in batches far larger than anything on a board.


class MicroPythonHandheld(Handheld):
    """`program` is MicroPython's Unix program. It runs the drive in `folder`, and not our source."""

    def __init__(self, *arguments: Any, program: str, folder: Path, **options: Any) -> None:
        self._program, self._folder = program, folder
        super().__init__(*arguments, **options)

    def _run_code(self) -> None:
        (self._folder / SETTINGS).write_bytes(self.settings)
        host = _Host(self._importer)
        command = [self._program, "-X", _HEAP, str(_LAUNCH), str(self._folder)]
        path = {"MICROPYPATH": str(_LAUNCH.parents[3])}
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=path) as process:
            assert process.stdin and process.stdout
            try:
                for line in process.stdout:
                    if not line.startswith((b"[[", b"[]")):
                        process.stdin.close()
                        raise _ProgramError((line + process.stdout.read()).decode(errors="replace"))
                    process.stdin.write(host.answer(line) + b"\n")
                    process.stdin.flush()
            except BaseException:
                process.kill()
                raise
        if process.returncode:
            raise SystemExit(process.returncode)


class _ProgramError(Exception):
    """code.py ended with this traceback."""


class _Host:
    """Lends the simulator's own stand-ins to launch.py, so that all takes the same time."""

    stand_ins = (
        "adafruit_bus_device adafruit_bus_device.spi_device analogio audiobusio audiocore board busio "
        "digitalio keypad microcontroller pwmio supervisor time usb_cdc"
    )

    def __init__(self, importer: Importer) -> None:
        self.load = importer.load
        self._console = self.load("sys").stdout
        self._lent: dict[int, Any] = {0: self}

    def answer(self, line: bytes) -> bytes:
        result = None
        try:
            for target, method, arguments, keywords in json.loads(line, object_hook=self._decoded):
                if method == "get":
                    result = getattr(target, *arguments)
                else:
                    result = getattr(target, method)(*arguments, **dict(keywords))
        except (AttributeError, MemoryError, RuntimeError, ValueError) as error:  # meant for the firmware
            result = {"raise": [type(error).__name__, str(error)]}
        return json.dumps(result, default=self._encoded).encode()

    def fail(self, traceback: str) -> None:
        raise _ProgramError(traceback)

    def write(self, text: str) -> None:
        self._console.showed_crash |= text.startswith("Traceback")
        self._console.write(text)

    def _decoded(self, value: dict[str, Any]) -> object:
        if "object" in value:
            return self._lent[value["object"]]
        if "words" in value:
            return memoryview(bytes.fromhex(value["words"])).cast("H")
        return slice(*value["slice"]) if "slice" in value else bytes.fromhex(value["bytes"])

    def _encoded(self, value: object) -> dict[str, object]:
        if isinstance(value, bytes | bytearray):
            return {"bytes": value.hex()}
        self._lent[id(value)] = value
        return {"object": id(value)}
