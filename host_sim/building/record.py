"""The list, kept on the drive, of what was last installed. It tells our files from the owner's edits."""

import re
import zlib
from collections.abc import Mapping
from pathlib import Path

from host_sim import text_files
from host_sim.building.payload import PACKAGES

PATH = "lib/nibblebox/installed.txt"
# This is there, empty, while files are being copied. hal/leftovers.py looks for it too.
UNFINISHED = "lib/nibblebox/unfinished.txt"

_HEADING = "# What nibblebox last installed here, with each file's CRC-32.\n"
# Listed files may be deleted, so a damaged list must not be able to name any outside our folders.
_ENTRY = re.compile(rf"([0-9a-f]{{8}}) (code\.py|lib/(?:{'|'.join(PACKAGES)})(?:/\w[\w. -]*)+)", re.ASCII)
# Each added game has a list of its own, in its folder, so that an update without it leaves it alone.
_GAME_LIST = ".installed.txt"
_GAME_ENTRY = re.compile(r"([0-9a-f]{8}) (games/\w+(?:/[^./\\:][^/\\:]*)+)")


class Record:
    """What we know of the files under `root`."""

    def __init__(self, root: Path) -> None:
        self._installed = read(root)
        self._games: dict[str, int] = {}
        for path in root.glob(f"games/*/{_GAME_LIST}"):
            self._games |= _entries(path, _GAME_ENTRY)

    def is_ours(self, name: str, data: bytes) -> bool:
        """Whether it is just as we wrote it, so that nobody will miss it."""
        lists = self._installed, self._games
        return name.endswith(_GAME_LIST) or any(each.get(name) == zlib.crc32(data) for each in lists)

    def left_over(self, games: Mapping[str, bytes]) -> list[str]:
        """What was last installed for these games, and is no longer part of them."""
        return [name for name in self._games if name not in games and _game_list(name) in games]

    def names(self) -> list[str]:
        """All of the firmware that was last installed."""
        return list(self._installed)


def checksums(files: Mapping[str, bytes]) -> dict[str, int]:
    return {name: zlib.crc32(data) for name, data in files.items()}


def encode(files: Mapping[str, bytes]) -> bytes:
    return (_HEADING + "".join(f"{crc:08x} {name}\n" for name, crc in checksums(files).items())).encode()


def with_lists(games: Mapping[str, bytes]) -> dict[str, bytes]:
    """Added games' files, and then each game's list of them."""
    lists = {
        path: encode({name: data for name, data in games.items() if _game_list(name) == path})
        for path in sorted(set(map(_game_list, games)))
    }
    return {**games, **lists}


def _game_list(name: str) -> str:
    return f"games/{name.split('/')[1]}/{_GAME_LIST}"


def read(root: Path) -> dict[str, int]:
    """Checksums by path; empty if nothing was installed."""
    return _entries(root / PATH)


def _entries(path: Path, pattern: re.Pattern[str] = _ENTRY) -> dict[str, int]:
    text = (
        text_files.contents(path, text_files.LARGEST).decode("utf-8-sig", "replace") if path.is_file() else ""
    )
    entries = (pattern.fullmatch(line.strip()) for line in text.splitlines())
    return {entry[2]: int(entry[1], 16) for entry in entries if entry}
