"""Which of the files in a maker's folder are the game, and so go to a drive."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from host_sim import png_art, text_files
from host_sim.errors import UserError

LARGEST = 512 * 1024  # bytes: all of a Pico W's drive
MOST_FILES = 500  # with the folders
DEEPEST = 6  # folders, one inside another

_FOR_THE_DESK = re.compile(
    r"[.#].*|.*(~|\.(pyc|pyi|md|orig|rej|bak|swp|png|gif|lock))|__pycache__|Thumbs\.db|desktop\.ini"
    r"|tests|test_.*\.py|conftest\.py|.*\.(PNG|ase|aseprite|kra|piskel|psd|pxo|xcf)"
)
# Of a virtual environment, and of a drive or a site that has been built here.
_SIGNS_OF_NO_GAME = ("pyvenv.cfg", "lib/nibblebox", "index.html")
_NOT_ON_FAT = re.compile(r'[\x00-\x1f\x7f"*:<>?\\|\ud800-\udfff]|[. ]$|^ ')


def contents(folder: Path) -> dict[str, Path | bytes]:
    """What the game's folder on a drive holds, by path within it: a file to copy, or bytes made here."""
    pngs = png_art.sources(folder)
    copied = {name: path for name, path in sources(folder).items() if name not in pngs}
    texts = {name: path.read_bytes() for name, path in copied.items() if name.endswith(".txt")}
    unmarked = {name: plain for name, text in texts.items() if (plain := text_files.plain_utf8(text)) != text}
    return copied | unmarked | png_art.converted(folder)


def sources(folder: Path) -> dict[str, Path]:
    """By path within the folder: all but its tests, notes, screenshots, tools and editors' litter.

    Links are followed. It refuses what a drive could not hold.
    """
    found, size = {}, 0
    for count, path in enumerate(_entries(folder, DEEPEST), 1):
        if path.is_file():
            found[path.relative_to(folder).as_posix()] = path
            size += path.stat().st_size
        if size > LARGEST or count > MOST_FILES:
            excess = f"{LARGEST // 1024} KB" if size > LARGEST else f"{MOST_FILES} files and folders"
            raise UserError(f"{folder} holds over {excess}, which is too much for a board's drive")
    return dict(sorted((found | png_art.sources(folder)).items()))


def _entries(folder: Path, depth_left: int) -> Iterator[Path]:
    taken: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        # Unlike Path's, these take a loop of links for a link that leads nowhere.
        is_there, is_folder = os.path.exists(path), os.path.isdir(path)  # noqa: PTH110, PTH112
        if _FOR_THE_DESK.fullmatch(path.name) or (
            is_folder and any((path / sign).exists() for sign in _SIGNS_OF_NO_GAME)
        ):
            continue
        if path.is_symlink() and not is_there:
            raise UserError(f"{path} is a link that leads nowhere; mend it or remove it")
        if _NOT_ON_FAT.search(path.name):
            raise UserError(f"a board's drive can't have the name {path.name!r}, in {folder}; rename it")
        if (other := taken.setdefault(path.name.lower(), path)) != path:
            raise UserError(f"{other} and {path.name} are one name to a board's drive; rename one")
        if is_folder and not depth_left:
            raise UserError(f"{path} is over {DEEPEST} folders deep, or in a loop of links")
        yield path
        if is_folder:
            yield from _entries(path, depth_left - 1)
