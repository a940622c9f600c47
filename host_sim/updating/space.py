"""Checking that a drive will take a plan, before any of it is carried out."""

import ctypes
import os
import posixpath
import shutil
import sys
from pathlib import Path

from host_sim.building.record import UNFINISHED
from host_sim.errors import UserError
from host_sim.talking.drives import is_read_only
from host_sim.updating.install import listed
from host_sim.updating.plan import Plan, files_under, folders_of

READ_ONLY = (
    "is read-only; unplug the board and plug it in. If its boot.py remounts the drive, "
    "start it in safe mode and rename boot.py (see docs/flashing.md)"
)
# A folder's own list of files: a long name takes up to three entries of 32 bytes.
_BYTES_A_NAME = 96


def check_writable(root: Path) -> None:
    if is_read_only(root):
        raise UserError(f"{root} {READ_ONLY}")


def check(plan: Plan) -> None:
    """Its root need not exist yet."""
    _check_permissions(plan)
    _check_room(plan)


def _check_permissions(plan: Plan) -> None:
    root = plan.root
    files = files_under(root, [*plan.remove, *plan.write])
    backups = [f"{plan.backup_folder}/{name}" for name in plan.back_up]
    changing = [*files, *plan.write, *backups, *([UNFINISHED] if plan.remove or plan.write else [])]
    # A link is replaced, so what it leads to does not matter.
    paths = {path for name in files if not (path := root / name).is_symlink()}
    paths |= {_nearest_folder(root / folder) for folder in set(map(posixpath.dirname, changing))}
    if locked := sorted(str(path) for path in paths if not os.access(path, os.W_OK)):
        verb, them = ("is", "it") if len(locked) == 1 else ("are", "them")
        raise UserError(f"{listed(locked)} {verb} read-only. Nothing was changed; make {them} writable")


def _nearest_folder(path: Path) -> Path:
    return next(folder for folder in (path, *path.parents) if folder.is_dir())


def _check_room(plan: Plan) -> None:
    disk = _nearest_folder(plan.root)
    cluster, usage = _cluster_size(disk), shutil.disk_usage(disk)
    needed, free = bytes_needed(plan, cluster), usage.free
    whole = sum(-(-len(data) // cluster) * cluster for data in plan.outcome.values())
    if whole > usage.total:
        is_compiled = any(name.endswith(".mpy") for name in plan.outcome if name.startswith("lib/"))
        what, cure = ("this", "a game") if is_compiled else ("the firmware as source", "--source")
        raise UserError(
            f"{plan.root} holds only {usage.total // 1024} KB even when it is empty, and {what} takes "
            f"{whole // 1024} KB. Nothing was changed; leave out {cure}"
        )
    if needed > free:
        raise UserError(
            f"{plan.root} is too full: this needs {-(-needed // 1024)} KB and {free // 1024} KB is free. "
            "Nothing was changed; delete some files, empty the bin and try again"
        )


def bytes_needed(plan: Plan, cluster: int) -> int:
    """The most that the plan adds at any moment. FAT gives every file and folder whole clusters."""

    def rounded(size: int) -> int:
        return -(-size // cluster) * cluster

    def taken_by(name: str) -> int:
        path = plan.root / name
        return rounded(path.stat().st_size) if path.is_file() else 0

    new = [*(f"{plan.backup_folder}/{name}" for name in plan.back_up), *plan.write]
    names = {name for name in (*new, *folders_of(new)) if not (plan.root / name).exists()}
    used = rounded(len(names) * _BYTES_A_NAME) + cluster * len(set(map(posixpath.dirname, names)))
    most = used = used + sum(map(taken_by, plan.back_up))
    used -= sum(map(taken_by, files_under(plan.root, plan.remove)))
    for name, data in plan.write.items():
        used, old = used + rounded(len(data)), taken_by(name)
        most = max(most, used if plan.written_whole(name) else used - old)
        used -= old
    return most


def _cluster_size(root: Path) -> int:
    if sys.platform == "win32":
        sectors, sector_size = ctypes.c_ulong(1), ctypes.c_ulong(512)
        ctypes.windll.kernel32.GetDiskFreeSpaceW(
            root.resolve().anchor, ctypes.byref(sectors), ctypes.byref(sector_size), None, None
        )
        return sectors.value * sector_size.value
    return os.statvfs(root).f_frsize or 512
