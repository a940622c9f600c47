"""Installing CircuitPython itself, through the bootloader's drive."""

import contextlib
from collections.abc import Callable

import serial

from host_sim.circuitpython.models import ENTER_BOOTLOADER
from host_sim.circuitpython.uf2 import Image
from host_sim.errors import UserError
from host_sim.talking import drives
from host_sim.talking.drives import Bootloader, Drive
from host_sim.talking.repl import why_shut
from host_sim.talking.waiting import wait_for
from host_sim.writing import write_through

# Seconds for a board to restart, format its drive if it must, and be mounted.
MOUNT_SECONDS = 45.0
# Seconds for this computer to see that a drive has gone.
_LEAVING_SECONDS = 5.0


def install_image(image: Image, board: Drive | Bootloader, port: str | None) -> Drive:
    """Return the drive that the board comes back with."""
    others = {drive.root for drive in drives.find_drives() if not drive.root.samefile(board.root)}

    def arrivals() -> list[Drive | Bootloader]:
        found = [drive for drive in drives.find_drives() if drive.root not in others]
        with contextlib.suppress(UserError, OSError):
            found.append(drives.open_drive(board.root))
        return found

    loader = board if isinstance(board, Bootloader) else _enter_bootloader(board, port, arrivals)
    print(f"Writing {image.path.name} to the {loader}")
    try:
        write_through(loader.root / "circuitpython.uf2", image.data)
    except OSError as error:
        # A board restarts on the last block, so its drive may go before the file is closed.
        if not wait_for(lambda: loader not in arrivals(), min(2, MOUNT_SECONDS)):
            raise UserError(f"can't write to {loader.root}: {error.strerror}") from None
    print("Waiting for the CIRCUITPY drive")
    if drive := wait_for(lambda: next((d for d in arrivals() if isinstance(d, Drive)), None), MOUNT_SECONDS):
        return drive
    if unseen := drives.why_unseen():
        raise UserError(f"wrote {image.path.name}, but {unseen}, then run `nibblebox flash`")
    raise UserError(
        f"no CIRCUITPY drive appeared after writing {image.path.name}; mount it and run `nibblebox flash`, "
        f"or if there is none, {ENTER_BOOTLOADER} and try again"
    )


def check_fit(image: Image, board: Drive | Bootloader) -> None:
    if board.chip not in image.chips:
        meant = " or ".join(sorted(image.chips)) or "neither RP2040 nor RP2350"
        raise UserError(f"{image.path} is for {meant}, but the {board} needs an image for {board.chip}")
    if not image.build:
        return
    image.build.check(image.path)
    # The drive starts at another address on a Pico W than on a Pico, so it would be formatted.
    if (
        isinstance(board, Drive)
        and image.build.chip
        and image.build.model.lower() != board.build.model.lower()
    ):
        raise UserError(
            f"{image.path} is for a {image.build.model}, and could wipe the {board}. "
            f"If you mean it, copy your files off, {ENTER_BOOTLOADER} and try again"
        )


def _enter_bootloader(
    drive: Drive, port: str | None, arrivals: Callable[[], list[Drive | Bootloader]]
) -> Bootloader:
    by_hand = f"the {drive} must be in its bootloader: {ENTER_BOOTLOADER} and try again"
    if not port:
        raise UserError(by_hand)

    def loader() -> Bootloader | None:
        return next((found for found in arrivals() if isinstance(found, Bootloader)), None)

    try:
        # CircuitPython's signal for this is a port that closes at 1200 baud.
        serial.Serial(port, 1200, exclusive=True).close()
    except Exception as error:  # termios has errors of its own
        # The port also fails when the board has taken the hint, and leaves before we have let go.
        if not wait_for(lambda: loader() or not drive.is_present(), min(_LEAVING_SECONDS, MOUNT_SECONDS)):
            raise UserError(f"{why_shut(port, error)}. Failing that, {by_hand}") from None
    if found := wait_for(loader, MOUNT_SECONDS):
        return found
    if drive.is_present():
        raise UserError(by_hand)
    unseen = drives.why_unseen() or "mount RPI-RP2 or RP2350 (a file manager will)"
    raise UserError(f"the board left for its bootloader, whose drive was not found; {unseen}, and try again")
