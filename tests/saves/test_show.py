"""`nibblebox saves show`."""

import random

import pytest

from host_sim import cli, saves_report
from host_sim.errors import UserError
from host_sim.virtual.flash import BLANK, SIZE, Flash
from nibblebox.shell.storage.contents import Kept
from tests.firmware.player import MICE_MEN, saves_on
from tests.saves.store import harm
from tests.saves.test_format_1 import IMAGE as FORMAT_1
from tests.saves.test_format_1 import MICE_MEN_GAMES
from tests.saves.test_format_2 import IMAGE as FORMAT_2
from tests.saves.test_format_2 import POSITIONS


@pytest.fixture
def show(tmp_path, capsys):
    def run(image, *flags, status=0):
        path = tmp_path / "games.bin"
        path.write_bytes(image)
        assert cli.main(["saves", "show", str(path), *flags]) == status
        assert (path.read_bytes(), list(tmp_path.iterdir())) == (image, [path])
        printed = capsys.readouterr()
        return [line.strip() for line in (printed.err if status else printed.out).splitlines()]

    return run


def test_format_1_is_shown_in_the_screens_words_and_the_engines_notation(show):
    lines = show(FORMAT_1)
    assert lines[0].startswith("Saves in format 1")
    assert {
        "On the screen: Mice Men",
        "Sound: Off",
        "Colours: Stilton",
        "Animation: Fast",
        "Rows: 10",
        "0 of 2 solved",
        "MMBR:01 YRBR:02 YYGM:11 WGBY:20",
        "Easy: Won 0, Lost 3, Drawn 0",
        "Slot 2: Two players, deal 10978; Blue 0/12, Red 0/12",
    } <= set(lines)
    assert [line for line in lines if line.count("/") == 12] == [game[3] for game in MICE_MEN_GAMES.values()]


def test_format_2_is_shown_with_its_absent_game(show):
    lines = show(FORMAT_2)
    assert lines[0] == "Saves in format 2: 1,263 of 3,500 bytes used"
    assert {"MRGM:20 YYMB:12", "tally, not installed here (375 bytes)", "Counter 200: 1"} <= set(lines)
    assert [line for line in lines if line.count("/") == 12] == [game[1] for game in POSITIONS.values()]


def test_blank_flash_says_so(show):
    assert show(BLANK) == ["Blank: nothing has been saved"]


@pytest.mark.parametrize(
    ("image", "flags", "cause"),
    [
        (b"NIBL\x03\xfc" + FORMAT_2[6:], (), "format 3"),
        (bytes(SIZE), (), "not a save file"),
        (b"NIBL", (), "not a save file"),
        (FORMAT_2, ("--port", "COM3"), "takes no --port"),
    ],
    ids=["newer", "foreign", "short", "port"],
)
def test_what_cannot_be_shown_gets_its_cause(show, image, flags, cause):
    (line,) = show(image, *flags, status=1)
    assert cause in line


def test_damage_an_illegal_game_and_a_name_with_control_codes_are_told_as_text(show):
    flash = Flash(FORMAT_2)
    saves = saves_on(flash)
    saves.shelf(MICE_MEN).keep(3, Kept(b"", b"\1"))
    saves.shelf("\x1b[2J").count(1)
    text = "\n".join(show(harm.flipped(flash.image, 22)))
    assert "Slot 3: not a game that the rules allow" in text
    assert "Damaged: could not read a setting" in text
    assert "\x1b" not in text


@pytest.mark.parametrize("image", [FORMAT_1, FORMAT_2], ids=["format 1", "format 2"])
def test_any_damaged_image_is_shown(image):
    for number in range(harm.how_many(40)):
        damaged = harm.KINDS[number % len(harm.KINDS)](image, random.Random(number))
        try:
            assert "\n".join(saves_report.report(damaged)).startswith(("Saves in format", "Blank")), number
        except UserError as error:
            assert "not a save file" in str(error), number
