"""`nibblebox build`: all that a CIRCUITPY drive needs, in a folder, or with CircuitPython in one file."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from host_sim import firmware, settings_file
from host_sim.arguments import check_could_be_folder, seed
from host_sim.building import one_file
from host_sim.circuitpython import bytecode, choice
from host_sim.circuitpython.models import MODELS
from host_sim.errors import UserError
from host_sim.making import folder as game_folder
from host_sim.talking import drives
from host_sim.talking.faults import wrong_settings
from host_sim.updating import shadows, space, wiring
from host_sim.updating.install import install
from host_sim.updating.plan import make_plan
from nibblebox.hal.board_fields import ON_LINUX

_CHECKOUT_CODE = ("firmware", "host_sim", "tests")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="FOLDER",
        type=Path,
        help="made if need be, and your files in it are kept; or, with --model or --uf2, the file to write",
    )
    parser.add_argument("--board", metavar="NAME", required=True, help=", ".join(firmware.board_names()))
    parser.add_argument("--seed", metavar="N", type=seed, help="deal the same games at every start")
    parser.add_argument("--source", action="store_true", help="install .py files, not compiled ones")
    game_folder.add_flags(parser)
    choice.add_flags(parser, "join CircuitPython and the drive in one file")


def run(arguments: Namespace) -> int:
    folder: Path = arguments.folder
    added = game_folder.added(arguments.game, arguments.only)
    if arguments.model:
        choice.check_fit(MODELS[arguments.model], firmware.check_board(arguments.board))
    if image := choice.image(arguments):
        one_file.build(folder, image, arguments.board, arguments.seed, arguments.source, added)
        return 0
    _check_folder(folder)
    source = arguments.source
    if drive := drives.drive_at(folder):
        drive.build.check(f"the {drive}", drive.board_id)
        space.check_writable(folder)
        board = wiring.board_for(drive, arguments.board)
        source = source or bytecode.needs_source(drive.build)
    else:
        board = wiring.check_name(arguments.board, folder)
    wiring.check_file(board, folder)
    source = source or board == ON_LINUX
    files, games = added.firmware(source), added.games(source, folder)
    changes = {settings_file.BOARD: board, settings_file.SEED: arguments.seed}
    settings = settings_file.for_a_drive(settings_file.load(folder), changes)
    evict = [*shadows.beside_modules(folder, files), *added.displaced(folder)]
    plan = make_plan(folder, files, settings, evict, games)
    space.check(plan)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        install(plan)
    except BrokenPipeError:
        raise  # from our own output
    except OSError as error:
        cause = f"{error.filename or folder}: {error.strerror}"
        raise UserError(f"{cause}; {folder} is half written, so mend that and run this again") from None

    files |= games
    print(f"Built {folder} for {board}: {len(files)} files, {sum(map(len, files.values())) // 1024} KB")
    # Only `flash` moves these: in an ordinary folder, nibblebox/ may well be a checkout.
    for name in shadows.in_the_root(folder):
        print(f"Leave {name} off the drive: a board would run it in place of Nibblebox")
    for fault in wrong_settings(settings):
        print(f"Warning: {fault}")
    if board == ON_LINUX:
        print(f"Warning: no CircuitPython board can run this, since {firmware.NEEDS_NO_DRIVE}")
    return 0


def _check_folder(folder: Path) -> None:
    check_could_be_folder(folder)
    # Among our own Python, a code.py would hide the standard module of that name.
    real = folder.resolve() if folder.exists() else folder.absolute()
    tops = [real, *(path.parent for path in (real, *real.parents) if path.name in _CHECKOUT_CODE)]
    if any((top / "host_sim").is_dir() for top in tops if os.access(top, os.X_OK)):
        raise UserError(f"{folder} holds Nibblebox's own source; name another folder, such as build/drive")
