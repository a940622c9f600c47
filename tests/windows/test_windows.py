"""Windows' own Python, under Wine, does as this one does. `make test-windows` runs these.

pyserial can't list ports there, so the list is taken as empty, and nothing talks to a board.
"""

import os
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from host_sim import cli
from tests.desk import desk, put, release, tree  # noqa: F401 - desk is a fixture
from tests.talking.test_download import PICO_FILE, site  # noqa: F401 - a fixture

CHECKOUT = Path(__file__).parents[2]
WINDOWS = os.environ.get("NIBBLEBOX_WINDOWS")
WITH_NO_PORTS = (
    "import sys, types; none = types.SimpleNamespace(comports=list, repl_comports=list); "
    "sys.modules['serial.tools.list_ports'] = none; "
    "sys.modules['adafruit_board_toolkit.circuitpython_serial'] = none; "
    "from host_sim import cli; sys.exit(cli.main())"
)

pytestmark = pytest.mark.skipif(not WINDOWS, reason="needs Wine: run `make test-windows`")


@pytest.fixture
def on_windows(tmp_path, monkeypatch):
    """Runs a command in tmp_path/windows. The test itself is in tmp_path/here."""
    for name in "here", "windows":
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "here")

    def run(*words):
        settings = {
            "WINEPREFIX": f"{WINDOWS}/wine",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "ucrtbase=n,b",  # Wine's own lacks what numpy calls.
            "PYTHONPATH": f"Z:{CHECKOUT};Z:{CHECKOUT}/firmware/lib",
        }
        return subprocess.run(
            ["wine", f"{WINDOWS}/python.exe", "-c", WITH_NO_PORTS, *words],
            cwd=tmp_path / "windows",
            env=os.environ | settings,
            input="",
            capture_output=True,
            text=True,
        )

    return run


@pytest.fixture
def on_both(on_windows):
    def run(*words):
        done = on_windows(*words)
        assert done.returncode == 0, done.stderr
        assert cli.main(list(words)) == 0

    return run


def test_play_gives_the_same_pixels_and_saves(on_both, tmp_path):
    steps = "idle type:c idle A idle type:rryb idle A idle shot:a.png"
    on_both("play", "--headless", "--seed", "5", "--saves", "saves.bin", "--script", steps)
    here, there = (Image.open(tmp_path / name / "a.png") for name in ("here", "windows"))
    assert len(here.getcolors()) > 5 and here.tobytes() == there.tobytes()
    assert Path("saves.bin").read_bytes() == (tmp_path / "windows/saves.bin").read_bytes()


def test_new_and_build_give_the_same_bytes(on_both, tmp_path):
    on_both("new", "chase")
    on_both("build", "drive", "--board", "diy", "--game", "chase")
    built = tree(tmp_path / "here")
    assert "drive/code.py" in built and tree(tmp_path / "windows") == built


def test_flash_updates_an_owners_drive_alike_and_doctor_passes_it(on_both, desk, tmp_path):  # noqa: F811
    release.install(root := desk.drive())
    release.make_it_their_own(root)
    for side in "here", "windows":
        for name, data in tree(root).items():
            put(tmp_path / side, f"drive/{name}", data)
    on_both("flash", "--drive", "drive")
    on_both("doctor", "--drive", "drive")
    updated = tree(tmp_path / "here")
    assert (
        "drive/nibblebox-backup/1/" + release.GAMES_FILE in updated and tree(tmp_path / "windows") == updated
    )


def test_circuitpython_is_downloaded_for_the_one_file(on_windows, site, tmp_path):  # noqa: F811
    for kept in Path(WINDOWS, "wine").glob("drive_c/users/*/AppData/Local/nibblebox/Cache/circuitpython/*"):
        kept.unlink()
    done = on_windows("build", "all.uf2", "--board", "diy", "--model", "pico")
    assert (done.returncode, site.asked) == (0, [PICO_FILE]), done.stderr
    assert (tmp_path / "windows/all.uf2").stat().st_size > 500_000


def test_a_devices_name_is_refused_as_a_games(on_windows):
    assert "can't be called 'nul', since that name is taken" in on_windows("new", "nul").stderr
