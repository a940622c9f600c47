"""No text file stops the console from starting, and `doctor` names what the screen does."""

import random
from functools import cache

import pytest

from host_sim import firmware
from host_sim.building import proofreading
from host_sim.codebreaker import strategy
from host_sim.talking import console
from host_sim.virtual.drive import Drive
from host_sim.virtual.importer import Importer
from nibblebox.core.codebreaker import book, rules
from nibblebox.core.codebreaker.solver import Solver
from tests.firmware.mice_men import mice_men
from tests.firmware.player import Player
from tests.firmware.positions import BLUE_STARTS
from tests.firmware.texts import EDITABLE, ICON, LOGO, THEMES, WAYS, complaints, drive_with

RUINS = {
    "empty": b"",
    "binary": random.Random(11).randbytes(5000),
    "one long line": b"w" * 100_000,
    "many short lines": b"w\n" * 100_000,
    "many pictures": b"".join(b"p%d\nww\n\n" % number for number in range(5000)),
    "too big for memory": b"logo\n" + (b"w" * 200 + b"\n") * 150,
    "wider than the panel": b"logo\n" + b"w" * 900 + b"\n\nicon\n" + b"w" * 900,
    "taller than the panel": b"logo\n" + b"w\n" * 240 + b"\nicon\n" + b"w\n" * 240,
}


@cache
def clean_launcher():
    with Player() as player:
        return player.press().glass()


@pytest.mark.parametrize("way", ["spaces on blank lines", "a comment above every line", "byte order mark"])
def test_an_ordinary_edit_of_every_file_changes_nothing(way, tmp_path):
    drive_with(tmp_path, {name: WAYS[way](text) for name, text in EDITABLE.items()})
    assert not proofreading.of_drive(tmp_path)
    with Player(overlay=tmp_path) as player:
        assert player.press().glass() == clean_launcher()
    with (
        Player(overlay=tmp_path, flash=mice_men(BLUE_STARTS)) as one,
        Player(flash=mice_men(BLUE_STARTS)) as two,
    ):
        for keys in "", "h", "RIGHT":
            assert one.press(keys).glass() == two.press(keys).glass()


@pytest.mark.parametrize("ruin", RUINS)
@pytest.mark.parametrize("name", [THEMES, LOGO, ICON])
def test_a_ruined_file_is_named_and_the_launcher_works(name, ruin, tmp_path):
    with Player(overlay=drive_with(tmp_path, {name: RUINS[ruin]})) as player:
        if player.press().screen == "notice":
            assert player.sees("A file needs mending")
            player.press("A")
        else:
            assert name == LOGO and ruin.endswith("than the panel")  # It is cut to fit.
        assert player.press("s").screen == "settings"
        assert not player.crashed
        assert complaints(player) == proofreading.of_drive(tmp_path)


@pytest.mark.parametrize("ruin", ["empty", "binary"])
def test_a_game_plays_with_all_its_files_ruined(ruin, tmp_path):
    drive_with(tmp_path, {name: RUINS[ruin] for name in EDITABLE if "/games/" in name})
    for game in "cm":
        with Player(overlay=tmp_path) as player:
            for key in "", game, "A", "A", "A", "h":
                if player.press(key).screen == "notice":
                    player.press("A")
            assert not player.crashed, player.console
            assert player.screen != "launcher"


def test_it_starts_with_no_text_file_at_all(monkeypatch):
    files = {name: path for name, path in firmware.files().items() if not name.endswith(".txt")}
    monkeypatch.setattr(firmware, "files", lambda: files)
    with Player() as player:
        assert player.press().sees("ui/themes.txt: it is")
        assert player.press("A").sees("Codebreaker")


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        (THEMES, b"Stilton", "Comt\xe9".encode("cp1252"), "line 3: this is not UTF-8"),
        (THEMES, b"\nw ", b"\n; w ", "no row for w"),
        (ICON, b"\nicon\n", b"\nikon\n", "it has no picture called icon"),
        (LOGO, b"\nlogo\n", b"\nlogo\nww\n", "this row has 2 letters"),
    ],
)
def test_the_screen_and_doctor_name_a_mistake_alike(name, old, new, fault, tmp_path):
    with Player(overlay=drive_with(tmp_path, {name: EDITABLE[name].encode().replace(old, new)})) as player:
        assert player.press().sees("A file needs mending")
        (said,) = complaints(player)
        assert fault in said
        assert [said] == proofreading.of_drive(tmp_path)
        assert player.press("A").sees("Mice Men")


