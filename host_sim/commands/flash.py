"""`nibblebox flash`: install the firmware on a board, and see it start."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from host_sim import settings_file
from host_sim.ask import choose
from host_sim.circuitpython import choice, download, uf2
from host_sim.circuitpython.models import MODELS, Model
from host_sim.errors import UserError
from host_sim.making import folder as game_folder
from host_sim.talking import bootloader, drives, ports
from host_sim.talking.drives import Bootloader, Drive
from host_sim.talking.faults import wrong_settings
from host_sim.talking.waiting import wait_for
from host_sim.updating import space, wiring
from host_sim.updating.update import Update, keep_saves_if_possible
from nibblebox import __version__
from nibblebox.hal.board_fields import spelt

# Seconds by which a restarted board's port may follow its drive.
PORT_SECONDS = 5.0


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--drive", metavar="PATH", type=Path, help="the board's drive (default: look for it)")
    parser.add_argument("--port", metavar="PORT", help="its serial port (default: look for it)")
    parser.add_argument("--board", metavar="NAME", help="what it is wired to (default: as before, or ask)")
    choice.add_flags(parser, "install CircuitPython first")
    parser.add_argument("--source", action="store_true", help="install .py files, not compiled ones")
    game_folder.add_flags(parser)


def run(arguments: Namespace) -> int:
    added = game_folder.added(arguments.game, arguments.only)
    image = uf2.read_image(arguments.uf2) if arguments.uf2 else None
    drive, port = _find(arguments.drive, arguments.port)
    if not image and (model := _model_to_install(drive, arguments.model, arguments.board)):
        image = download.image(model.name)
    if image:
        drive, port = _after_installing(image, drive, port, arguments.board)
    assert isinstance(drive, Drive)
    drive.build.check(f"the {drive}", drive.board_id)
    space.check_writable(drive.root)
    board = wiring.board_for(drive, arguments.board)
    wiring.check_file(board, drive.root)
    print(f"Found {drive}: CircuitPython {drive.build.version}, wired as {board}")

    settings = settings_file.load(drive.root)
    changes = {} if settings_file.board_in(settings) == board else {settings_file.BOARD: board}
    settings = settings_file.for_a_drive(settings, changes)
    update = Update(drive, board, settings, arguments.source, added)
    if port:
        update.install_and_confirm(port)
        print(f"Nibblebox {__version__} is running on {board}")
    else:
        update.install()
        for fault in wrong_settings(settings):
            print(f"Warning: {fault}")
        print(
            "Could not confirm the boot, or copy the saves to this computer: found no serial port for this "
            "board (--port names one). It should start by itself. Eject the drive before you unplug it"
        )
    return 0


def _find(root: Path | None, port: str | None) -> tuple[Drive | Bootloader, str | None]:
    found = [drives.open_drive(root)] if root else drives.find_drives()
    if port and not root and (uid := ports.uid_on(port)):
        found = [drive for drive in found if isinstance(drive, Drive) and drive.uid in (uid, "")]
    if not found:
        raise UserError(ports.why_no_drive())
    drive = choose("Which board?", found, "--drive PATH")
    if isinstance(drive, Bootloader):
        return drive, port
    if port:
        ports.check_pair(drive, port)
    return drive, port or ports.port_of(drive)


def _model_to_install(found: Drive | Bootloader, name: str | None, board: str | None) -> Model | None:
    """A board that runs CircuitPython keeps it, unless `name` asks for ours and it has another."""
    if name:
        model = MODELS[name]
    elif isinstance(found, Drive):
        return None
    else:
        # A bootloader tells only its chip. The board file may tell the rest.
        possible = [model for model in MODELS.values() if model.chip == found.chip]
        if not possible:
            raise UserError(f"found the {found}; give its CircuitPython with --uf2 FILE")
        fitting = [model for model in possible if board and model.fits(spelt(board))]
        question = f"Which model is the {found}?"
        model = choose(question, fitting or possible, "--model MODEL", lambda model: model.title)
    if model.chip != found.chip:
        raise UserError(f"a {model.title} has an {model.chip}, so the {found} is not one; check --model")
    if board:
        choice.check_fit(model, spelt(board))
    runs = (found.board_id, found.build.version) if isinstance(found, Drive) else None
    return None if runs == (model.board_id, download.VERSION) else model


def _after_installing(
    image: uf2.Image, before: Drive | Bootloader, port: str | None, board: str | None
) -> tuple[Drive, str | None]:
    # A slip in the name should not be found only once CircuitPython has been replaced.
    if board is not None and isinstance(before, Drive):
        wiring.board_for(before, board)
    bootloader.check_fit(image, before)
    if port and isinstance(before, Drive):
        keep_saves_if_possible(port)
    drive = bootloader.install_image(image, before, port)
    return drive, wait_for(lambda: ports.port_of(drive), PORT_SECONDS) or port
