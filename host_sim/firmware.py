"""Where the firmware's files are, in a checkout and in an installed wheel alike."""

import functools
import re
from importlib.metadata import distribution
from pathlib import Path

import nibblebox
from host_sim.errors import UserError
from nibblebox.hal.board_fields import ON_LINUX, spelt

PACKAGE = Path(nibblebox.__file__).parent
BOARDS_FOLDER = PACKAGE / "hal" / "boards"
BOARDS_ON_DRIVE = "lib/nibblebox/hal/boards"
SPARE = "lib/nibblebox/spare.bin"  # made by the build, and written by the board
NEEDS_NO_DRIVE = f"{ON_LINUX} runs on a Raspberry Pi's Linux, with no drive: see docs/raspberry-pi.md"

_IN_CHECKOUT = PACKAGE.parent.parent / "code.py"
_IN_WHEEL = Path(__file__).parent / "drive" / "code.py"
CODE_PY = _IN_WHEEL if _IN_WHEEL.exists() else _IN_CHECKOUT

# Whatever else is in the package is shipped, so a new kind of data file needs no change here.
_NOT_FOR_THE_BOARD = (".pyc", ".pyi", ".typed", ".md", ".orig", ".rej", ".bak")
_LITTER = re.compile(r"(^|/)([.#]|__pycache__/|Thumbs\.db$|desktop\.ini$)|~$")
# The firmware uses none of the library's modules for particular panels.
_DISPLAY_LIBRARY_FILES = ("__init__.py", "rgb.py", "LICENSE")


def files() -> dict[str, Path]:
    """Ours, by path on the drive, in the order to write them: code.py, which starts the rest, is last."""
    return {**_display_library(), **_listed(PACKAGE), "code.py": CODE_PY}


@functools.cache
def _listed(package: Path) -> dict[str, Path]:
    paths = {path.relative_to(package).as_posix(): path for path in package.rglob("*")}
    return {
        f"lib/nibblebox/{name}": paths[name]
        for name in sorted(paths)
        if not (name.endswith(_NOT_FOR_THE_BOARD) or _LITTER.search(name)) and paths[name].is_file()
    }


def board_files(drive: Path | None = None) -> dict[str, Path]:
    """By the names that the firmware gives them. A file on the drive comes before one of ours."""
    folders = [BOARDS_FOLDER, *([drive / BOARDS_ON_DRIVE] if drive else [])]
    return {spelt(path.stem): path for folder in folders for path in folder.glob("[!_.]*.py")}


def board_names(drive: Path | None = None) -> list[str]:
    """Our boards, and those that the drive's owner has added."""
    return sorted(board_files(drive))


def check_board(name: str, drive: Path | None = None) -> str:
    """Return `name` as settings.toml spells it, if there is a file for that board."""
    boards = board_names(drive)
    if spelt(name) not in boards:
        raise UserError(f"there is no board called {name!r}; choose from {', '.join(boards)}")
    return spelt(name)


@functools.cache
def _display_library() -> dict[str, Path]:
    found = {
        f"lib/adafruit_rgb_display/{file.name}": Path(file.locate())
        for file in distribution("adafruit-circuitpython-rgb-display").files or ()
        if file.name in _DISPLAY_LIBRARY_FILES
    }
    if len(found) != len(_DISPLAY_LIBRARY_FILES):
        raise UserError("adafruit-circuitpython-rgb-display is incomplete here; reinstall it with pip")
    return found