def test_complaints_come_before_the_first_answer(tmp_path):
    drive_with(tmp_path, {LOGO: b""})
    with Player(overlay=tmp_path, settings="\nNIBBLEBOX_ROTATION = 45") as player:
        player.status()
        assert console.complaints(player.console.partition("board=")[0]) == [
            "settings.toml, line 2: NIBBLEBOX_ROTATION must be one of 0, 90, 180, 270",
            "shell/logo.txt: it has no picture called logo",
        ]


@pytest.mark.parametrize("way", ["CR", "byte order mark", "no-break spaces", "curly quotes"])
@pytest.mark.parametrize("board", ["", 'NIBBLEBOX_BOARD = "pico-lcd13"\n'])
def test_settings_however_they_are_saved(way, board):
    with Player(settings=WAYS[way](board + 'NIBBLEBOX_ROTATION = "180"\n[other]\nKEY = 1\n')) as player:
        assert player.press().glass() == clean_launcher().rotate(180)


@pytest.mark.parametrize(
    "ruin", [RUINS["binary"], b"".join(b"NIBBLEBOX_%d\n" % n for n in range(9000))], ids="ab"
)
def test_it_starts_with_whatever_follows_the_boards_name(ruin):
    with Player(settings=b"NIBBLEBOX_BOARD = pico-lcd13\nNIBBLEBOX_SEED = 1\n" + ruin) as player:
        assert player.press("A").screen == "launcher"
        assert len(complaints(player)) == 3


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (lambda text: text.encode("utf-8-sig"), "boards/tin.py: save it as UTF-8, with no byte order mark"),
        (lambda text: text.encode("utf-16"), "boards/tin.py: save it as UTF-8, with no byte order mark"),
        (lambda text: b"\nWIDTH = = 1\n", "boards/tin.py, line 2: SyntaxError: invalid syntax"),
        (lambda text: b"\n\nSCK = GP10\n", "boards/tin.py, line 3: NameError: name 'GP10'"),
        (lambda text: text.encode() + b"WIDTH = '240'", "boards/tin.py: WIDTH must be a whole number"),
    ],
)
def test_a_board_file_that_will_not_run_is_named_on_the_console(edit, said, tmp_path):
    name, text = f"{firmware.BOARDS_ON_DRIVE}/tin.py", (firmware.BOARDS_FOLDER / "diy.py").read_text()
    with Player("tin", overlay=drive_with(tmp_path, {name: text.encode()})) as player:
        drive_with(tmp_path, {name: edit(text)})
        player.cycle()
        player.wait(500)
        assert console.complaints(player.console)[0].startswith(said)
        assert not player.crashed


@pytest.mark.parametrize("ruin", RUINS)
def test_a_ruined_list_of_installed_files_is_no_reason_to_stop(ruin, tmp_path):
    """It is read only when a source file hides a compiled one."""
    drive_with(tmp_path, {"lib/nibblebox/installed.txt": RUINS[ruin], "lib/nibblebox/hal/clock.mpy": b""})
    importer = Importer(Drive(tmp_path), {})
    importer.load("nibblebox.hal.leftovers").check()
    assert "nibblebox.hal.leftovers" not in importer.modules


@pytest.mark.parametrize(
    "data", [None, b"", RUINS["binary"], b"\n: RR", b"\n: rryb\n", b"\n: \xff\xff\xff\xff"], ids=range(6)
)
def test_a_hint_does_without_its_book(data, tmp_path, monkeypatch):
    monkeypatch.setattr(
        book, "PATH", str(drive_with(tmp_path, {} if data is None else {"RRYB": data}) / "%s")
    )
    solver = Solver(rules.CLASSIC, [])
    while not solver.think():
        pass
    assert solver.count == 6**4
    assert solver.guess is not None


@pytest.mark.parametrize("opening", strategy.MOST_GUESSES)
def test_all_of_the_book_is_read(opening):
    lines = (
        firmware.files()[f"lib/nibblebox/core/codebreaker/strategy-{opening}.txt"]
        .read_bytes()
        .splitlines(True)
    )
    assert len(lines) <= book._MOST_LINES
    assert max(map(len, lines)) <= book._LONGEST_LINE
