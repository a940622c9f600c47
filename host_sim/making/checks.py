"""Finds, without running a game, what would stop it on a board."""

import ast
import functools
import sys
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from host_sim import text_files
from host_sim.errors import UserError
from host_sim.making import dialect
from nibblebox.hal import drive
from nibblebox.ui import art_file, theme_file

# What a board may have, though the simulator does not.
_ON_SOME_BOARDS = ("adafruit_", "audio", "bitmaptools", "msgpack", "neopixel", "synthio", "ulab", "vectorio")
_NAMING_MODULES = ("MAIN", "STATISTICS", "LINKS")


@dataclass(frozen=True)
class Fault:
    path: Path
    line: int  # 0 for the whole file
    words: str
    certain: bool = True  # if not, it goes by a name that might mean something else

    def __str__(self) -> str:
        return f"{self.path}{f', line {self.line}' * bool(self.line)}: {self.words}"


def insist(folder: Path, files: Mapping[str, Path]) -> None:
    """Refuse a game that a board could not run, and warn of what is doubtful."""
    found = in_game(folder, files)
    if certain := [fault for fault in found if fault.certain]:
        raise UserError(f"{certain[0]}" + f" (and {len(certain) - 1} more)" * (len(certain) > 1))
    for fault in found:
        print(f"Warning: {fault}")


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


def in_game(folder: Path, files: Mapping[str, Path]) -> list[Fault]:
    found = [fault for name, path in files.items() if name.endswith(".py") for fault in in_module(path)]
    if not any(fault.certain and fault.path == files.get("__init__.py") for fault in found):
        found += _in_description(folder, files)
    return found + [
        fault for name in ("art.txt", "icon.txt") if name in files for fault in _in_art(files[name])
    ]


def in_module(path: Path) -> list[Fault]:
    try:
        source = text_files.plain_utf8(path.read_bytes()).decode()
        with warnings.catch_warnings(action="ignore"):
            compile(source, path, "exec", dont_inherit=True)
            certain, doubtful = dialect.certain_faults(source), dialect.doubtful_faults(source)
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


def _in_description(folder: Path, files: Mapping[str, Path]) -> Iterator[Fault]:
    if not (path := files.get("__init__.py")):
        if "__init__.mpy" not in files:
            yield Fault(folder, 0, "it has no __init__.py; a game's files go straight in its folder")
        return
    tree = ast.parse(text_files.plain_utf8(path.read_bytes()))
    if not {"MAIN", "enter", "*"} & set(dialect.bound(ast.walk(tree))):
        yield Fault(path, 0, 'it must name the game\'s main module, as in MAIN = "main"')
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(value)) if name in _NAMING_MODULES:
                stem = str(value).replace(".", "/")
                if not {f"{stem}.py", f"{stem}.mpy", f"{stem}/__init__.py"} & set(files):
                    yield Fault(path, node.lineno, f"{name} is {value!r}, but there is no {stem}.py")
            case ast.Assign([ast.Name("TITLE" | "ABOUT" | "KEY" as name)], ast.Constant(value)):
                if not isinstance(value, str):
                    yield Fault(path, node.lineno, f"{name} must be text, in quotes")


def _in_art(path: Path) -> list[Fault]:
    """By the firmware's own reader. A board names these faults too, and plays on."""
    _, theme = theme_file.read(drive.PACKAGE + "ui/themes.txt", 0)
    drive.problems.clear()
    list(art_file.read(str(path), bytes(list(theme)), {}))
    found = []
    for problem in drive.problems:
        place, _, words = problem.partition(path.name)[2].partition(": ")
        found.append(Fault(path, int(place.removeprefix(", line ") or 0), words, False))
    drive.problems.clear()
    return found
