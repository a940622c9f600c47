"""Finding boards' drives. They are known by a file that they hold, since a drive can be renamed."""

import contextlib
import os
import re
from dataclasses import dataclass
from pathlib import Path

import psutil

from host_sim import text_files
from host_sim.circuitpython.banner import Build, read_banner
from host_sim.circuitpython.models import how_to_install
from host_sim.errors import UserError

BOOT_OUT = "boot_out.txt"
BOOTLOADER_INFO = "INFO_UF2.TXT"

# Looking into any other kind could wake a disk, or hang on a network share. macOS 13 calls FAT "lifs".
_FAT = re.compile("fat|msdos|lifs", re.IGNORECASE)
_USUAL_NAMES = ("CIRCUITPY", "RPI-RP2", "RP2350")
# Where a computer keeps its own FAT partition, which users may not read.
_SYSTEM_FOLDERS = ("/boot", "/efi")
# Linux lists each drive here, whether or not it is mounted.
LABELS = Path("/dev/disk/by-label")


@dataclass(frozen=True)
class Drive:
    """A board that runs CircuitPython."""

    root: Path
    build: Build
    board_id: str
    uid: str

    def __str__(self) -> str:
        return f"{self.build.model} at {self.root}"

    @property
    def chip(self) -> str:
        return self.build.chip

    def is_present(self) -> bool:
        with contextlib.suppress(OSError):
            return text_files.find(self.root, BOOT_OUT).is_file()
        return False


@dataclass(frozen=True)
class Bootloader:
    """A board that waits for a UF2."""

    root: Path
    chip: str

    def __str__(self) -> str:
        return f"{self.chip} bootloader at {self.root}"


def mount_points() -> list[Path]:
    # By device, since one drive may be mounted twice.
    mounts = {
        partition.device: Path(partition.mountpoint)
        for partition in reversed(psutil.disk_partitions(all=True))
        if _FAT.search(partition.fstype) or Path(partition.mountpoint).name.startswith(_USUAL_NAMES)
    }
    return sorted(mounts.values())


def is_read_only(root: Path) -> bool:
    """Windows calls every folder writable, and then denies access, so its list of drives is asked too."""
    mounts = (each for each in psutil.disk_partitions(all=True) if Path(each.mountpoint) == root.absolute())
    return not os.access(root, os.W_OK) or any({"ro", "readonly"} & {*it.opts.split(",")} for it in mounts)


def find_drives() -> list[Drive | Bootloader]:
    drives = []
    for root in mount_points():
        with contextlib.suppress(UserError, OSError):
            drives.append(open_drive(root))
    return drives


def why_unseen() -> str | None:
    """What keeps a drive that is plugged in from being found, and the cure."""
    for root in mount_points():
        try:
            open_drive(root)
        except PermissionError:
            if not root.as_posix().startswith(_SYSTEM_FOLDERS):
                return (
                    f"no permission to read {root}; mount it as yourself, or on macOS "
                    "let your terminal use removable volumes (System Settings, Privacy & Security)"
                )
        except OSError as error:
            if root.name.startswith(_USUAL_NAMES):
                return f"{root} can't be read ({error.strerror}); unplug the board and plug it in"
        except UserError as error:
            if root.name.startswith(_USUAL_NAMES):
                return str(error)
    for label in sorted(LABELS.glob("*")):
        # Only here, so only on Linux: on Windows the devices are letters, which may have no disk.
        mounted = {os.path.realpath(partition.device) for partition in psutil.disk_partitions(all=True)}
        if label.name.startswith(_USUAL_NAMES) and os.path.realpath(label) not in mounted:
            return f"the drive {label.name} is plugged in but not mounted; run `udisksctl mount -b {label}`"
    return None


def drive_at(folder: Path) -> Drive | None:
    """The board whose drive this is, if it is any."""
    try:
        drive = open_drive(folder)
    except UserError:
        return None
    if isinstance(drive, Bootloader):
        raise UserError(f"that is the {drive}, which takes only CircuitPython; {how_to_install()}")
    return drive


def open_drive(root: Path) -> Drive | Bootloader:
    if not root.is_dir():
        raise UserError(f"there is no drive at {root}; `nibblebox doctor` lists what is plugged in")
    next(root.iterdir(), None)  # Looking for a file by name would take "forbidden" for "not there".
    boot_out = _text(root, BOOT_OUT)
    if build := read_banner(boot_out):
        return Drive(root, build, _field(boot_out, "Board ID").lower(), _field(boot_out, "UID").upper())
    if chip := _field(_text(root, BOOTLOADER_INFO), "Board-ID").upper():
        return Bootloader(root, "RP2040" if chip == "RPI-RP2" else chip)
    raise UserError(
        f"{root} is not a CircuitPython drive: it has no {BOOT_OUT} that names a version. "
        "If it is one, unplug the board and plug it in; to fill a folder, use `nibblebox build`"
    )


def _text(root: Path, name: str) -> str:
    """With plain line ends, and one plain space for each run of any kind."""
    lines = text_files.read(root, name).decode("utf-8", "replace").splitlines()
    return "\n".join(" ".join(line.split()) for line in lines)


def _field(text: str, name: str) -> str:
    found = re.search(rf"^{name} ?: ?([\w.-]+)", text, re.IGNORECASE | re.MULTILINE)
    return found[1] if found else ""
