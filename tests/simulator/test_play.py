import shutil

import pytest
from PIL import Image

from host_sim import firmware
from host_sim.cli import main
from host_sim.virtual.handheld import Handheld


def headless(steps, *flags):
    return main(["play", "--headless", "--script", steps, *flags])


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("jump", "no such step"),
        ("a", "buttons are UP"),
        ("A:3", "no such step"),
        ("cycle:2", "no such step"),
        ("PRESS", "this board has no button 'PRESS'"),
        ("down", "name a button"),
        ("up:Q", "no button 'Q'"),
        ("wait", "milliseconds"),
        ("wait:-1", "milliseconds"),
        ("wait:nan", "milliseconds"),
        ("wait:1s", "milliseconds"),
        ("wait:99999999999", "up to a day"),
        ("idle:soon", "milliseconds"),
        ("until:", "give some text"),
        ("type:100%", "two hex digits"),
        ("shot:", "name a file"),
        ("shot:.", "name a file"),
        ("shot:nowhere/a.png", "no folder nowhere"),
    ],
)
def test_a_wrong_step_is_named_before_anything_runs(step, cause, capsys, tmp_path):
    assert headless(f"shot:first.png {step}", "--saves", "saves.bin") == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert f"step 2, {step!r}" in line and cause in line
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--headless"], "--script"),
        (["--script", "idle"], "--headless"),
        (["--headless", "--script", " "], "no steps"),
        (["--board", "gameboy"], "choose from diy"),
        (["--board", "../wiring"], "choose from diy"),
        (["--board", ""], "choose from diy"),
        (["--real"], "needs a Raspberry Pi"),
    ],
)
def test_wrong_flags_get_one_line(words, cause, capsys, monkeypatch):
    monkeypatch.setenv("BLINKA_FORCEBOARD", "GENERIC_LINUX_PC")
    assert main(["play", *words]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_script_prints_the_console_and_saves_the_glass(capsys, tmp_path):
    assert headless("idle type:m idle type:e idle shot:game type:%3F until:screen=", "--seed", "7") == 0
    assert "board=diy screen=micemen.play" in capsys.readouterr().out
    with Handheld(seed=7) as handheld, Image.open("game") as shot:
        handheld.run("idle type:m idle type:e idle")
        assert (shot.format, shot.tobytes()) == ("PNG", handheld.glass().tobytes())
    assert [path.name for path in tmp_path.iterdir()] == ["game"]


def test_only_a_saves_file_carries_a_game_over(capsys):
    for flags, screen in ([], "launcher"), (["--saves", "saves.bin"], "micemen.play"):
        assert headless("idle type:m idle type:e idle", *flags) == 0
        assert headless("idle type:? until:screen=", *flags) == 0
        assert f"screen={screen}" in capsys.readouterr().out


@pytest.mark.parametrize(
    "source", ["1 / 0", "import traceback\ntraceback.print_exception(ZeroDivisionError())"]
)
def test_any_traceback_gives_exit_status_1(source, capsys, tmp_path, monkeypatch):
    (tmp_path / "code.py").write_text(source)
    monkeypatch.setattr(firmware, "CODE_PY", tmp_path / "code.py")
    assert headless("wait:10") == 1
    assert "ZeroDivisionError" in capsys.readouterr().out


def test_a_settings_file_can_be_tried_out(tmp_path, monkeypatch, capsys):
    assert headless("idle shot:upright.png") == 0
    monkeypatch.setenv("NIBBLEBOX_SETTINGS", "settings.toml")
    assert headless("idle") == 1
    assert "can't read settings.toml" in capsys.readouterr().err
    (tmp_path / "settings.toml").write_text('NIBBLEBOX_BOARD = "picosystem"\nNIBBLEBOX_ROTATION = 180')
    assert headless("idle shot:turned.png") == 0
    with Image.open("upright.png") as upright, Image.open("turned.png") as turned:
        assert turned.tobytes() == upright.rotate(180).tobytes()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8"])
def test_the_flags_go_above_a_table_however_the_settings_were_saved(encoding, tmp_path, monkeypatch, capsys):
    (tmp_path / "settings.toml").write_text("[wifi]\nname = 'home'\n", encoding)
    monkeypatch.setenv("NIBBLEBOX_SETTINGS", "settings.toml")
    assert headless("idle type:? until:screen=") == 0
    assert "board=diy" in capsys.readouterr().out


def test_another_file_of_the_same_size_as_a_save_is_copied_before_it_is_erased(tmp_path, capsys):
    letter = b"Dear Sir" * 512
    (tmp_path / "letter.txt").write_bytes(letter)
    for _ in range(2):
        assert headless("idle", "--saves", "letter.txt") == 0
    assert capsys.readouterr().err.count("letter.old1.txt") == 2
    assert (tmp_path / "letter.txt").read_bytes() == letter
    assert headless("idle type:y idle", "--saves", "letter.txt") == 0
    assert (tmp_path / "letter.txt").read_bytes().startswith(b"NIBL")
    assert (tmp_path / "letter.old1.txt").read_bytes() == letter


@pytest.mark.parametrize(("file", "name"), [("MyTin", "mytin"), ("my-tin", "my-tin"), ("My_Tin", "my-tin")])
def test_a_board_file_may_be_spelt_in_any_way_that_the_firmware_takes(
    file, name, tmp_path, monkeypatch, capsys
):
    package = shutil.copytree(firmware.PACKAGE, tmp_path / "checkout")
    boards = package / "hal/boards"
    shutil.copy(boards / "diy.py", boards / f"{file}.py")
    monkeypatch.setattr(firmware, "PACKAGE", package)
    monkeypatch.setattr(firmware, "BOARDS_FOLDER", boards)
    assert headless("idle type:? until:screen=", "--board", file) == 0
    assert f"board={name} " in capsys.readouterr().out
    assert main(["build", "drive", "--board", file]) == 0
    assert f'"{name}"' in (tmp_path / "drive/settings.toml").read_text()


@pytest.mark.parametrize(("flags", "free"), [([], 171_008), (["--heap", "110"], 112_640)])
def test_the_firmware_is_told_of_the_heap_that_was_named(flags, free, tmp_path, capsys):
    assert main(["new", "demo"]) == 0
    with (tmp_path / "demo/main.py").open("a") as source:
        source.write("import gc\nprint('free', gc.mem_free())\n")
    assert headless("idle", "--game", "demo", *flags) == 0
    assert f"free {free}\n" in capsys.readouterr().out
