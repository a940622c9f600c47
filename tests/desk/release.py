"""A drive as version 0.1.0 wrote it, and as its owner went on to change it."""

import functools
import io
import re
import subprocess
import tarfile
from pathlib import Path

import pytest

from host_sim.building import record
from host_sim.building.payload import THEMES_FILE, payload
from tests.desk import put

FIRST, LAST = "c835db6", "e28d3d8"
GAMES_FILE = "lib/nibblebox/games/__init__.py"
ROW = b'    ("n", "count", "Count", "Get to 21"),\n'
LCD13 = "lib/nibblebox/hal/boards/pico_lcd13.py"
TIN = "lib/nibblebox/hal/boards/my_tin.py"


@functools.cache
def archive(commit, *paths):
    command = ["git", "archive", commit, *paths]
    try:
        done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"needs commit {commit}, which a shallow clone lacks")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as tar:
        return {file.name: tar.extractfile(file).read() for file in tar if file.isfile()}


def _checkout():
    return archive(FIRST, "firmware", "docs/architecture.md")


def files():
    library = {name: data for name, data in payload(source=True).items() if name.startswith("lib/adafruit")}
    ours = {name.removeprefix("firmware/"): data for name, data in _checkout().items()}
    return library | {name: data for name, data in ours.items() if not name.endswith((".pyi", ".md"))}


def install(root, board="pico-lcd13"):
    settings = f'NIBBLEBOX_BOARD = "{board}"\n'.encode()
    for name, data in (files() | {record.PATH: record.encode(files()), "settings.toml": settings}).items():
        put(root, name, data)


def make_it_their_own(root):
    """A purple page, a board's file, and the game from that version's manual. Returns the files added."""
    released = files()
    manual = _checkout()["docs/architecture.md"].partition(b"## Adding a game")[2]
    rules, screens = re.findall(rb"```python\n(.*?)```", manual, re.DOTALL)
    added = {
        TIN: released[LCD13],
        "lib/nibblebox/core/count/__init__.py": b"",
        "lib/nibblebox/core/count/rules.py": rules,
        "lib/nibblebox/games/count/__init__.py": screens,
        "lib/nibblebox/games/count/icon.txt": released["lib/nibblebox/games/micemen/icon.txt"],
    }
    edited = {
        GAMES_FILE: released[GAMES_FILE].replace(b"\n)\n", b"\n" + ROW + b")\n"),
        THEMES_FILE: released[THEMES_FILE].replace(b"181425", b"501060"),
        "settings.toml": b'NIBBLEBOX_BOARD = "my-tin"\n',
    }
    for name, data in (added | edited).items():
        put(root, name, data)
    return added
