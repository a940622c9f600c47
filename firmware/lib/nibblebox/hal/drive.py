"""Where things are on the drive, and what has been found wrong with them."""

from __future__ import annotations

import os

from micropython import const

_FOLDER_MODE = const(0x4000)
# Faults stay in memory, and a file of the wrong kind has one on every line.
_FAULTS_A_FILE = const(3)
_LONGEST_FAULT = const(100)


def beside(module_file: str, name: str) -> str:
    """The path of a file in the same folder as the module whose __file__ is given."""
    return module_file[: max(module_file.rfind("/"), module_file.rfind("\\")) + 1] + name


PACKAGE = beside(__file__, "")[: -len("hal/")]
ROOT = PACKAGE[: -len("lib/nibblebox/")]

game = ""  # the folder of the one that is open, with its last slash

problems: list[str] = []  # each fault found since power-on, once


def report(path: str, line: int, fault: str) -> None:
    """`line` is 0 for a fault of the whole file."""
    name = path.replace("\\", "/").rpartition("nibblebox/")[2].lstrip("/")
    # It may quote the file, and goes to a terminal.
    fault = "".join([letter if letter >= " " else "?" for letter in fault[:_LONGEST_FAULT]])
    problem = f"{name}, line {line}: {fault}" if line else f"{name}: {fault}"
    if problem not in problems and sum([each.startswith(name) for each in problems]) < _FAULTS_A_FILE:
        problems.append(problem)


def listing(folder: str) -> list[str]:
    """The names in a folder, in order, less the hidden and the private. A missing folder has none."""
    try:
        return sorted([name for name in os.listdir(folder) if name[0] not in "._"])
    except OSError:
        return []


def exists(path: str) -> bool:
    return _mode(path) != 0


def is_folder(path: str) -> bool:
    return _mode(path) & _FOLDER_MODE != 0


def _mode(path: str) -> int:
    try:
        return os.stat(path)[0]
    except OSError:
        return 0
