"""`flash` when all goes well: finding the board, and keeping what is the user's."""

import os
import tomllib
import zlib
from pathlib import Path

import pytest

from host_sim import writing
from host_sim.building import record
from host_sim.building.payload import payload
from tests.desk import PICO_2, PICO_W, PICOSYSTEM, put, release, tree

DICE = "lib/nibblebox/core/dice.mpy"


def board_on(root):
    return tomllib.loads((root / "settings.toml").read_text())["NIBBLEBOX_BOARD"]


def pretend_installed(root, name, data):
    """As if an earlier version had shipped this file."""
    put(root, name, data)
    with (root / record.PATH).open("a") as file:
        file.write(f"{zlib.crc32(data):08x} {name}\n")


@pytest.mark.parametrize("state", ["running", "done", "friendly", "raw"])
def test_it_installs_verifies_and_sees_the_boot(desk, board, state):
    board.state = state
    out = desk.succeeds("flash", "--board", "pico-lcd13")
    assert payload().items() <= tree(board.root).items()
    assert f"Verified {len(payload())} files" in out
    assert out.endswith("is running on pico-lcd13\n")
    assert (board.state, board.restarts) == ("running", 1)


def test_only_leaves_a_sound_board_with_one_game(desk, flashed, tmp_path):
    desk.succeeds("new", str(tmp_path / "moth"))
    assert "Kept your" not in desk.succeeds("flash", "--game", str(tmp_path / "moth"), "--only")
    assert [name for name in tree(flashed.root) if "micemen" in name] == []
    assert (flashed.root / "games/moth/main.mpy").is_file()
    assert "No faults found" in desk.succeeds("doctor")


def test_a_makers_game_is_installed_and_an_update_leaves_it_alone(desk, board, tmp_path):
    desk.succeeds("new", str(tmp_path / "moth"))
    desk.succeeds("flash", "--board", "pico-lcd13", "--game", str(tmp_path / "moth"))
    installed = tree(board.root / "games")
    assert installed["moth/main.mpy"].startswith(b"C\x06") and "moth/main.py" not in installed
    assert desk.succeeds("flash").endswith("is running on pico-lcd13\n")
    assert tree(board.root / "games") == installed


def test_files_are_written_while_parked_and_synced_with_code_py_last(desk, board, monkeypatch):
    events, real_write = [], writing.write_through

    def write(path, data):
        events.append((path, board.state))
        real_write(path, data)

    monkeypatch.setattr(writing, "write_through", write)
    monkeypatch.setattr(os, "fsync", lambda handle: events.append("sync"))
    desk.succeeds("flash", "--board", "diy")
    writes = [event for event in events if event != "sync"]
    assert writes[-1][0] == board.root / "code.py"
    assert {state for _, state in writes} == {"raw"}
    assert all(events[events.index(event) + 1] == "sync" for event in writes)


def test_only_what_changed_is_copied(desk, flashed):
    for path in flashed.root.rglob("*"):
        os.utime(path, (0, 0))
    pretend_installed(flashed.root, DICE, b"# an older version\n")
    assert "Kept" not in desk.succeeds("flash")
    touched = [name for name in tree(flashed.root) if (flashed.root / name).stat().st_mtime]
    assert sorted(touched) == [DICE, record.PATH]
    assert "No file needed copying" in desk.succeeds("flash")


def test_it_asks_what_a_pico_is_wired_to_once(desk, board, answers):
    answers += ["", "9", "diy?", " 2 "]
    assert "1. pico-lcd13\n  2. diy\n" in desk.succeeds("flash")
    assert "wired to?" not in desk.succeeds("flash")
    assert board_on(board.root) == "diy"


def test_a_script_is_told_the_flag_instead(desk, board):
    before = tree(board.root)
    assert "--board NAME: pico-lcd13, diy" in desk.fails("flash")
    assert (tree(board.root), board.received) == (before, b"")


def test_no_answer_is_no_choice(desk, board, answers):
    assert "--board" in desk.fails("flash")


def test_a_picosystem_is_known_by_its_id(desk):
    desk.board(model=PICOSYSTEM)
    assert "running on picosystem" in desk.succeeds("flash")


@pytest.mark.parametrize(
    ("name", "fstype", "model"),
    [("MY GAMES", "vfat", PICO_W), ("NO NAME", "msdos", PICO_2), ("E", "FAT", PICO_W)],
)
def test_a_renamed_drive_is_found_among_others(desk, name, fstype, model):
    stick = desk.mount("STICK")
    share = desk.drive("an old copy", fstype="nfs")
    desk.board(name, fstype=fstype, model=model)
    assert "is running" in desk.succeeds("flash", "--board", "pico-lcd13")
    assert not (stick / "lib").exists() and not (share / "lib").exists()


