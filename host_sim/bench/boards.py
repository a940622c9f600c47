"""Running a probe on CircuitPython: a real board's, or an emulated one's."""

import ast
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar, Protocol

from host_sim.bench.row import KB
from host_sim.emulator.pico import Pico, drive_files
from host_sim.errors import UserError
from host_sim.talking import console
from host_sim.talking.repl import Repl

BOARD = "pico-lcd13"
# The longest probe takes about a minute on a board.
PROBE_SECONDS = 180.0
# Free as code.py starts, under the official builds and with their own stack.
PICO_KB, PICO_W_KB = 167, 123

Finding = dict[str, Any]

_LEAST_STACK = 1536  # CircuitPython 9's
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
# The probes keep their saves in RAM. Left in the spare by a cut, those would replace the owner's.
_WITHOUT_SPARE = "import sys\nsys.modules['memorymap'] = sys\n"


class CrashError(UserError):
    """The firmware raised an exception under a probe."""


class Board(Protocol):
    is_emulated: ClassVar[bool]

    def run(self, program: str) -> str:
        """Runs `program` in a fresh interpreter, and returns what it printed."""

    def with_game(self, folder: Path, wiring: str) -> "Board | None":
        """This board with the game on its drive, if that can be had. A real one keeps its own wiring."""


@dataclass(frozen=True)
class EmulatedBoard:
    """It runs this installation's firmware, as `build` writes it."""

    is_emulated: ClassVar[bool] = True
    circuitpython: bytes  # from image.read_uf2()
    source: bool = False
    wiring: str = BOARD
    games: tuple[Path, ...] = ()

    def run(self, program: str) -> str:
        files = drive_files(self.wiring, 1, self.source, self.games) | {"code.py": program.encode()}
        with Pico(self.circuitpython, self.wiring, files) as pico:
            pico.until("Code done running", PROBE_SECONDS * 1000)
        return pico.console

    def with_game(self, folder: Path, wiring: str) -> Board:
        return replace(self, wiring=wiring, games=(folder,))


class RealBoard:
    """It runs the firmware that is on its drive."""

    is_emulated: ClassVar[bool] = False

    def __init__(self, repl: Repl) -> None:
        self._repl = repl

    def run(self, program: str) -> str:
        with self._repl.parked():
            return self._repl.run(_WITHOUT_SPARE + program, PROBE_SECONDS)

    def with_game(self, folder: Path, wiring: str) -> Board | None:
        asking = f"import os\nprint('games' in os.listdir('/') and {folder.name!r} in os.listdir('/games'))"
        return self if "True" in self.run(asking) else None


def heap_of(free_kb: int, stack: int) -> int:
    """The bytes that such a board has free, once it has paid for a deeper stack."""
    return free_kb * KB - max(0, stack - _LEAST_STACK)


def program(probe: str, *arguments: object) -> str:
    """`probe` is the name of one in probes/."""
    return source(_PROBES / f"{probe}.py") + launch(*arguments)


def source(probe: Path) -> str:
    return "".join(path.read_text(encoding="utf-8") for path in (probe, _PROBES / "ballast.py"))


def launch(*arguments: object) -> str:
    """Code that calls a probe's run()."""
    return _LAUNCH.format(arguments=arguments)


def findings(printed: str) -> list[Finding]:
    if complaints := console.complaints(printed):
        raise UserError(f"the firmware says: {complaints[0]}")
    if tracebacks := console.tracebacks(printed):
        raise CrashError(f"the board answered {console.summary(tracebacks[0])}")
    if not (lines := re.findall(r"bench: (\{.*\})\n", printed)):
        raise UserError("the board printed no figures; `nibblebox doctor` may say why")
    return [ast.literal_eval(line) for line in lines]
