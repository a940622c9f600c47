"""Which of the files in a maker's folder are the game, and so go to a drive."""

import os
import re
from pathlib import Path

from host_sim import png_art

_FOR_THE_DESK = re.compile(
    r"[.#].*|.*(~|\.(pyc|pyi|md|orig|rej|bak|swp|png|gif|lock))|__pycache__|Thumbs\.db|desktop\.ini"
    r"|tests|test_.*\.py|conftest\.py|.*\.(PNG|ase|aseprite|kra|piskel|psd|pxo|xcf)"
)


def contents(folder: Path) -> dict[str, Path | bytes]:
    """What the game's folder on a drive holds, by path within it: a file to copy, or bytes made here."""
    pngs = png_art.sources(folder)
    copied = {name: path for name, path in sources(folder).items() if name not in pngs}
    return copied | png_art.converted(folder)


def sources(folder: Path) -> dict[str, Path]:
    """By path within the folder: all but its tests, notes, screenshots, tools and editors' litter."""
    found = {}
    for place, folders, names in os.walk(folder):
        here = Path(place)
        folders[:] = [
            name
            for name in folders
            # Nor a virtual environment, nor a drive or a site that has been built here.
            if not _FOR_THE_DESK.fullmatch(name)
            and not any(
                (here / name / sign).exists() for sign in ("pyvenv.cfg", "lib/nibblebox", "index.html")
            )
        ]
        for name in names:
            if not _FOR_THE_DESK.fullmatch(name) and (here / name).is_file():
                found[(here / name).relative_to(folder).as_posix()] = here / name
    return dict(sorted((found | png_art.sources(folder)).items()))
