"""CircuitPython and a whole drive in one UF2, which a Pico's bootloader takes as it would CircuitPython."""

from pathlib import Path

from host_sim import firmware, settings_file, writing
from host_sim.building import fat, record
from host_sim.building.added import Added
from host_sim.circuitpython import bytecode, models, uf2
from host_sim.circuitpython.models import ENTER_BOOTLOADER, MODELS, Model
from host_sim.circuitpython.uf2 import FLASH, PAGE, SECTOR
from host_sim.errors import UserError
from nibblebox.hal.board_fields import ON_LINUX

# As on a drive that CircuitPython formats, these stop computers from filling it with indexes and bins.
_KEEP_OFF = dict.fromkeys((".fseventsd/no_log", ".metadata_never_index", ".Trashes", ".Trash-1000"), b"")


def build(path: Path, image: uf2.Image, board: str, seed: int | None, source: bool, added: Added) -> None:
    board = firmware.check_board(board)
    _check_target(path, image.path)
    model = _model_of(image, board)
    assert image.build
    as_text = source or bytecode.needs_source(image.build)
    files, games = added.firmware(as_text), added.games(as_text)
    lists = {record.PATH: record.encode(files), settings_file.NAME: settings_file.fresh(board, seed)}
    size = model.flash_size - model.drive_at
    try:
        drive = fat.image("CIRCUITPY", size, _KEEP_OFF | files | record.with_lists(games) | lists)
    except fat.FullError:
        cure = "leave out --source" if source else "leave out a game"
        raise UserError(f"a {model.title}'s drive of {size // 1024} KB is too small; {cure}") from None
    joined = _joined(image, model, drive)
    path.parent.mkdir(parents=True, exist_ok=True)
    writing.replace(path, joined)
    print(
        f"Built {path} for {board} on a {image.build.model}, with CircuitPython {image.build.version}: "
        f"{len(joined) // 1024} KB\n"
        f"To install it, {ENTER_BOOTLOADER}, and drop the file on the drive that appears.\n"
        "That replaces everything on the CIRCUITPY drive, but leaves the saved games.\n"
        "To update a board and keep its files, use `nibblebox flash`."
    )


def _check_target(path: Path, circuitpython: Path) -> None:
    if path.is_dir():
        raise UserError(f"{path} is a folder; with --uf2 or --model, name a file, such as nibblebox.uf2")
    if path.is_file() and path.stat().st_size:
        if path.samefile(circuitpython):
            raise UserError(f"{path} is your download of CircuitPython; name another file to write")
        with path.open("rb") as file:
            if file.read(len(uf2.START)) != uf2.START:
                raise UserError(f"{path} exists and is not a UF2 image; name another file")


def _model_of(image: uf2.Image, board: str) -> Model:
    if not image.build:
        raise UserError(
            f"{image.path} is not CircuitPython for a Pico; see https://circuitpython.org/downloads"
        )
    image.build.check(image.path)
    if not (model := models.titled(image.build.model)):
        known = ", ".join(each.title for each in MODELS.values())
        raise UserError(
            f"{image.path} is for a {image.build.model}, and where that keeps its drive is not known here. "
            f"Use `nibblebox flash --uf2 FILE`, or the CircuitPython of one of these: {known}"
        )
    if board == ON_LINUX:
        raise UserError(firmware.NEEDS_NO_DRIVE)
    if not model.fits(board):
        raise UserError(f"{image.path} is for a {model.title}, which does not fit --board {board}")
    return model


def _joined(image: uf2.Image, model: Model, drive: bytes) -> bytes:
    for address, data, _ in image.blocks:
        if len(data) != PAGE or address % PAGE or not 0 <= address - FLASH < model.drive_at - SECTOR:
            raise UserError(f"{image.path} holds more than CircuitPython; use the file as it was downloaded")
    pages = {block.address: block.data for block in image.blocks}
    pages |= {FLASH + model.drive_at + at: drive[at : at + PAGE] for at in range(0, len(drive), PAGE)}
    return image.others + uf2.encode(pages, image.blocks[0].family)
