"""Deciding which board file a drive needs."""

import re
from pathlib import Path

from host_sim import firmware, settings_file
from host_sim.ask import choose
from host_sim.errors import UserError
from host_sim.talking.drives import Drive

ON_LINUX = "pi-bonnet"
NEEDS_NO_DRIVE = f"{ON_LINUX} runs on a Raspberry Pi's Linux, with no drive: see docs/raspberry-pi.md"

# A dot would part the module's name, and the firmware's reader of settings.toml takes only plain ASCII.
_NOT_IN_A_NAME = re.compile(r"""[.#"'\\]|[^ -~]|^ | $""")
_KNOWN_BY_ID = {"pimoroni_picosystem": "picosystem", "hack_club_sprig": "sprig"}
_PICO_BOARDS = ("pico-lcd13", "diy", "pico-st7735", "pico-ili9341", "sprig")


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
    return _KNOWN_BY_ID.get(drive.board_id)


def check_name(name: str, root: Path) -> str:
    """Return `name` as settings.toml spells it, if it has a file that the firmware can load."""
    board = firmware.check_board(name, root)
    if found := _NOT_IN_A_NAME.search(board):
        file = firmware.board_files(root)[board]
        raise UserError(f"a board can't load {file.name}, for the {found[0]!r} in its name; rename the file")
    return board


def _fitting(drive: Drive) -> list[str]:
    ours = (*_PICO_BOARDS, "picosystem", ON_LINUX)
    added = [name for name in firmware.board_names(drive.root) if name not in ours]
    if drive.board_id in _KNOWN_BY_ID:
        return [_KNOWN_BY_ID[drive.board_id], *added]
    # Any RP2 board, since the Pico's clones have ids of their own.
    return [*_PICO_BOARDS, *added] if drive.build.chip in ("RP2040", "RP2350", "") else added


def _check_fit(name: str, drive: Drive) -> str:
    board = check_name(name, drive.root)
    if board == ON_LINUX:
        raise UserError(NEEDS_NO_DRIVE)
    boards = _fitting(drive)
    if board not in boards:
        cure = f"choose from {', '.join(boards)}" if boards else "docs/boards.md shows how to add a board"
        raise UserError(f"the {drive} lacks the pins of {board}; {cure}")
    return board
