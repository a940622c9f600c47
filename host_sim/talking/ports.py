"""Finding boards' serial ports, and which drive each belongs with. Nothing here opens one."""

import os
from dataclasses import dataclass

from adafruit_board_toolkit.circuitpython_serial import repl_comports
from serial.tools.list_ports import comports

from host_sim.circuitpython.models import ENTER_BOOTLOADER, how_to_install
from host_sim.errors import UserError
from host_sim.talking.drives import Drive, why_unseen

MOUNT_THE_DRIVE = "mount CIRCUITPY (a file manager will), or unplug the board and plug it in, or use --drive"

_MICROPYTHON_ON_A_PICO = (0x2E8A, 0x0005)


@dataclass(frozen=True)
class Port:
    name: str
    uid: str  # CircuitPython gives USB the same number that it writes in boot_out.txt
    product: str

    def __str__(self) -> str:
        return f"{self.product} on {self.name}"


def find_ports() -> list[Port]:
    return [
        Port(port.device, (port.serial_number or "").upper(), port.product or "CircuitPython")
        for port in sorted(repl_comports(), key=lambda port: port.device)
    ]


def port_of(drive: Drive) -> str | None:
    """Never a guess: the only port may be another board's, and would have its program stopped."""
    return next((port.name for port in find_ports() if drive.uid and port.uid == drive.uid), None)


def uid_on(name: str) -> str:
    """Empty if the port is not one that we would have found."""
    real = os.path.realpath(name)
    return next((port.uid for port in find_ports() if os.path.realpath(port.name) == real), "")


def check_pair(drive: Drive, name: str) -> None:
    if drive.uid and uid_on(name) not in ("", drive.uid):
        raise UserError(f"{name} and {drive.root} belong to different boards; leave out --port or --drive")


def why_no_drive() -> str:
    """The likeliest cause and its cure, going by what drives and ports there are."""
    unseen = why_unseen()
    if ports := find_ports():
        return f"found {ports[0]}, but not its drive; {unseen or MOUNT_THE_DRIVE}"
    if unseen:
        return unseen
    for port in comports():
        if (port.vid, port.pid) == _MICROPYTHON_ON_A_PICO:
            return (
                f"the board on {port.device} runs MicroPython, whose files CircuitPython will erase; "
                f"copy off any that you want, {ENTER_BOOTLOADER}, {how_to_install()}"
            )
    return (
        "found no board; use a USB cable that carries data. "
        f"If the board has no CircuitPython yet, {ENTER_BOOTLOADER}, {how_to_install()}"
    )
