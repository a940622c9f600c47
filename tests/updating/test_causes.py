"""Each failure names its real cause, and leaves nothing half done in silence."""

import errno
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
import serial

from host_sim.building import record
from host_sim.building.payload import payload
from host_sim.talking import bootloader, drives
from tests.desk import put, tree
from tests.diagnosis.test_doctor import faults
from tests.talking.test_uf2 import image, restart_on_write
from tests.updating.test_faults import FLASH, fail_at_write, refuses, traceback
from tests.updating.test_flash import DICE, pretend_installed


def flash_an_image(desk):
    put(desk.folder, "image.uf2", image())
    return *FLASH, "--uf2", desk.folder / "image.uf2"


def fail_at_1200_baud(monkeypatch, board, error, meanwhile=lambda: None):
    real_open = serial.Serial.open

    def open_port(port):
        if port.baudrate == 1200:
            board.settle()
            meanwhile()
            raise error
        real_open(port)

    monkeypatch.setattr(serial.Serial, "open", open_port)


@pytest.mark.parametrize(
    "error", [serial.SerialException("Could not configure port"), Exception(5, "termios")]
)
def test_a_port_that_fails_as_the_board_leaves_for_its_bootloader(desk, board, monkeypatch, error):
    fail_at_1200_baud(monkeypatch, board, error, lambda: (shutil.rmtree(board.root), desk.bootloader()))
    taken = restart_on_write(desk, monkeypatch, desk.folder / "RPI-RP2", desk.drive)
    desk.succeeds(*flash_an_image(desk))
    assert taken == [image()]


def test_a_busy_port_that_keeps_the_board_from_its_bootloader(desk, board, monkeypatch):
    monkeypatch.setattr(bootloader, "MOUNT_SECONDS", 0)
    fail_at_1200_baud(monkeypatch, board, OSError(errno.EBUSY, "busy"))
    assert f"{board.port} is busy" in desk.fails(*flash_an_image(desk))


def test_a_board_that_leaves_for_a_bootloader_that_nothing_mounts(desk, board, monkeypatch):
    monkeypatch.setattr(bootloader, "MOUNT_SECONDS", 0)
    fail_at_1200_baud(monkeypatch, board, OSError(errno.EIO, "gone"), lambda: shutil.rmtree(board.root))
    desk.partitions.clear()
    message = desk.fails(*flash_an_image(desk), "--drive", board.root)
    assert "mount RPI-RP2" in message and "BOOTSEL" not in message


@pytest.mark.parametrize("command", ["flash", "doctor"])
@pytest.mark.parametrize("label", ["RPI-RP2", "RP2350", "CIRCUITPY"])
def test_a_drive_that_is_plugged_in_but_not_mounted(desk, command, label):
    put(drives.LABELS, "HOLIDAYS", b"")
    assert "cable" in desk.fails(command)
    put(drives.LABELS, label, b"")
    message = desk.fails(command)
    assert f"udisksctl mount -b {drives.LABELS / label}" in message and "cable" not in message


def forbid_listing(monkeypatch, root):
    """Root may read anything, so a mode would not do."""
    real = Path.iterdir

    def iterdir(path):
        if path == root:
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return real(path)

    monkeypatch.setattr(Path, "iterdir", iterdir)


@pytest.mark.parametrize("command", ["flash", "doctor"])
@pytest.mark.parametrize("name", ["CIRCUITPY", "MY GAMES"])
def test_a_drive_that_may_not_be_read(desk, monkeypatch, command, name):
    forbid_listing(monkeypatch, root := desk.drive(name))
    assert f"no permission to read {root}" in desk.fails(command)
    assert f"{root}: Permission denied" in desk.fails(command, "--drive", root)


def test_the_computers_own_boot_partition_is_not_blamed(desk, monkeypatch):
    forbid_listing(monkeypatch, desk.mount("efi"))
    monkeypatch.setattr(drives, "_SYSTEM_FOLDERS", ((desk.folder / "efi").as_posix(),))
    assert "cable" in desk.fails("flash")


def test_a_drive_that_has_lost_its_boot_out(desk):
    (desk.drive() / "boot_out.txt").unlink()
    assert "no boot_out.txt" in desk.fails("flash")


@pytest.mark.parametrize("command", ["flash --drive", "build"])
def test_ctrl_c_in_the_middle_of_the_copying(desk, flashed, monkeypatch, command):
    # Both files are whole and as the old record has them, so only the mark can tell.
    for name in DICE, "code.py":
        pretend_installed(flashed.root, name, b"# nibblebox, older\n")
    words = *command.split(), flashed.root, "--board", "diy"
    with monkeypatch.context() as patch:
        fail_at_write(patch, 1, KeyboardInterrupt)
        code, _, err = desk.run(*words)
    assert code == 130 and "half written; run the same command again" in err
    assert "the last update was cut short; run `nibblebox flash`" in faults(desk)
    desk.succeeds(*words)
    assert "No faults found" in desk.succeeds("doctor")
    assert not list(flashed.root.rglob("*.nibblebox-new"))


