"""Working out what an install would change, without changing anything."""

import itertools
import os
import posixpath
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from host_sim import firmware, settings_file, text_files
from host_sim.building import record
from host_sim.errors import UserError
from host_sim.firmware import BOARDS_ON_DRIVE
from host_sim.updating import carry, shadows

BACKUPS = "nibblebox-backup"
_SECTOR = 512
# Where people add to a checkout: a board's file, or a game's folder.
_ADDITION = re.compile(rf"{BOARDS_ON_DRIVE}/[^_].*|lib/nibblebox/(games|core)/[^_][^/]*(?=/)")


@dataclass(frozen=True)
class Plan:
    """Paths are relative to `root`. The first fields are in the order that they are carried out."""

    root: Path
    backup_folder: str
    back_up: list[str]
    remove: list[str]
    write: dict[str, bytes]
    outcome: dict[str, bytes] = field(default_factory=dict)  # every file, whether or not it needs writing
    carried: dict[str, carry.Carried] = field(default_factory=dict)

    def written_whole(self, name: str) -> bool:
        """Whether the old file must outlast a cut in the writing, since it can't be made again."""
        return name.lower() in (settings_file.NAME, record.PATH) or name in self.carried


def make_plan(
    root: Path,
    files: Mapping[str, bytes],
    settings: bytes,
    evict: Collection[str] = (),
    games: Mapping[str, bytes] | None = None,
) -> Plan:
    """Plan to put `files`, `settings` and added `games` under `root`, and to move `evict` to the backup."""
    games = record.with_lists(games or {})
    _check_place(root, [*files, *games])
    known = record.Record(root)
    sources = shadows.beside_modules(root, games)  # which would run in place of a compiled game
    leaving = {*_stale(known.names(), files), *known.left_over(games), *evict, *sources}
    gone = files_under(root, leaving)
    carried = {name: kept for name, kept in carry.carried(root, files, known).items() if name not in gone}
    # The record goes late, so that an install which is cut short still knows the old files for ours.
    outcome = {
        **files,
        **games,
        **{name: kept.data for name, kept in carried.items()},
        text_files.find(root, settings_file.NAME).name: settings,
        record.PATH: record.encode(files),
    }
    outcome["code.py"] = outcome.pop("code.py")
    write = {name: data for name, data in outcome.items() if not _is_in_place(root, name, data)}

    leaving.update(name for name in write if (root / name).is_dir())
    leaving.update(folder for folder in folders_of(write) if (root / folder).is_file())
    remove = sorted(name for name in leaving if (root / name).exists())

    def is_ours(name: str) -> bool:
        found = text_files.contents(root / name)
        # A pulled cable leaves the first sectors of the new file.
        cut_short = name in files and len(found) % _SECTOR == 0 and files[name].startswith(found)
        return cut_short or name == firmware.SPARE or known.is_ours(name, found)

    lost = files_under(root, [*remove, *(name for name in write if name in files or name in games)])
    # Of these the drive may have the only copy, even if we put it there.
    precious = files_under(root, [*sources, *(name for name in evict if name.startswith("games/"))])
    back_up = [name for name in lost if name in precious or not is_ours(name)]
    if back_up and (root / BACKUPS).is_file():
        raise UserError(f"{root / BACKUPS} is a file, where the backups' folder must go; rename it")
    folders = (f"{BACKUPS}/{number}" for number in itertools.count(1))
    backup_folder = next(name for name in folders if not (root / name).exists())
    return Plan(root, backup_folder, back_up, remove, write, outcome, carried)


def _check_place(root: Path, files: Iterable[str]) -> None:
    for folder in *root.parents, *(root / name for name in [*folders_of(files), BACKUPS]):
        if folder.is_symlink() and not os.path.exists(folder):  # noqa: PTH110 - a loop must not raise
            raise UserError(f"{folder} is a link that leads nowhere, or round in a loop; remove it")
    ours = (root / "lib/nibblebox").resolve()
    if firmware.PACKAGE.resolve() in (ours, *ours.parents):
        raise UserError(f"{root} holds the firmware's own source; name another folder")


def _stale(installed: list[str], files: Mapping[str, bytes]) -> list[str]:
    """What was added to the checkout that it was installed from is its owner's, and may be the only copy."""
    ours = {*files, *folders_of(files)}
    owners = {name for name in installed if (added := _ADDITION.match(name)) and added[0] not in ours}
    return [name for name in installed if name not in files and name not in owners]


def _is_in_place(root: Path, name: str, data: bytes) -> bool:
    """What is in the spare is the board's, and after a power cut may be the only copy of the saves."""
    path = root / name
    if not (path.is_file() and path.stat().st_size == len(data)):
        return False
    return name == firmware.SPARE or text_files.contents(path) == data


def folders_of(names: Iterable[str]) -> list[str]:
    """Each folder on the way to these files, from "." down."""
    holding = {Path(folder) for folder in set(map(posixpath.dirname, names))}
    return sorted({folder.as_posix() for path in holding for folder in (path, *path.parents)})


def files_under(root: Path, names: Iterable[str]) -> list[str]:
    found: set[str] = set()
    for name in names:
        if (place := root / name).is_file():
            found.add(name)
        elif place.is_dir():
            found.update(path.relative_to(root).as_posix() for path in place.rglob("*") if path.is_file())
    return sorted(found)
