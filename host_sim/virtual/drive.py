"""A picture of a CIRCUITPY drive, from which the firmware runs when it is not on a board."""

import errno
import functools
import io
import posixpath
import stat
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO, Any, cast

from host_sim import firmware, game_files

SETTINGS = "settings.toml"


class Drive:
    """Our firmware, then `overlay`, then `games` and `settings`: each overrides the last, file by file.

    `overlay` is a folder laid out like a drive, and each of `games` is a folder that appears in /games.
    The names are listed once, but a file is read whenever it is opened. As on FAT, case makes no difference.
    """

    def __init__(
        self, overlay: Path | None = None, games: Iterable[Path] = (), settings: bytes | None = None
    ) -> None:
        self._entries: dict[str, Path | bytes | dict[str, str]] = {"/": {}}  # a folder is its names
        self._in_flash: dict[str, Callable[[], Any]] = {}
        self.sync: Callable[[], None] = lambda: None
        for name, path in firmware.files().items():
            self._put(name, path)
        if overlay:
            self._mount(overlay)
        for game in games:
            for name, entry in game_files.contents(game).items():
                self._put(f"games/{game.resolve().name}/{name}", entry)
        if settings is not None:
            self._put(SETTINGS, settings)

    def attach(self, path: str, opener: Callable[[], Any], sync: Callable[[], None]) -> None:
        """A file whose sectors are modelled."""
        self._in_flash[_key(path)], self.sync = opener, sync

    def contents(self, folder: str = "") -> dict[str, bytes]:
        """Every file, by a path such as lib/nibblebox/ui/font.txt."""
        files = {}
        for name in self.listdir(folder):
            path = posixpath.join(folder, name)
            files.update(self.contents(path) if self.is_folder(path) else {path: self.read(path)})
        return files

    def is_folder(self, path: str) -> bool:
        return isinstance(self._entries.get(_key(path)), dict)

    def source(self, path: str) -> Path | None:
        """The file on this computer that lies behind `path`."""
        entry = self._entries.get(_key(path))
        return entry if isinstance(entry, Path) else None

    def read(self, path: str) -> bytes:
        entry = self._entries.get(_key(path))
        if entry is None or isinstance(entry, dict):
            raise _missing(path)
        return entry if isinstance(entry, bytes) else entry.read_bytes()

    # What the firmware calls

    def open(self, path: str, mode: str = "r", encoding: str | None = None) -> IO[Any]:
        """A board reads all text as UTF-8, and leaves line ends as they are."""
        if mode.strip("rbt"):
            raise OSError(errno.EROFS, "Read-only filesystem")
        if opener := self._in_flash.get(_key(path)):
            return cast(IO[Any], opener())
        file = io.BytesIO(self.read(path))
        return file if "b" in mode else io.TextIOWrapper(file, "utf-8", newline="\n")

    def listdir(self, path: str = "/") -> list[str]:
        entry = self._entries.get(_key(path))
        if not isinstance(entry, dict):
            raise _missing(path)
        return sorted(entry.values())

    def stat(self, path: str) -> tuple[int, ...]:
        """A plain tuple, as on a board: the mode is first and the size seventh."""
        mode, size = (stat.S_IFDIR, 0) if self.is_folder(path) else (stat.S_IFREG, len(self.read(path)))
        return mode, 0, 0, 0, 0, 0, size, 0, 0, 0

    def _mount(self, folder: Path) -> None:
        for path in folder.rglob("*"):
            name = path.relative_to(folder).as_posix()
            if "__pycache__" in path.parts:
                continue
            if path.is_file():
                self._put(name, path)
            elif path.is_dir() and not self.is_folder(name):
                self._put(name, {})

    def _put(self, path: str, entry: Path | bytes | dict[str, str]) -> None:
        folder, name = posixpath.split(path)
        if not self.is_folder(folder):
            self._put(folder, {})
        names = self._entries[_key(folder)]
        assert isinstance(names, dict)
        names[name.lower()] = name
        self._entries[_key(path)] = entry


@functools.lru_cache(maxsize=4096)  # Every start asks for the same few hundred.
def _key(path: str) -> str:
    return posixpath.normpath("/" + path.lstrip("/")).lower()


def _missing(path: str) -> OSError:
    return OSError(errno.ENOENT, "No such file/directory", path)
