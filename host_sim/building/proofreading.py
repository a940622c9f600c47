"""Runs the firmware's own readers over text files, and gathers what they would say on the screen."""

import re
from collections.abc import Container, Iterator, Mapping
from pathlib import Path
from typing import IO, Any

from host_sim import firmware, text_files
from host_sim.building.payload import THEMES_FILE
from host_sim.virtual.drive import SETTINGS, Drive
from host_sim.virtual.importer import Importer
from host_sim.virtual.modules import micropython

_ICON_WIDTH, _ICON_HEIGHT = 22, 20
_LESSONS = "lib/nibblebox/games/micemen/lessons.txt"
_GAMES = ("games/*/", "lib/nibblebox/games/*/")
_OPENED_AS_ART = re.compile(rb"""Sheet\(\s*__file__,\s*["']([^"'/\\]+)["']""")

Sizes = dict[str, tuple[int, int]]


def of_settings(settings: bytes) -> list[str]:
    readers = _Readers(Drive(settings=settings))
    readers.load("hal.config").read(SETTINGS)
    return readers.problems


def of_themes(path: Path) -> list[str]:
    readers = _Readers(_WithTexts({THEMES_FILE: path}))
    readers.letters()
    return readers.problems


def of_pictures(files: Mapping[str, Path]) -> list[str]:
    """Those among a game's files, by our own themes. Each fault starts with its file's name."""
    texts = {name: files[name] for name in ("art.txt", "icon.txt") if name in files}
    readers, letters = _Readers(_WithTexts(texts)), _Readers(Drive()).letters()
    for name in texts:
        readers.sizes(name, letters)
    return readers.problems


def of_drive(root: Path, outdated: Container[str] = ()) -> list[str]:
    """`outdated` files are another version's, whose pictures these readers cannot judge.

    A file that is missing is left for the caller to name, with all else that the drive lacks.
    """
    shipped = [name for name in firmware.files() if name.endswith(".txt")]
    added = [path.relative_to(root).as_posix() for path in _of_games(root)]
    paths = {name: root / name for name in sorted({*shipped, *added}) if (root / name).is_file()}
    theirs = _Readers(_WithTexts(paths))
    letters = theirs.letters() if THEMES_FILE in paths else _Readers(Drive()).letters()
    for name, path in paths.items():
        if path.name == "help.txt":
            theirs.load("ui.help_file").read(name, 0)
        elif name == _LESSONS:
            read = theirs.load("games.micemen.lesson_file").read
            for lesson in range(read(0)[-1]):
                read(lesson)
        elif path.name == "icon.txt":
            _check_icon(theirs, name, theirs.sizes(name, letters))
        elif name not in shipped and name not in outdated:
            theirs.sizes(name, letters)
        elif name not in outdated and (needed := _shipped_pictures(name)):
            _check_like(theirs, name, theirs.sizes(name, letters), needed)
    return theirs.problems


def _of_games(root: Path) -> Iterator[Path]:
    """A game may have text in formats of its own, of which nothing is known here."""
    for folder in (folder for pattern in _GAMES for folder in root.glob(pattern)):
        if folder.name[0] not in "._":
            source = b"".join(text_files.contents(path) for path in folder.glob("*.py") if path.is_file())
            opened = [name.decode(errors="replace") for name in _OPENED_AS_ART.findall(source)]
            yield from (folder / name for name in ("help.txt", "icon.txt", "art.txt", *opened))


def _shipped_pictures(name: str) -> Sizes:
    """Empty if the file holds something else."""
    ours = _Readers(Drive())
    sizes = ours.sizes(name, ours.letters())
    return {} if ours.problems else sizes


def _check_icon(readers: "_Readers", name: str, sizes: Sizes) -> None:
    if "icon" not in sizes:
        readers.report(name, "it has no picture called icon")
    elif sizes["icon"][0] > _ICON_WIDTH or sizes["icon"][1] > _ICON_HEIGHT:
        readers.report(name, f"an icon may be {_ICON_WIDTH} letters by {_ICON_HEIGHT} at most")


def _check_like(readers: "_Readers", name: str, sizes: Sizes, needed: Sizes) -> None:
    for picture, (width, height) in needed.items():
        if picture not in sizes:
            readers.report(name, f"it has no picture called {picture}")
        elif sizes[picture] != (width, height) and Path(name).name.startswith("tiles"):
            readers.report(name, f"{picture} must be {width} letters by {height}")


class _WithTexts(Drive):
    """Our code, so that nothing of the drive's is run, reading the drive's text."""

    def __init__(self, paths: Mapping[str, Path]) -> None:
        super().__init__()
        self._paths = paths

    def open(self, path: str, mode: str = "r", encoding: str | None = None) -> IO[Any]:
        return self._paths[path.removeprefix("/")].open("rb")


class _Readers:
    """A fresh copy of the firmware's modules, with a list of problems of its own."""

    def __init__(self, drive: Drive) -> None:
        self._importer = Importer(drive, {"micropython": micropython})
        self.problems: list[str] = self.load("hal.drive").problems

    def load(self, module: str) -> Any:
        return self._importer.load(f"nibblebox.{module}")

    def report(self, name: str, fault: str) -> None:
        self.load("hal.drive").report(name, 0, fault)

    def letters(self) -> bytes:
        """Those that themes.txt gives a colour."""
        read = self.load("ui.theme_file").read
        names, colours = read(THEMES_FILE, 0)
        for other in range(1, len(names)):
            read(THEMES_FILE, other)
        return bytes(colours)

    def sizes(self, name: str, letters: bytes) -> Sizes:
        pictures = self.load("ui.art_file").read(name, letters, {})
        return {picture: (width, len(pixels) // width) for picture, width, pixels in pictures}
