"""Carrying out a plan, in an order that loses nothing if it is cut short at any point."""

import contextlib
import os
import shutil
from pathlib import Path

from tqdm import tqdm

from host_sim import text_files, writing
from host_sim.building.record import UNFINISHED
from host_sim.errors import printable
from host_sim.interrupts import Interrupted
from host_sim.updating.plan import Plan, folders_of

_NAMES_TO_LIST = 5


def install(plan: Plan) -> None:
    """Until this has ended well, the drive bears a mark that `doctor` and the firmware both see."""
    root = plan.root
    device = root.stat().st_dev
    for name in plan.back_up:
        writing.write_through(
            _place(root, device, f"{plan.backup_folder}/{name}"), text_files.contents(root / name)
        )
    if plan.back_up:
        _settle(root, [f"{plan.backup_folder}/{name}" for name in plan.back_up])
        print(f"Kept your {listed(plan.back_up)} in {root / plan.backup_folder}")
    try:
        _change(plan, device)
    except KeyboardInterrupt:
        raise Interrupted(f"stopped with {root} half written; run the same command again") from None
    for carried in plan.carried.values():
        print(carried.note)


def _change(plan: Plan, device: int) -> None:
    root = plan.root
    # A file that stands where our folders go must make way even for the mark.
    first = [name for name in plan.remove if name in folders_of([UNFINISHED])]
    for name in first:
        _remove(root, root / name)
    if plan.remove or plan.write:
        _place(root, device, UNFINISHED).touch()
        _settle(root, [UNFINISHED])
    for name in plan.remove:
        if name not in first:
            _remove(root, root / name)
    # disable=None shows the bar on a terminal only.
    with tqdm(plan.write.items(), "Copying", unit=" files", leave=False, disable=None) as progress:
        for name, data in progress:
            path = _place(root, device, name)
            # A link must not be written through.
            if plan.written_whole(name) or path.is_symlink():
                writing.replace(path, data)
            else:
                writing.write_through(path, data)
            _remove_companion(path)  # at once, since each takes 4 KB
    _settle(root, [*plan.remove, *plan.write])
    if (root / UNFINISHED).exists():
        (root / UNFINISHED).unlink()
        _settle(root, [UNFINISHED])


def _remove_companion(path: Path) -> None:
    """macOS puts one of these beside each file and folder that it writes to a FAT drive."""
    with contextlib.suppress(FileNotFoundError, NotADirectoryError):
        path.with_name(f"._{path.name}").unlink()


def listed(names: list[str]) -> str:
    more = len(names) - _NAMES_TO_LIST
    return printable(", ".join(names[:_NAMES_TO_LIST])) + (f" and {more} more" if more > 0 else "")


def _place(root: Path, device: int, name: str) -> Path:
    """Make the folders for a file. Once a drive is pulled, its path may lead to this computer's own disk."""
    if root.stat().st_dev != device:
        raise FileNotFoundError(f"{root} is no longer mounted")
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _remove(root: Path, path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    elif os.path.lexists(path):
        path.unlink()
    _remove_companion(path)
    # An empty folder would still be imported, in place of a module of the same name.
    for folder in path.parents:
        if folder == root or not folder.is_dir() or any(folder.iterdir()):
            break
        folder.rmdir()
        _remove_companion(folder)


def _settle(root: Path, names: list[str]) -> None:
    for name in {*names, *folders_of(names)} - {"."}:
        _remove_companion(root / name)
    for folder in folders_of(names):
        writing.sync_folder(root / folder)
