"""Finds, without running a game, what would stop it on a board."""

import ast
from collections.abc import Iterator, Mapping
from pathlib import Path

from host_sim import text_files
from host_sim.dialect import lacks
from host_sim.dialect.faults import Fault, in_module
from host_sim.errors import UserError
from nibblebox.hal import drive
from nibblebox.ui import art_file, theme_file

_NAMING_MODULES = ("MAIN", "STATISTICS", "LINKS")


def insist(folder: Path, files: Mapping[str, Path]) -> None:
    """Refuse a game that a board could not run, and warn of what is doubtful."""
    found = in_game(folder, files)
    if certain := [fault for fault in found if fault.certain]:
        raise UserError(f"{certain[0]}" + f" (and {len(certain) - 1} more)" * (len(certain) > 1))
    for fault in found:
        print(f"Warning: {fault}")


def in_game(folder: Path, files: Mapping[str, Path]) -> list[Fault]:
    found = [fault for name, path in files.items() if name.endswith(".py") for fault in in_module(path)]
    if not any(fault.certain and fault.path == files.get("__init__.py") for fault in found):
        found += _in_description(folder, files)
    return found + [
        fault for name in ("art.txt", "icon.txt") if name in files for fault in _in_art(files[name])
    ]


def _in_description(folder: Path, files: Mapping[str, Path]) -> Iterator[Fault]:
    if not (path := files.get("__init__.py")):
        if "__init__.mpy" not in files:
            yield Fault(folder, 0, "it has no __init__.py; a game's files go straight in its folder")
        return
    tree = ast.parse(text_files.plain_utf8(path.read_bytes()))
    if not ({"MAIN", "*"} & set(lacks.bound(ast.walk(tree))) or {"main.py", "main.mpy"} & set(files)):
        yield Fault(folder, 0, "it has no main.py, which is where `class Game` or enter() belongs")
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