def test_with_two_boards_it_asks_which_and_leaves_the_other_alone(desk, answers):
    first, second = desk.board(), desk.board("CIRCUITPY1")
    answers.append("2")
    assert "Which board?" in desk.succeeds("flash", "--board", "diy")
    assert (second.restarts, first.received, (first.root / "lib").exists()) == (1, b"", False)


@pytest.mark.parametrize("flag", ["--drive", "--port"])
def test_either_flag_picks_one_of_two_boards(desk, flag):
    first, second = desk.board(), desk.board("CIRCUITPY1")
    assert "--drive" in desk.fails("flash", "--board", "diy")
    desk.succeeds("flash", "--board", "diy", flag, second.root if flag == "--drive" else second.port)
    assert (second.restarts, first.received, (first.root / "lib").exists()) == (1, b"", False)


def test_a_drive_and_a_port_that_discovery_misses_can_be_named(desk, board):
    desk.partitions.clear()
    desk.ports.clear()
    assert "is running" in desk.succeeds(
        "flash", "--board", "diy", "--drive", board.root, "--port", board.port
    )


def test_with_no_port_it_copies_says_so_and_tries_no_other_boards_port(desk):
    stranger, root = desk.board("KEYBOARD"), desk.drive()
    out = desk.succeeds("flash", "--board", "diy", "--drive", root)
    assert "Could not confirm the boot" in out and "is running" not in out
    assert payload().items() <= tree(root).items()
    assert stranger.received == b""


def test_what_the_user_made_is_kept(desk, flashed):
    root = flashed.root
    displaced = {
        "code.py": b"import my_robot\n",
        DICE: payload()[DICE][:-7],
        "CODE.TXT": b"print(1)\n",
        "nibblebox/__init__.py": b"# a copy in the root\n",
        "adafruit_rgb_display.mpy": b"C\x06",
        "lib/nibblebox/core/dice/__init__.py": b"# a folder is imported first\n",
    }
    untouched = {
        "lib/nibblebox/hal/boards/my_tin.py": b"WIDTH = 240\n",
        "lib/nibblebox/notes.txt": b"mine",
        "lib/adafruit_rgb_display/ili9341.py": b"# for another project\n",
        "boot.py": b"pass\n",
        "main.py": b"pass\n",
        "settings.toml": b"# mine\r\nKEY = 'a#b'\r\nnibblebox_board='DIY'\r\nCIRCUITPY_PYSTACK_SIZE = 4096",
    }
    for name, data in (displaced | untouched).items():
        put(root, name, data)
    flashed.nvm[:4] = b"NIBL"
    out = desk.succeeds("flash")
    backup = root / "nibblebox-backup" / "2"
    assert str(backup) in out
    assert tree(backup) == displaced
    assert tree(root / "nibblebox-backup" / "1") == {"code.py": b'print("Hello World!")\n'}
    assert (untouched | payload()).items() <= tree(root).items()
    assert not [name for name in displaced if name not in payload() and (root / name).exists()]
    assert not (root / "nibblebox").exists() and not (root / "lib/nibblebox/core/dice").exists()
    assert flashed.nvm[:4] == b"NIBL"


def test_our_stale_files_go_and_an_edited_one_is_kept_first(desk, flashed):
    root = flashed.root
    pretend_installed(root, "lib/nibblebox/old/gone.py", b"1")
    pretend_installed(root, "lib/nibblebox/edited.py", b"2")
    put(root, "lib/nibblebox/edited.py", b"22")
    desk.succeeds("flash")
    assert not (root / "lib/nibblebox/old").exists() and not (root / "lib/nibblebox/edited.py").exists()
    assert tree(root / "nibblebox-backup/2") == {"lib/nibblebox/edited.py": b"22"}


@pytest.mark.parametrize(
    "name", ["diary.txt", "lib/nibblebox/../../diary.txt", "lib/nibblebox/hal/boards/tin.py"]
)
def test_the_record_cannot_claim_the_users_files(desk, flashed, name):
    pretend_installed(flashed.root, name, b"mine")
    desk.succeeds("flash")
    assert (flashed.root / name).read_bytes() == b"mine"


def test_a_board_file_on_the_drive_can_be_chosen(desk, board):
    put(board.root, release.TIN, payload()[release.LCD13])
    assert "running on my-tin" in desk.succeeds("flash", "--board", "my_tin")
    assert "running on my-tin" in desk.succeeds("flash")


def test_a_file_where_a_folder_belongs_is_moved_aside(desk, board):
    put(board.root, "lib", b"not a folder")
    desk.succeeds("flash", "--board", "diy")
    assert Path(board.root, "nibblebox-backup/1/lib").read_bytes() == b"not a folder"
