"""`nibblebox new`: a small game that works, to make your own."""

import os
import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from host_sim import making
from host_sim.arguments import check_could_be_folder
from host_sim.errors import UserError
from host_sim.making import folder as game_folder

TEMPLATE = Path(making.__file__).with_name("template")
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")  # from merely looking at an empty folder


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="new or empty; it names the game")


def run(arguments: Namespace) -> int:
    given: Path = arguments.folder
    folder = Path(os.path.realpath(given))
    # Windows resolves a device's name to a path that has none.
    game_folder.check_name(given.name if game_folder.DEVICES.fullmatch(given.name) else folder.name)
    check_could_be_folder(folder)
    if folder.is_dir() and any(path.name not in _LITTER for path in folder.iterdir()):
        raise UserError(f"{given} has files in it; name a new or empty folder")
    folder.mkdir(parents=True, exist_ok=True)
    title = folder.name[0].upper() + folder.name[1:].replace("_", " ")
    for source in sorted(TEMPLATE.glob("*.*")):
        text = source.read_text(encoding="utf-8").replace("Untitled", title)
        (folder / source.name).write_text(text, encoding="utf-8", newline="\n")
    quoted = f'"{given}"' if os.name == "nt" else shlex.quote(str(given))
    print(f"Made {title} in {given}. Start it, then edit {given / 'main.py'} while it runs:")
    print(f"  nibblebox play --game {quoted}")
    return 0
