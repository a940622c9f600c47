"""A game's folder: the `--game` flag, the names that a game may have, and the files that go to a drive."""

import keyword
import os
import re
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path

from host_sim import firmware, game_files, text_files
from host_sim.building import proofreading
from host_sim.building.added import Added, Game
from host_sim.errors import UserError
from host_sim.making import checks
from nibblebox.shell.catalogue import LONGEST_NAME

_SHELLS_SCREENS = ("launcher", "settings", "statistics", "saves", "crash", "testcard", "notice")
DEVICES = re.compile("con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)  # No folder on Windows has these names.


def add_flag(parser: ArgumentParser, purpose: str) -> None:
    parser.add_argument("--game", metavar="FOLDER", type=Path, action="append", default=[], help=purpose)


def add_flags(parser: ArgumentParser) -> None:
    """For the commands that fill a drive."""
    add_flag(parser, "add the game in this folder; may be repeated")
    parser.add_argument("--only", action="store_true", help="hold that game alone, and start in it")


def added(folders: Iterable[Path], only: bool = False) -> Added:
    """It refuses a game that a board could not run, and warns of what is doubtful."""
    found = located(folders)
    if only and len(found) != 1:
        raise UserError("--only goes with one --game FOLDER")
    return Added([_checked(folder) for folder in found], found[0] if only else None)


def _checked(folder: Path) -> Game:
    sources = game_files.sources(folder)
    game = checks.in_game(sources)
    if certain := [fault for fault in game.faults if fault.certain]:
        raise UserError(certain[0].told(folder) + f" (and {len(certain) - 1} more)" * (len(certain) > 1))
    for fault in game.faults:
        print(f"Warning: {fault.told(folder)}")
    for problem in proofreading.of_pictures(sources):
        print(f"Warning: {folder}{os.sep}{problem}")
    files = {}
    for name, entry in game_files.contents(folder).items():
        data = entry if isinstance(entry, bytes) else entry.read_bytes()
        files[name] = text_files.plain_utf8(data) if name.endswith(".py") else data
    return Game(folder, files, game.modules, [fault.told(folder) for fault in game.as_source])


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
        game_files.sources(folder)  # for its refusals
    return list(found.values())


def check_name(name: str) -> None:
    if not re.fullmatch(f"[A-Za-z][A-Za-z0-9_]{{0,{LONGEST_NAME - 1}}}", name):
        rule = f"up to {LONGEST_NAME} of a to z, digits and _, starting with a letter, as in space_race"
        raise UserError(f"a game can't be called {name!r}; its folder's name is {rule}")
    is_reserved = name.lower() in _SHELLS_SCREENS or DEVICES.fullmatch(name)
    if is_reserved or is_built_in(name) or keyword.iskeyword(name):
        raise UserError(f"a game can't be called {name!r}, since that name is taken; choose another")


def is_built_in(name: str) -> bool:
    return (firmware.PACKAGE / "games" / name.lower() / "__init__.py").exists()
