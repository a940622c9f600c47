"""Deciding which board file a drive needs."""

import re
from pathlib import Path

from host_sim import firmware, settings_file, text_files
from host_sim.ask import choose
from host_sim.building import board_source, python_files
from host_sim.circuitpython.models import MODELS
from host_sim.errors import UserError
from host_sim.talking.drives import Drive
from nibblebox.hal.board_fields import ON_LINUX, known_by

_COMMONEST = "pico-lcd13"
# A dot would part the module's name, and the firmware's reader of settings.toml takes only plain ASCII.
_NOT_IN_A_NAME = re.compile(r"""[.#"'\\]|[^ -~]|^ | $""")


def board_for(drive: Drive, wanted: str | None) -> str:
    """The board that is `wanted`, else the one that the drive names, else the user's answer."""
    board = _check_fit(wanted, drive) if wanted is not None else board_named_by(drive)
    if board:
        return board
    boards = _fitting(drive)
    if not boards:
        raise UserError(f"there is no board file for the {drive}; docs/boards.md shows how to write one")
    return choose(f"What is the {drive} wired to?", boards, "--board NAME")


def board_named_by(drive: Drive) -> str | None:
    """What the firmware will take the board for, by its settings or its id."""
    if name := settings_file.board_in(settings_file.load(drive.root)):
        try:
            return _check_fit(name, drive)
        except UserError as error:
            cure = "`nibblebox flash --board NAME` sets it"
            raise UserError(f"{settings_file.NAME}: {settings_file.BOARD}: {error}; {cure}") from None
    return known_by(drive.board_id) or None


def check_name(name: str, root: Path) -> str:
    """Return `name` as settings.toml spells it, if it has a file that the firmware can load."""
    board = firmware.check_board(name, root)
    file = firmware.board_files(root)[board]
    if found := _NOT_IN_A_NAME.search(board):
        raise UserError(f"a board can't load {file.name}, for the {found[0]!r} in its name; rename the file")
    return board


def check_file(board: str, root: Path) -> None:
    """Without its board file the firmware has no screen to name a fault on."""
    file = firmware.board_files(root)[board]
    name = file.relative_to(root).as_posix() if file.is_relative_to(root) else str(file)
    source = text_files.contents(file, text_files.LARGEST)
    python_files.check(name, source)
    board_source.check(name, source)


def _fitting(drive: Drive) -> list[str]:
    ours = firmware.board_names()
    added = [name for name in firmware.board_names(drive.root) if name not in ours]
    if own := known_by(drive.board_id):
        return [own, *added]
    # Any RP2 board, since the Pico's clones have ids of their own.
    if drive.build.chip not in ("RP2040", "RP2350", ""):
        return added
    return sorted(filter(MODELS["pico"].fits, ours), key=lambda name: name != _COMMONEST) + added


def _check_fit(name: str, drive: Drive) -> str:
    board = check_name(name, drive.root)
    if board == ON_LINUX:
        raise UserError(firmware.NEEDS_NO_DRIVE)
    boards = _fitting(drive)
    if board not in boards:
        cure = f"choose from {', '.join(boards)}" if boards else "docs/boards.md shows how to add a board"
        raise UserError(f"the {drive} lacks the pins of {board}; {cure}")
    return board
