"""`flash` when something is wrong: one line, a failing exit, no hang, and a second run mends it."""

import errno
import os
import shutil
from types import SimpleNamespace

import pytest
import serial

from host_sim import writing
from host_sim.building.payload import payload
from host_sim.talking import console, repl
from host_sim.updating import space
from host_sim.updating.plan import Plan
from tests.desk import PICO, PICO_2, PICOSYSTEM, PYBADGE, put, tree

FLASH = ("flash", "--board", "diy")
HELLO = {"1/code.py": b'print("Hello World!")\n'}


def traceback(*details):
    return pytest.importorskip("tests.desk.fake_board").traceback(*details)


def refuses(desk, board, *words):
    """Fails with the drive and the running program untouched."""
    before = tree(board.root)
    message = desk.fails(*words)
    assert (tree(board.root), board.received) == (before, b"")
    return message


def test_nothing_plugged_in(desk):
    message = desk.fails(*FLASH)
    assert "cable" in message and "BOOTSEL" in message and "installs CircuitPython" in message


def test_a_board_with_micropython(desk):
    desk.other_ports.append(SimpleNamespace(device="COM5", vid=0x2E8A, pid=0x0005))
    assert "COM5 runs MicroPython" in desk.fails(*FLASH)


def test_a_board_in_its_bootloader(desk):
    root = desk.bootloader()
    assert "--model MODEL" in desk.fails(*FLASH)
    assert list(tree(root)) == ["INFO_UF2.TXT"]


def test_a_drive_that_is_not_mounted(desk, board):
    desk.partitions.clear()
    assert "mount CIRCUITPY" in refuses(desk, board, *FLASH)


@pytest.mark.parametrize("boot_out", [None, b"", b"\xff\x00 rubbish", b"MicroPython v1.28.0 on 2026-01-01"])
def test_a_folder_that_is_not_a_drive(desk, board, boot_out):
    (board.root / "boot_out.txt").unlink()
    if boot_out is not None:
        put(board.root, "boot_out.txt", boot_out)
    assert "not a CircuitPython drive" in refuses(desk, board, *FLASH, "--drive", board.root)


def test_a_path_that_is_nothing(desk, tmp_path):
    assert "no drive at" in desk.fails(*FLASH, "--drive", tmp_path / "E")


@pytest.mark.parametrize(("model", "old", "oldest"), [(PICO, "8.2.10", "9.0.0"), (PICO_2, "9.2.0", "9.2.1")])
def test_an_old_circuitpython(desk, model, old, oldest):
    message = refuses(desk, desk.board(model=model, version=old), *FLASH)
    assert f"{old}, and Nibblebox needs {oldest}" in message and "flash --model pico" in message
    desk.succeeds(*FLASH, "--drive", desk.drive("NEWER", model, oldest))


@pytest.mark.parametrize(
    ("model", "name", "words"),
    [
        (PICO, "picosystem", "lacks the pins"),
        (PICOSYSTEM, "diy", "choose from picosystem"),
        (PYBADGE, "diy", "docs/boards.md"),
        (PICO, "pi-bonnet", "docs/raspberry-pi.md"),
        (PICO, "gameboy", "no board called 'gameboy'"),
    ],
)
def test_a_board_file_that_does_not_fit(desk, model, name, words):
    assert words in refuses(desk, desk.board(model=model), "flash", "--board", name)


def test_a_wrong_board_in_the_settings(desk, board):
    put(board.root, "settings.toml", b'NIBBLEBOX_BOARD = "pico-lcd31"')
    assert "settings.toml: NIBBLEBOX_BOARD" in refuses(desk, board, "flash")
    desk.succeeds(*FLASH)


def test_a_port_of_another_board(desk, board):
    other = desk.board("OTHER")
    assert "different boards" in refuses(desk, other, *FLASH, "--drive", board.root, "--port", other.port)


def test_a_read_only_drive(desk, board, monkeypatch):
    # Root may write anywhere, so a mode would not do.
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert "is read-only" in refuses(desk, board, *FLASH)


