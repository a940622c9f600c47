import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from host_sim import cli
from host_sim.errors import UserError
from host_sim.virtual.flash import BLANK, SIZE, PowerCut
from host_sim.virtual.save_file import SaveFile
from nibblebox.shell.storage.saves import CONSOLE
from tests.saves.store.model import start


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves.bin"


def raising(code):
    def refuse(*arguments):
        raise OSError(code, os.strerror(code))

    return refuse


def test_the_file_is_the_flash_byte_for_byte(tmp_path):
    path = tmp_path / "new folder" / "jeux é.bin"
    with SaveFile(path) as flash:
        assert path.read_bytes() == BLANK
        flash[5:7] = b"\r\n"
        assert path.read_bytes() == flash.image != BLANK
    with SaveFile(path) as flash:
        assert flash[5:7] == b"\r\n"


def test_an_empty_file_is_blank_flash(path):
    path.touch()
    with SaveFile(path):
        assert path.read_bytes() == BLANK


def test_a_simulated_cut_reaches_the_file(path):
    with SaveFile(path) as flash:
        flash.cut_after(1)
        with pytest.raises(PowerCut):
            flash[0:2] = b"ab"
    assert path.read_bytes()[:2] == b"a\xff"


@pytest.mark.parametrize("size", [1, SIZE - 1, SIZE + 1, 2 * SIZE])
def test_a_file_of_another_size_is_refused_and_left_alone(path, size):
    path.write_bytes(bytes(size))
    with pytest.raises(UserError, match="not a save file"):
        SaveFile(path)
    assert path.read_bytes() == bytes(size)
    assert list(path.parent.iterdir()) == [path]


def test_a_folder_or_a_path_through_a_file_is_refused(path):
    path.touch()
    with pytest.raises(UserError, match="not a save file"):
        SaveFile(path.parent)
    with pytest.raises(UserError, match="can't keep saves"):
        SaveFile(path / "saves.bin")


def test_an_unreadable_file_is_refused_and_left_alone(path, monkeypatch):
    path.write_bytes(bytes(SIZE))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", raising(errno.EACCES))
        with pytest.raises(UserError, match="Permission denied"):
            SaveFile(path)
    with SaveFile(path) as flash:
        assert flash.image == bytes(SIZE)


def test_a_full_disk_leaves_the_old_file_and_the_player_is_told(path, monkeypatch, capsys):
    with SaveFile(path) as flash:
        saves = start(flash)
        shelf = saves.shelf(CONSOLE)
        shelf.set(1, 1)
        before = path.read_bytes()
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", raising(errno.ENOSPC))
            shelf.set(2, 2)
            shelf.set(3, 3)
        assert path.read_bytes() == before
        assert saves.trouble
        assert capsys.readouterr().err.count(os.strerror(errno.ENOSPC)) == 1
        shelf.set(4, 4)
    with SaveFile(path) as flash:
        assert [start(flash).shelf(CONSOLE).setting(index) for index in range(5)] == [0, 1, 2, 3, 4]
    assert not list(path.parent.glob("*.nibblebox-new"))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes, and links need a privilege")
def test_a_link_and_the_files_mode_survive(path):
    path.write_bytes(BLANK)
    path.chmod(0o600)
    link = path.with_name("link.bin")
    link.symlink_to(path)
    with SaveFile(link) as flash:
        flash[0] = 1
        with pytest.raises(UserError, match="in use"):
            SaveFile(path)
    assert (link.is_symlink(), path.read_bytes()[0], path.stat().st_mode & 0o777) == (True, 1, 0o600)


@pytest.mark.parametrize("other", [b"NIBL".ljust(SIZE, b"\1"), b"a letter"], ids=["saves", "anything"])
def test_a_file_that_another_program_puts_there_is_kept_and_told_of(path, other, capsys):
    with SaveFile(path) as flash:
        flash[0] = 1
        path.write_bytes(other)
        flash[1] = 2
        flash[2] = 3
    kept = path.with_name("saves.old1.bin")
    assert (kept.read_bytes(), path.read_bytes()) == (other, flash.image)
    assert capsys.readouterr().err.count("another program changed") == 1
    assert sorted(path.parent.glob("*.bin")) == [path, kept]


def test_another_programs_file_is_left_if_it_cannot_be_kept(path, monkeypatch, capsys):
    with SaveFile(path) as flash:
        path.write_bytes(b"a letter")
        monkeypatch.setattr("host_sim.virtual.old_saves.write_through", raising(errno.ENOSPC))
        flash[0] = 1
    assert (path.read_bytes(), flash.image) == (b"a letter", BLANK)
    assert os.strerror(errno.ENOSPC) in capsys.readouterr().err


def test_a_file_that_is_deleted_during_play_comes_back(path, capsys):
    with SaveFile(path) as flash:
        path.unlink()
        flash[0] = 1
    assert (path.read_bytes(), capsys.readouterr().err) == (flash.image, "")


@pytest.mark.parametrize("command", [["saves", "backup"], ["play", "--headless", "--script=idle", "--saves"]])
@pytest.mark.parametrize("ending", ["/", "/."])
def test_a_new_folders_name_is_not_made_a_file(tmp_path, capsys, command, ending):
    with pytest.raises(SystemExit):
        cli.main([*command, f"{tmp_path}/newdir{ending}"])
    assert "names a folder" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


WRITER = """
import itertools, sys
from host_sim.virtual.save_file import SaveFile
flash = SaveFile(sys.argv[1])
for turn in itertools.count():
    flash[:] = bytes([turn % 200]) * len(flash)
    if turn == 3:
        print(flush=True)
"""


def test_a_second_simulator_is_turned_away_and_a_killed_one_leaves_a_whole_file(path):
    with subprocess.Popen([sys.executable, "-c", WRITER, path], stdout=subprocess.PIPE) as first:
        try:
            assert first.stdout.readline()
            with pytest.raises(UserError, match="in use by another Nibblebox"):
                SaveFile(path)
        finally:
            first.kill()
    with SaveFile(path) as flash:
        assert flash.image == flash.image[:1] * SIZE != BLANK