@pytest.mark.parametrize("command", ["flash --drive", "build"])
@pytest.mark.parametrize("locked", [DICE, "lib/nibblebox/core", "lib/nibblebox/gone.py", record.PATH])
def test_a_read_only_file_is_named_before_anything_changes(desk, flashed, monkeypatch, command, locked):
    put(flashed.root, DICE, b"edited")
    pretend_installed(flashed.root, "lib/nibblebox/gone.py", b"")
    monkeypatch.setattr(os, "access", lambda path, mode: path != flashed.root / locked)
    message = refuses(desk, flashed, *command.split(), flashed.root, "--board", "diy")
    assert f"{flashed.root / locked} is read-only. Nothing was changed" in message


def test_a_read_only_file_that_needs_no_change_is_no_matter(desk, flashed, monkeypatch):
    put(flashed.root, DICE, b"edited")
    monkeypatch.setattr(os, "access", lambda path, mode: path != flashed.root / "code.py")
    desk.succeeds("flash")


@pytest.mark.parametrize("folder", [".", "host_sim", "tests/updating", "firmware", "firmware/lib/new"])
def test_a_checkout_is_not_built_into(desk, tmp_path, monkeypatch, folder):
    for name in "host_sim/cli.py", "tests/updating/__init__.py", "firmware/code.py":
        put(tmp_path, name, b"")
    monkeypatch.chdir(tmp_path)
    before = tree(tmp_path)
    assert "own source" in desk.fails("build", folder, "--board", "diy")
    assert tree(tmp_path) == before
    desk.succeeds("build", "build/drive", "--board", "diy")


def test_build_checks_for_room_first(desk, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=4096, total=4 << 20))
    assert f"{tmp_path / 'new/drive'} is too full" in desk.fails(
        "build", tmp_path / "new/drive", "--board", "diy"
    )
    assert not list(tmp_path.iterdir())


def test_a_disk_that_fills_during_a_build(desk, tmp_path, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    desk.succeeds("build", tmp_path, "--board", "diy")
    before = tree(tmp_path)
    monkeypatch.setattr(os, "fsync", full)
    message = desk.fails("build", tmp_path, "--board", "pico-lcd13")
    assert str(tmp_path / "settings.toml") in message and "No space left" in message and "again" in message
    assert tree(tmp_path) == before | {record.UNFINISHED: b""}


def test_building_for_a_raspberry_pi_says_that_it_needs_no_drive(desk, tmp_path):
    assert "docs/raspberry-pi.md" in desk.succeeds("build", tmp_path, "--board", "pi-bonnet")
    assert payload(source=True).items() <= tree(tmp_path).items()


@pytest.mark.parametrize(
    ("name", "words"), [("picosystem", "lacks the pins"), ("pi-bonnet", "with no drive")]
)
def test_build_refuses_a_board_that_does_not_fit_the_drive(desk, board, name, words):
    assert words in refuses(desk, board, "build", board.root, "--board", name)


def test_build_refuses_a_drive_that_could_not_run_it(desk):
    assert "needs 9.0.0" in desk.fails("build", desk.drive(version="8.2.10"), "--board", "diy")
    assert "takes only CircuitPython" in desk.fails("build", desk.bootloader(), "--board", "diy")


def test_build_warns_of_a_wrong_setting(desk, tmp_path):
    put(tmp_path, "settings.toml", b"NIBBLEBOX_ROTATION = 45")
    assert "NIBBLEBOX_ROTATION must be" in desk.succeeds("build", tmp_path, "--board", "diy")


def test_a_folder_called_settings_toml(desk, flashed):
    (flashed.root / "settings.toml").unlink()
    (flashed.root / "settings.toml").mkdir()
    desk.ports.clear()
    out = faults(desk)
    assert "settings.toml is a folder" in out and "unplug" not in out and "1 fault found" in out
    assert "settings.toml is a folder" in refuses(desk, flashed, *FLASH)


def test_a_folder_called_code_py(desk, flashed):
    (flashed.root / "code.py").unlink()
    (flashed.root / "code.py").mkdir()
    assert "code.py is not its own; run `nibblebox flash`" in faults(desk)
    desk.succeeds("flash")


@pytest.mark.skipif(os.name != "posix", reason="needs links")
@pytest.mark.parametrize("name", ["drive", "drive/lib", "drive/lib/nibblebox/ui"])
@pytest.mark.parametrize("loop", [True, False])
def test_a_link_that_leads_nowhere(desk, tmp_path, name, loop):
    link = tmp_path / name
    link.parent.mkdir(parents=True, exist_ok=True)
    link.symlink_to(link.name if loop else "nowhere")
    assert f"{link} is a link that leads nowhere" in desk.fails("build", tmp_path / "drive", "--board", "diy")


def test_doctor_shows_what_went_wrong_in_boot_py(desk, flashed):
    printed = "boot.py output:\n" + traceback("NameError: name 'storag' is not defined", "boot.py").rstrip()
    with (flashed.root / "boot_out.txt").open("a", newline="\r\n") as file:
        file.write(printed)
    out = faults(desk)
    assert '    File "boot.py", line 3, in <module>\n  NameError' in out
    assert "Fault: boot.py stopped with NameError" in out