def test_a_full_drive(desk, board, monkeypatch):
    # Room for every byte, but not for whole clusters.
    free = sum(map(len, payload().values())) + 4096
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free, total=4 << 20))
    assert f"{free // 1024} KB is free. Nothing was changed" in refuses(desk, board, *FLASH)


def test_room_counts_clusters_backups_and_what_is_freed(tmp_path):
    for name in "code.py", "stale.py", "settings.toml":
        put(tmp_path, name, bytes(1025))

    def clusters(back_up=(), remove=(), **write):
        write = {name.replace("_", "."): bytes(size) for name, size in write.items()}
        return space.bytes_needed(Plan(tmp_path, "kept", list(back_up), list(remove), write), 1024) / 1024

    assert clusters(code_py=2048) == 0
    assert clusters(code_py=2049) == 1
    assert clusters(remove=["stale.py"], code_py=4096) == 0
    assert clusters(settings_toml=1025) == 2  # the old one stays until the new is whole
    assert clusters(back_up=["code.py"], code_py=1) == 2 + 3  # and the folder, and two lists that may grow


def fail_at_write(monkeypatch, number, fault):
    """Let that many writes through, then write half of the next file and raise what `fault` returns."""
    real_write, written = writing.write_through, []

    def write(path, data):
        written.append(path)
        if len(written) == number + 1:
            real_write(path, data[: len(data) // 1024 * 512])
            raise fault()
        real_write(path, data)

    monkeypatch.setattr(writing, "write_through", write)


@pytest.mark.parametrize(
    ("number", "words"),
    [(errno.EROFS, "read-only"), (errno.ENOSPC, "became full"), (errno.EIO, "failed during")],
)
def test_a_drive_that_fails_midway(desk, board, monkeypatch, number, words):
    fail_at_write(monkeypatch, 5, lambda: OSError(number, os.strerror(number)))
    assert words in desk.fails(*FLASH)
    assert "is running" in desk.succeeds(*FLASH)


# The backup, a library, the settings, the record, code.py.
@pytest.mark.parametrize("number", [0, 3, len(payload()), len(payload()) + 1, len(payload()) + 2])
def test_a_cable_pulled_midway(desk, board, monkeypatch, tmp_path, number):
    put(board.root, "settings.toml", b'CIRCUITPY_WIFI_SSID = "home"\n')

    def pull():
        board.unplug()
        board.root.rename(tmp_path / "in a pocket")
        return OSError(errno.EIO, "Input/output error")

    fail_at_write(monkeypatch, number, pull)
    assert "went away during the copy" in desk.fails(*FLASH)
    assert not board.root.exists()

    desk.ports.clear()
    board = desk.board()
    shutil.rmtree(board.root)
    (tmp_path / "in a pocket").rename(board.root)
    assert "is running" in desk.succeeds(*FLASH)
    kept = {data for data in tree(board.root / "nibblebox-backup").values() if data}
    assert kept == set(HELLO.values())
    assert b'"home"' in (board.root / "settings.toml").read_bytes()
    assert not list(board.root.rglob("*.nibblebox-new"))


def test_a_drive_that_vanishes_between_files_is_not_made_again_as_a_folder(
    desk, board, monkeypatch, tmp_path
):
    real_write = writing.write_through

    def write(path, data):
        real_write(path, data)
        board.unplug()
        board.root.rename(tmp_path / "in a pocket")

    monkeypatch.setattr(writing, "write_through", write)
    assert "went away" in desk.fails(*FLASH)
    assert not board.root.exists()


def test_a_cable_pulled_while_verifying(desk, board):
    board.before_running = lambda code: board.unplug() if "for name" in code else code
    assert f"could not confirm the boot: lost {board.port}" in desk.fails(*FLASH)


def still_copies(desk, board, *flags):
    message = desk.fails(*FLASH, *flags)
    assert "copied the files, but could not confirm the boot" in message
    assert payload().items() <= tree(board.root).items()
    assert tree(board.root / "nibblebox-backup") == HELLO
    return message


def test_a_busy_port(desk, board):
    with serial.Serial(board.port, exclusive=True):
        assert f"{board.port} is busy" in still_copies(desk, board)
    assert "is running" in desk.succeeds(*FLASH)


def test_a_forbidden_port(desk, board, monkeypatch):
    real_open = os.open

    # Root may open anything, so a mode would not do.
    def forbid(path, *details):
        if path == board.port:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(path, *details)

    monkeypatch.setattr(os, "open", forbid)
    assert f"no permission to open {board.port}" in still_copies(desk, board)


def test_a_port_that_is_missing_or_is_a_file(desk, board, tmp_path):
    assert "there is no port" in still_copies(desk, board, "--port", tmp_path / "tty")
    put(tmp_path, "tty", b"mine")
    assert "will not open as a serial port" in still_copies(desk, board, "--port", tmp_path / "tty")
    assert (tmp_path / "tty").read_bytes() == b"mine"


def test_a_silent_board(desk, board, monkeypatch):
    board.state = "hung"
    with monkeypatch.context() as patch:
        patch.setattr(repl, "PATIENCE", 0.3)
        assert "does not answer" in still_copies(desk, board)
    board.settle()
    board.state = "running"
    assert "is running" in desk.succeeds(*FLASH)


def test_firmware_that_never_answers(desk, board, monkeypatch):
    monkeypatch.setattr(console, "BOOT_SECONDS", 0.3)
    board.screen_at_boot = None
    assert "Nibblebox does not answer" in desk.fails(*FLASH)


def test_a_bad_copy_is_mended_though_this_computer_reads_it_as_good(desk, flashed):
    faults = ["/code.py"]
    flashed.misread = lambda name: name in faults and faults.pop()
    assert "reads code.py differently; copying again" in desk.succeeds("flash")


def test_a_copy_that_stays_bad(desk, board):
    board.misread = lambda name: name == "/code.py"
    assert "wrong checksums for code.py" in desk.fails(*FLASH)
    board.settle()
    assert board.state == "running"


@pytest.mark.parametrize("dies", [True, False])
def test_a_traceback_at_boot(desk, board, dies):
    board.says_at_boot = traceback("ValueError: GP10 in use", "lib/nibblebox/hal/panel.py")
    board.dies_at_boot, board.screen_at_boot = dies, "crash"
    message = desk.fails(*FLASH)
    assert 'GP10 in use (File "lib/nibblebox/hal/panel.py", line 3' in message and "boot.py" in message


@pytest.mark.parametrize(
    "complaint",
    [
        "settings.toml, line 2: NIBBLEBOX_ROTATION must be one of 0, 90",
        "games/snake/icon.txt: it has no picture called icon",
        "boards/my_tin.py, line 7: SyntaxError: invalid syntax",
    ],
)
def test_a_complaint_at_boot(desk, board, complaint):
    board.says_at_boot = f"nibblebox: {complaint}\n"
    assert f"the files are in place, but {complaint}; correct that file" in desk.fails(*FLASH)


def test_another_version_answers(desk, board):
    board.version = "0.0.1"
    assert "version 0.0.1 started" in desk.fails(*FLASH)


def test_safe_mode(desk, board):
    board.safe_mode = "BROWNOUT"
    assert "safe mode (BROWNOUT)" in desk.fails(*FLASH)
    assert payload().items() <= tree(board.root).items()


def test_a_wrong_setting_is_named_with_no_port(desk):
    put(desk.drive(), "settings.toml", b"NIBBLEBOX_ROTATION = 45")
    assert "NIBBLEBOX_ROTATION must be" in desk.succeeds("flash", "--board", "diy")


def test_a_file_where_the_backups_go(desk):
    root = desk.drive()
    put(root, "nibblebox-backup", b"mine")
    before = tree(root)
    assert "nibblebox-backup is a file" in desk.fails("flash", "--board", "diy")
    assert tree(root) == before


def test_a_reader_that_has_gone_is_not_blamed_on_the_drive(desk, monkeypatch):
    def gone(*words):
        raise BrokenPipeError

    desk.drive()
    monkeypatch.setattr("host_sim.updating.install.print", gone, raising=False)
    code, _, err = desk.run("flash", "--board", "diy")
    assert (code, err) == (1, "")
