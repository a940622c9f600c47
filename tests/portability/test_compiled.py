"""What `build` writes, run by MicroPython, gives the simulator's pixels, sounds and saves."""

import itertools
import subprocess

import pytest

from host_sim.building.payload import payload
from host_sim.circuitpython.bytecode import compiled as compile_module
from host_sim.circuitpython.bytecode import for_micropython
from host_sim.virtual.micropython.handheld import MicroPythonHandheld
from tests.firmware.player import SIZES, Player
from tests.firmware.scenes import SCENES

# From blank flash, by buttons and by keys. The last of each is played after a power cut.
ROUTES = {
    "micemen": ["m", "e", "RIGHT UP", "LEFT DOWN", "B", "X", "Y", "B", "v 1", "ESC", "UP"],
    "codebreaker": ["A", "A", "UP A DOWN A", "bgy", "X", "A", "Y", "B", "ESC", "A"],
    "shell": ["s", "c", "DOWN RIGHT", "B", "t", "B", "UP"],
}


class Compiled(Player, MicroPythonHandheld):
    pass


def write_drive(folder, files):
    for name, data in for_micropython(files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


@pytest.fixture(scope="module")
def files():
    return payload()


@pytest.fixture(scope="module")
def compiled(micropython_program, files, tmp_path_factory):
    folder = tmp_path_factory.mktemp("drive")
    write_drive(folder, files)
    return lambda *board, **options: Compiled(*board, program=micropython_program, folder=folder, **options)


def outcome(player):
    assert not player.crashed, player.console
    return {"pixels": player.glass().tobytes(), "tones": player.tones, "saves": player.flash.image}


def differences(one, other):
    theirs = outcome(other)
    return [name for name, value in outcome(one).items() if value != theirs[name]]


# The sizes take turns, to save time.
@pytest.mark.parametrize(("name", "board"), list(zip(SCENES, itertools.cycle(SIZES))))
def test_scene(name, board, compiled):
    flash, keys = SCENES[name]
    with (
        Player(board, flash=flash(), keyboard=True) as source,
        compiled(board, flash=flash(), keyboard=True) as bytecode,
    ):
        assert not differences(source.press(keys), bytecode.press(keys))


@pytest.mark.parametrize("name", ROUTES)
def test_route(name, compiled):
    with Player("picosystem") as source, compiled("picosystem") as bytecode:
        for keys in ROUTES[name][:-1]:
            assert not differences(source.press(keys), bytecode.press(keys)), keys
        for player in source, bytecode:
            player.cycle()
            player.press(ROUTES[name][-1])
        assert not differences(source, bytecode)


def test_a_sprig_sounds_and_warns_of_empty_cells(compiled):
    with Player("sprig", has_alarm=False) as source, compiled("sprig") as bytecode:
        for player in source, bytecode:
            player.press("DOWN").battery_volts = 1.8
            player.wait(13_000)
        assert bytecode.tones and bytecode.screen == "empty"
        assert not differences(source, bytecode)


def test_a_crash_names_its_file_and_line_and_leads_back_to_the_launcher(compiled):
    with compiled() as player:
        player.press("m").throw(MemoryError("no room"))
        assert player.press().screen == "crash"
        assert 'File "nibblebox.shell.loop", line ' in player.console
        assert player.press("A").screen == "launcher"


def test_it_is_the_bytecode_that_runs(micropython_program, files, tmp_path):
    write_drive(tmp_path, {**files, "lib/nibblebox/hal/panel.mpy": b"C\x05\x00\x1f"})
    with Compiled(program=micropython_program, folder=tmp_path) as player:
        player.wait(1000)
    assert "incompatible .mpy file" in str(player.failure)


def test_a_traceback_has_the_true_line(micropython_program, tmp_path):
    module = compile_module("lib/nibblebox/oops.py", b"a = 1\n\nb = a // 0\n")
    (tmp_path / "oops.mpy").write_bytes(b"M" + module[1:])
    command = [micropython_program, "-c", "import oops"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert 'File "lib/nibblebox/oops.py", line 3' in done.stdout + done.stderr
