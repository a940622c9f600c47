"""A game's folder: the `--game` flag, the names that a game may have, and the files that go to a drive."""

import keyword
import os
import re
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path

from host_sim import firmware, game_files, text_files
from host_sim.errors import UserError
from host_sim.making import checks
from nibblebox.shell.catalogue import LONGEST_NAME

LARGEST = 512 * 1024  # bytes: all of a Pico W's drive

# The shell's own screens begin with the first of these, and Windows lets no folder have the rest.
_RESERVED = re.compile(
    "launcher|settings|statistics|saves|crash|testcard|notice|con|prn|aux|nul|(com|lpt)[0-9]"
)


def add_flag(parser: ArgumentParser, purpose: str = "add the game in this folder; may be repeated") -> None:
    parser.add_argument("--game", metavar="FOLDER", type=Path, action="append", default=[], help=purpose)


def on_drive(folders: Iterable[Path]) -> dict[str, bytes]:
    """The games' files, by paths such as games/snake/main.py. It refuses what a board could not run."""
    found = {}
    for folder in located(folders):
        checks.insist(folder, game_files.sources(folder))
        for name, entry in game_files.contents(folder).items():
            data = entry if isinstance(entry, bytes) else entry.read_bytes()
            is_text = name.endswith((".py", ".txt"))
            found[f"games/{folder.name}/{name}"] = text_files.plain_utf8(data) if is_text else data
    return found


def located(folders: Iterable[Path]) -> list[Path]:
    """Each folder's full path, once, provided that it is a game's and that its name is free."""
    found: dict[str, Path] = {}
    for given in folders:
        folder = Path(os.path.realpath(given))
        if not folder.is_dir():
            cure = (
                "name the folder that holds it" if folder.exists() else f"`nibblebox new {given}` makes one"
            )
            raise UserError(f"{given} is not a folder; {cure}")
        if not (folder / "__init__.py").is_file():
            raise UserError(f"{given} is not a game, since it has no __init__.py; `nibblebox new` makes one")
        check_name(folder.name)
        if (other := found.setdefault(folder.name.lower(), folder)) != folder:
            raise UserError(f"{other} and {folder} have the same name; rename one")
        if sum(path.stat().st_size for path in game_files.sources(folder).values()) > LARGEST:
            raise UserError(f"{given} holds over {LARGEST // 1024} KB, which is too much for a board's drive")
    return list(found.values())


def check_name(name: str) -> None:
    if not re.fullmatch(f"[A-Za-z][A-Za-z0-9_]{{0,{LONGEST_NAME - 1}}}", name):
        rule = f"up to {LONGEST_NAME} of a to z, digits and _, starting with a letter, as in space_race"
        raise UserError(f"a game can't be called {name!r}; its folder's name is {rule}")
    if is_built_in(name) or keyword.iskeyword(name) or _RESERVED.fullmatch(name.lower()):
        raise UserError(f"a game can't be called {name!r}, since that name is taken; choose another")


def is_built_in(name: str) -> bool:
    return (firmware.PACKAGE / "games" / name.lower() / "__init__.py").exists()
