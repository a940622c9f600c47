"""What every command shares: how paths are read, and output that can't be written."""

import os
import signal
import subprocess
import sys

import psutil
import pytest

from host_sim import interrupts
from host_sim.talking.waiting import wait_for
from tests.desk import put

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and pipes")
BUILD = ("build", "Café", "--board", "diy")


def run(folder, words, redirection="", stdout=subprocess.PIPE, **variables):
    """In a process of its own, with output buffered as it is for a user."""
    return subprocess.run(
        ["sh", "-c", f'exec "$@" {redirection}', "sh", sys.executable, "-m", "host_sim", *words],
        cwd=folder,
        env=os.environ | {"PYTHONUNBUFFERED": ""} | variables,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        check=False,
    )


def test_a_tilde_is_the_home_folder(desk, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    desk.succeeds("build", "~/drive", "--board", "diy")
    assert (tmp_path / "home/drive/code.py").is_file()


@pytest.mark.parametrize("words", ["flash --drive", "flash --uf2", "doctor --drive", "saves restore"])
def test_a_tilde_that_names_nobody_is_part_of_the_name(desk, words):
    assert "nobody-at-all" in desk.fails(*words.split(), "~nobody-at-all")


def test_an_empty_name_is_not_the_current_folder(desk, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="2"):
        desk.run("build", "", "--board", "diy")
    assert "FOLDER: the name is empty" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_system_s_own_errors_are_told_in_plain_words(desk, tmp_path):
    put(tmp_path, "notes", b"")
    line = desk.fails("build", tmp_path / "notes/drive", "--board", "diy")
    assert line.startswith(f"nibblebox: {tmp_path / 'notes'}") and "Errno" not in line


@posix_only
def test_a_letter_that_the_output_cannot_encode(tmp_path):
    done = run(tmp_path, BUILD, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert r"Built Caf\xe9" in done.stdout


@posix_only
def test_closed_streams_do_not_stop_the_work(tmp_path):
    assert run(tmp_path, BUILD, ">&- 2>&-").returncode == 0
    assert (tmp_path / "Café/code.py").is_file()


@posix_only
@pytest.mark.parametrize("words", [BUILD, ["--help"]])
def test_a_reader_that_has_gone_ends_it_quietly(tmp_path, words):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(tmp_path, words, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.fixture
def interruptible():
    """A test run that was started in the background ignores Ctrl-C, and so would what it starts."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_that_is_held_arrives_afterwards(interruptible):
    steps = []
    with pytest.raises(KeyboardInterrupt), interrupts.held():
        signal.raise_signal(signal.SIGINT)
        steps.append("went on")
    assert steps == ["went on"]


@posix_only
@pytest.mark.parametrize("children", [1, 2])
def test_ctrl_c_as_the_arena_starts_its_workers_is_quiet(interruptible, children):
    words = [sys.executable, "-m", "host_sim", "arena", "easy", "easy"]
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True, start_new_session=True) as arena:
        assert wait_for(lambda: len(psutil.Process(arena.pid).children()) >= children, 60)
        # As a terminal sends it: to every process of the job.
        os.killpg(arena.pid, signal.SIGINT)
        complaint = arena.communicate(timeout=60)[1]
    assert arena.returncode == 130 and "Traceback" not in complaint and "Warning" not in complaint
