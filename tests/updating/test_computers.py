"""What Windows and macOS do to a drive, and drives and files that are too small or too large."""

import errno
import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path
from types import SimpleNamespace

import pytest

from host_sim import settings_file
from host_sim.building import record
from host_sim.building.payload import THEMES_FILE
from host_sim.talking import console
from host_sim.updating import space
from tests.desk import PICO_W, put, tree
from tests.desk.release import TIN
from tests.updating.test_faults import FLASH, fail_at_write
from tests.updating.test_flash import pretend_installed


def test_source_that_no_pico_w_could_hold_is_named_as_the_cause(desk, monkeypatch):
    root = desk.drive(model=PICO_W)
    monkeypatch.setattr(space, "_cluster_size", lambda root: 512)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(total=490 << 10, free=480 << 10))
    before = tree(root)
    message = desk.fails(*FLASH, "--source")
    assert "holds only 490 KB even when it is empty" in message and "leave out --source" in message
    assert tree(root) == before
    desk.succeeds(*FLASH)


@pytest.mark.parametrize("command", ["flash --drive", "build"])
def test_windows_says_only_in_its_list_that_a_drive_is_read_only(desk, command):
    root = desk.drive()
    desk.partitions[0].opts = "readonly,removable"
    assert f"{root} is read-only; unplug" in desk.fails(*command.split(), root, "--board", "diy")


def test_and_denies_access_to_one_that_has_just_become_so(desk, monkeypatch):
    def deny():
        desk.partitions[0].opts = "ro,removable"
        return OSError(errno.EACCES, "Permission denied")

    root = desk.drive()
    fail_at_write(monkeypatch, 5, deny)
    assert f"{root} is read-only; unplug" in desk.fails(*FLASH)


def test_a_card_reader_with_no_card_is_not_looked_into(desk, monkeypatch):
    desk.partitions.append(SimpleNamespace(device="E:\\", mountpoint="E:\\", fstype="", opts="removable"))
    monkeypatch.setattr(os.path, "realpath", lambda path, **flags: pytest.fail(f"looked into {path}"))
    assert "found no board" in desk.fails(*FLASH)


def test_macos_leaves_no_companion_beside_any_file_or_folder_of_ours(desk, monkeypatch):
    root = desk.drive()
    pretend_installed(root, "lib/nibblebox/gone/old.py", b"")
    for name in "lib/nibblebox/gone/._old.py", "lib/nibblebox/._gone", "._mine":
        put(root, name, b"")
    real_mkdir, real_open = os.mkdir, Path.open

    def with_companion(path):
        if root in path.parents:
            os.close(os.open(path.with_name("._" + path.name.removesuffix(".nibblebox-new")), os.O_CREAT))

    def open_as_macos(path, mode="r", *others, **named):
        if "w" in mode:
            with_companion(path)
        return real_open(path, mode, *others, **named)

    def mkdir_as_macos(path, *mode):
        real_mkdir(path, *mode)
        with_companion(Path(path))

    monkeypatch.setattr(os, "mkdir", mkdir_as_macos)
    monkeypatch.setattr(Path, "open", open_as_macos)
    assert "Kept your code.py" in desk.succeeds(*FLASH)
    assert [path.name for path in root.rglob("._*")] == ["._mine"]
    assert not (root / "lib/nibblebox/gone").exists()


_UNDER_A_CAP = """
import resource, sys
from host_sim import cli
resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
for command in sys.argv[1:]:
    cli.main(command.split())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs sparse files and a cap on memory")
def test_a_file_of_4_gb_is_refused_by_name_without_being_read(tmp_path):
    names = [settings_file.NAME, "code.py", record.PATH, THEMES_FILE, "huge.uf2"]
    paths = [tmp_path / str(number) / name for number, name in enumerate(names)]
    for path in paths:
        put(path.parent, path.name, b"")
        os.truncate(path, 4 << 30)
    commands = [f"build {number} --board diy" for number in range(len(names) - 1)]
    commands.append(f"build all.uf2 --board diy --uf2 {paths[-1].relative_to(tmp_path)}")
    program = [sys.executable, "-c", _UNDER_A_CAP, *commands]
    lines = subprocess.run(program, cwd=tmp_path, capture_output=True, text=True).stderr.splitlines()
    for path, line in zip(paths, lines, strict=True):
        assert f"{path.name} is over " in line


def test_the_largest_settings_are_still_read_to_their_end_by_the_firmware(desk, tmp_path):
    put(tmp_path, "drive/settings.toml", b"#" * 99 + b"\n#" * ((settings_file.LARGEST - 99) // 2))
    assert "Warning" not in desk.succeeds("build", tmp_path / "drive", "--board", "diy", "--seed", 5)
    assert settings_file.board_in((tmp_path / "drive/settings.toml").read_bytes()) == "diy"


def test_doctor_shows_control_characters_as_text(desk, flashed):
    traceback = b'Traceback:\r\n  File "boot.py", line 1\r\nValueError: \x1b]0;title\x07\xc2\x9b2J\r\n'
    put(flashed.root, "boot_out.txt", (flashed.root / "boot_out.txt").read_bytes() + traceback)
    put(flashed.root, "settings.toml", b'NIBBLEBOX_BOARD = "diy"\nNIBBLEBOX_\x1b[2J\x08 = 1\n')
    put(flashed.root, "games/\x1b[2J/__init__.py", b"")
    out = desk.run("doctor")[1]
    assert r"ValueError: \x1b]0;title\x07\x9b2J" in out and r"Added games: \x1b[2J" in out
    assert out.replace("\n", "").isprintable()


def test_a_long_traceback_that_is_half_heard_is_passed_over():
    frames = '  File "code.py", line 1, in again\n' * 100
    assert console.tracebacks(f"Traceback:\n{frames}") == []
    assert len(console.tracebacks(f"Traceback:\n{frames}RuntimeError: pystack exhausted\n")) == 1


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("MADCTL = 0x00", "", "MADCTL is missing"),
        ('"UP": board.GP2', '"Up": board.GP2', "UP is missing"),
        ("board.GP18, board.GP19", "18, 19", "SCK must be a pin"),
        ("240, 240", "128, 128", "at least 160"),
        ("0x00", "(" * 20_000 + "0" + ")" * 20_000, "nested too deeply"),
        ("0x00", "0 #" + " " * (1 << 20), "is over 1,048,576 bytes"),
    ],
    ids=lambda value: value[:20],
)
def test_a_board_file_that_the_board_would_refuse_is_named_from_the_drive_alone(desk, right, wrong, words):
    manual = (Path(__file__).parents[2] / "docs/boards.md").read_text("utf-8")
    source = textwrap.dedent(manual.partition("```python\n")[2].partition("```")[0])
    put(root := desk.drive(), TIN, source.encode())
    desk.succeeds("flash", "--board", "my-tin")
    put(root, TIN, source.replace(right, wrong).encode())
    assert words in desk.fails("flash") and words in desk.fails("build", root, "--board", "my-tin")
    assert desk.run("doctor")[1].count(words) == 1


def test_a_board_file_is_never_run_here(desk, tmp_path):
    ran = tmp_path / "ran"
    source = f"from .pico_lcd13 import *\nopen({str(ran)!r}, 'w')\nWIDTH = HEIGHT = 2 * 120\n"
    put(desk.drive(), TIN, source.encode())
    desk.succeeds("flash", "--board", "my-tin")
    assert not ran.exists()
