"""Finds, without running it, what would stop one of a game's modules on a board."""

import functools
import sys
import warnings
from dataclasses import dataclass
from pathlib import Path

from host_sim import text_files
from host_sim.dialect import lacks

# What a board may have, though the simulator does not.
_ON_SOME_BOARDS = ("adafruit_", "audio", "msgpack", "neopixel", "synthio", "ulab", "vectorio")


@dataclass(frozen=True)
class Fault:
    path: Path
    line: int  # 0 for the whole file
    words: str
    certain: bool = True  # if not, it goes by a name that might mean something else

    def __str__(self) -> str:
        return f"{self.path}{f', line {self.line}' * bool(self.line)}: {self.words}"


def raise_as_a_board_would(path: Path) -> None:
    """For the simulator, as it imports a game's module: CPython would accept much more."""
    for fault in _in_version(path, path.read_bytes()):
        if fault.certain:
            # Raised from the line at fault, so that the traceback names it.
            kind = ImportError if fault.line and " module" in fault.words else SyntaxError
            exec(compile("\n" * (fault.line - 1) + "raise error", path, "exec"), {"error": kind(fault.words)})


@functools.cache
def _in_version(path: Path, _contents: bytes) -> list[Fault]:
    return in_module(path)


def in_module(path: Path) -> list[Fault]:
    try:
        source = text_files.plain_utf8(path.read_bytes()).decode()
        with warnings.catch_warnings(action="ignore"):
            compile(source, path, "exec", dont_inherit=True)
            certain, doubtful = lacks.certain_faults(source), lacks.doubtful_faults(source)
    except UnicodeDecodeError as error:
        return [Fault(path, error.object.count(b"\n", 0, error.start) + 1, "save this file as UTF-8")]
    except (SyntaxError, ValueError) as error:
        return [Fault(path, getattr(error, "lineno", 0) or 0, getattr(error, "msg", str(error)))]
    found = [Fault(path, line, f"a board may lack {what}", False) for line, what in doubtful]
    for line, what in certain:
        module = what.removeprefix("the module ").partition(".")[0] if what.startswith("the module ") else ""
        if module.startswith(_ON_SOME_BOARDS):
            found.append(Fault(path, line, f"not every board has {what}, nor has the simulator", False))
        elif module and module not in sys.stdlib_module_names and path.with_name(f"{module}.py").exists():
            found.append(Fault(path, line, f"a game's own modules are imported so: from . import {module}"))
        elif module and module != "games":
            found.append(Fault(path, line, f"no module named '{module}' is on a board"))
        elif not module:
            found.append(Fault(path, line, f"a board lacks {what}"))
    return sorted(found, key=lambda fault: fault.line)
