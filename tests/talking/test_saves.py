import random

import pytest
import serial

from host_sim.talking import repl
from host_sim.virtual.flash import BLANK, SIZE, Flash
from host_sim.virtual.save_file import SaveFile
from nibblebox.shell.storage.contents import MOVE, Kept
from nibblebox.shell.storage.journal import HEADER
from tests.desk import tree
from tests.saves.store.model import start
from tests.saves.test_format_1 import IMAGE as FORMAT_1
from tests.saves.test_format_2 import IMAGE as FORMAT_2


def save(seed):
    """Every byte value, the REPL's control keys among them."""
    return HEADER + random.Random(seed).randbytes(SIZE - len(HEADER))


@pytest.fixture
def file(tmp_path):
    return tmp_path / "desk" / "games.bin"


@pytest.fixture
def saved(file):
    file.parent.mkdir()
    file.write_bytes(save(1))
    return file


def test_a_game_goes_to_the_desk_and_back(desk, flashed, file):
    start(flashed.nvm).shelf("snake").keep(0, Kept(b"\x02", b"start", b"\x01\x02"))
    desk.succeeds("saves", "backup", file)
    assert file.read_bytes() == flashed.nvm.image
    with SaveFile(file) as nvm:
        start(nvm).shelf("snake").change(MOVE, b"\x03")
    desk.succeeds("saves", "restore", file, "--port", flashed.port)
    assert start(flashed.nvm).shelf("snake").kept().moves == b"\x01\x02\x03"
    flashed.settle()
    assert (flashed.state, flashed.restarts) == ("running", 2)


@pytest.mark.parametrize("image", [FORMAT_1, FORMAT_2], ids=["format 1", "format 2"])
def test_either_format_is_copied_both_ways_as_it_is(desk, board, saved, image):
    saved.write_bytes(image)
    desk.succeeds("saves", "restore", saved)
    assert board.nvm.image == image
    saved.unlink()
    assert "no saved games" not in desk.succeeds("saves", "backup", saved)
    assert saved.read_bytes() == image


def test_backup_keeps_each_file_that_it_replaces(desk, board, saved):
    for number in 1, 2:
        board.nvm = Flash(save(number + 1))
        assert f"games.old{number}.bin" in desk.succeeds("saves", "backup", saved)
    assert "Kept" not in desk.succeeds("saves", "backup", saved)
    assert tree(saved.parent) == {"games.old1.bin": save(1), "games.old2.bin": save(2), "games.bin": save(3)}


def test_backup_of_a_blank_board_says_so(desk, board, file):
    assert "no saved games" in desk.succeeds("saves", "backup", file)
    assert file.read_bytes() == BLANK


def test_backup_leaves_a_file_that_is_not_a_save(desk, board, saved):
    saved.write_bytes(b"my thesis")
    assert "not a save file" in desk.fails("saves", "backup", saved)
    assert "not a save file" in desk.fails("saves", "backup", saved.parent)
    assert saved.read_bytes() == b"my thesis"


def test_backup_leaves_a_file_that_the_simulator_is_using(desk, board, saved):
    with SaveFile(saved):
        assert "in use" in desk.fails("saves", "backup", saved)
    assert saved.read_bytes() == save(1)


def test_restore_keeps_what_the_board_held_and_can_be_undone(desk, board, saved, tmp_path):
    board.nvm = Flash(save(2))
    kept = tmp_path / "data" / "board.old1.bin"
    assert str(kept) in desk.succeeds("saves", "restore", saved)
    assert (board.nvm.image, board.nvm.erases) == (save(1), 1)
    assert "already has" in desk.succeeds("saves", "restore", saved)
    desk.succeeds("saves", "restore", kept)
    assert (board.nvm.image, board.nvm.erases) == (save(2), 2)


def test_restore_stops_if_it_cannot_keep_a_copy(desk, board, saved, tmp_path):
    board.nvm = Flash(save(2))
    (tmp_path / "data").write_bytes(b"in the way")
    assert "Nothing was changed" in desk.fails("saves", "restore", saved)
    assert board.nvm.image == save(2)


@pytest.mark.parametrize("data", [b"", save(1)[:-1], save(1) + b"\n", bytes(SIZE), b"text" * 1024], ids=len)
def test_restore_refuses_a_file_that_is_not_a_save(desk, board, saved, data):
    saved.write_bytes(data)
    assert "not a save file" in desk.fails("saves", "restore", saved)
    assert board.received == b""


def test_restore_of_a_missing_file(desk, board, file):
    assert "there is no file" in desk.fails("saves", "restore", file)


@pytest.mark.parametrize("fault", ["lost", "garbled"])
def test_a_bad_cable_leaves_the_old_saves_whole(desk, board, saved, fault):
    board.nvm, middle = Flash(save(2)), save(1)[2048:2056].hex()

    def spoil(code):
        if middle in code and fault == "lost":
            return board.unplug()
        return code.replace(middle, "00" * 8)

    board.before_running = spoil
    assert fault in desk.fails("saves", "restore", saved)
    assert board.nvm.image == save(2)


def test_a_garbled_backup_is_not_written(desk, board, file):
    board.before_running = lambda code: code.replace("hexlify(image)", "hexlify(bytes(4096))")
    assert "garbled" in desk.fails("saves", "backup", file)
    assert not file.exists()


def test_worn_flash(desk, board, saved):
    board.nvm.failing = True
    assert "did not keep the saves" in desk.fails("saves", "restore", saved)


@pytest.mark.parametrize("nvm", [None, bytearray(256)], ids=["none", "small"])
def test_a_board_with_too_little_nvm(desk, board, file, nvm):
    board.nvm = nvm
    assert "saves need 4096" in desk.fails("saves", "backup", file)


def test_no_board_two_boards_a_busy_one_and_a_silent_one(desk, file, monkeypatch):
    monkeypatch.setattr(repl, "PATIENCE", 0.3)
    assert "found no board" in desk.fails("saves", "backup", file)
    board, _ = desk.board(), desk.board("CIRCUITPY1")
    assert "Which board? Say with --port" in desk.fails("saves", "backup", file)
    with serial.Serial(board.port, exclusive=True):
        assert "is busy" in desk.fails("saves", "backup", file, "--port", board.port)
    board.state = "hung"
    assert "does not answer" in desk.fails("saves", "backup", file, "--port", board.port)
    assert not file.exists()


def test_backup_fills_an_empty_file_such_as_mktemp_makes(desk, flashed, tmp_path):
    (tmp_path / "games.bin").touch()
    flashed.nvm[:4] = b"NIBL"
    assert "Kept" not in desk.succeeds("saves", "backup", tmp_path / "games.bin")
    assert (tmp_path / "games.bin").read_bytes() == flashed.nvm.image
