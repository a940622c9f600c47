"""Running a probe on CircuitPython: a real board's, or an emulated one's."""

import ast
import re
from pathlib import Path
from typing import Any, Protocol

from host_sim import emulator
from host_sim.emulator import image, rp2040js
from host_sim.errors import UserError
from host_sim.talking import console
from host_sim.talking.repl import Repl

BOARD = "pico-lcd13"
# The longest probe takes about a minute on a board.
PROBE_SECONDS = 180.0

Finding = dict[str, Any]

_PROBES = Path(__file__).parent / "probes"
# What is printed before the port is open is lost. A probe stops the firmware as Ctrl-C would.
_LAUNCH = """
import supervisor, time, traceback
while not supervisor.runtime.serial_connected:
    time.sleep(0.01)
try:
    run(*{arguments!r})
except KeyboardInterrupt:
    pass
except Exception as error:
    traceback.print_exception(error)
"""


class CrashError(UserError):
    """The firmware raised an exception under a probe."""


class Board(Protocol):
    sets_stack: bool

    def run(self, program: str, stack: int | None = None) -> str:
        """Runs `program` in a fresh interpreter, and returns what it printed."""


class EmulatedBoard:
    """It runs this installation's firmware, with a Python stack of `stack` bytes if that is given."""

    sets_stack = True

    def __init__(self, uf2: Path, source: bool = False, under_node: bool = False) -> None:
        self._source, self._under_node = source, under_node
        self._circuitpython = image.read_uf2(uf2)
        if not emulator.installed():
            raise UserError("--uf2 needs the emulator; in the checkout, run: pip install '.[emulator]'")

    def run(self, program: str, stack: int | None = None) -> str:
        from host_sim.emulator.pico import Pico, drive_files

        files = drive_files(BOARD, seed=1, source=self._source)
        files["code.py"] = program.encode()
        if stack:
            files["settings.toml"] += f"CIRCUITPY_PYSTACK_SIZE = {stack}\n".encode()
        if self._under_node:
            return rp2040js.run(image.with_drive(self._circuitpython, files), PROBE_SECONDS)
        pico = Pico(self._circuitpython, BOARD, files)
        pico.until("Code done running", PROBE_SECONDS * 1000)
        return pico.console


class RealBoard:
    """It runs the firmware that is on its drive. Its stack is as its settings.toml has it."""

    sets_stack = False

    def __init__(self, repl: Repl) -> None:
        self._repl = repl

    def run(self, program: str, stack: int | None = None) -> str:
        with self._repl.parked():
            return self._repl.run(program, PROBE_SECONDS)


def program(probe: str, *arguments: object) -> str:
    return (_PROBES / f"{probe}.py").read_text(encoding="utf-8") + _LAUNCH.format(arguments=arguments)


def findings(printed: str) -> list[Finding]:
    if complaints := console.complaints(printed):
        raise UserError(f"the firmware says: {complaints[0]}")
    if tracebacks := console.tracebacks(printed):
        raise CrashError(f"the board answered {console.summary(tracebacks[0])}")
    if not (lines := re.findall(r"bench: (\{.*\})\n", printed)):
        raise UserError("the board printed no figures; `nibblebox doctor` may say why")
    return [ast.literal_eval(line) for line in lines]
