"""Panels and speakers as they are sold. Each glass here is described apart from the board file."""

import ast
import re
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import pytest

from host_sim.virtual.st7789 import BGR, FIRST_OWN_REGISTER, Glass
from tests.firmware.player import Player
from tests.simulator.test_boards import OWN_BOARD, add_board

PAGE = (Path(__file__).parents[2] / "docs" / "boards.md").read_text("utf-8")
BLACK_TAB = Glass(160, 128, 0x60, False, controller="ST7735")
ILI9341 = Glass(320, 240, 0x28, False, controller="ILI9341")
# From Waveshare's Pico-LCD-1.3.py.
WAVESHARE = (
    "b20c0c003333 b735 bb19 c02c c201 c312 c420 c60f d0a4a1 "
    "e0d0040d11132b3f544c180d0b1f23 e1d0040c11132c3f44512f1f1f2023"
)


def with_glass(player, glass, **others):
    player.wiring = replace(player.wiring, glass=glass, **others)
    player.cycle()
    return player.press()


def picture(board, glass=None, settings=None, keys=""):
    with Player(board, settings=settings, keyboard=True) as player:
        return with_glass(player, glass or player.wiring.glass).press(keys).glass()


def adafruits_registers(module, name):
    """Read, not imported: the library wants a board."""
    source = Path(find_spec("adafruit_rgb_display").origin).with_name(module + ".py").read_text()
    tree = ast.parse(source).body
    names = {
        node.targets[0].id: node.value.args[0].value
        for node in tree
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call)
    }
    (driver,) = (node for node in tree if isinstance(node, ast.ClassDef) and node.name == name)
    (table,) = (node.value for node in driver.body if ast.unparse(node).startswith("_INIT ="))
    steps = eval(ast.unparse(table), names)
    return {command: data for command, data in steps if command >= FIRST_OWN_REGISTER}


def registers(board):
    with Player(board) as player:
        return player.press().panel.registers


@pytest.mark.parametrize(
    ("board", "driver"), [("pico-st7735", "ST7735R"), ("sprig", "ST7735R"), ("pico-ili9341", "ILI9341")]
)
def test_the_registers_are_set_as_adafruit_sets_them(board, driver):
    makers = adafruits_registers(driver.lower().removesuffix("r"), driver)
    if driver == "ST7735R":
        makers[0xC0] = (
            b"\xa2\x02\x84"  # as in all three sources of docs/boards.md; only this library has 02 first
        )
    assert registers(board) == makers


def test_an_st7789s_registers_are_set_as_waveshare_and_pimoroni_set_them():
    makers = {step[0]: step[1:] for step in map(bytes.fromhex, WAVESHARE.split())}
    assert registers("pico-lcd13") == registers("diy") == makers
    assert registers("picosystem") == makers | {0xB7: b"\x14", 0xBB: b"\x37"}


def test_an_ili9341_shows_what_an_st7789_does():
    assert picture("pico-ili9341", ILI9341) == picture("diy")


@pytest.mark.parametrize(
    ("board", "glass"), [("diy", ILI9341), ("pico-ili9341", BLACK_TAB), ("diy", BLACK_TAB)]
)
def test_the_wrong_controller_draws_nothing_and_is_reported(board, glass):
    with Player(board) as player:
        with_glass(player, glass)
        assert len(player.glass().getcolors()) == 1
        assert player.panel.faults
        player.panel.faults.clear()


@pytest.mark.parametrize(
    ("glass", "pages"),
    [
        (replace(BLACK_TAB, madctl=0x60 | BGR), ["COLOR_ORDER"]),
        (replace(BLACK_TAB, left=1, top=2), ["X_OFFSET", "Y_OFFSET"]),
        (replace(BLACK_TAB, madctl=0x60 | BGR, left=1, top=2), ["X_OFFSET", "Y_OFFSET", "COLOR_ORDER"]),
        (replace(BLACK_TAB, madctl=0xA0, left=1, top=2), ["X_OFFSET", "Y_OFFSET", "ROTATION"]),
        (replace(BLACK_TAB, inverted=True), ["INVERT"]),
    ],
)
def test_an_st7735_variant_looks_wrong_until_it_is_set_as_the_test_card_says(glass, pages):
    values = {"X_OFFSET": 1, "Y_OFFSET": 2, "COLOR_ORDER": '"BGR"', "INVERT": '"on"', "ROTATION": 180}
    lines = [f"NIBBLEBOX_{key} = {values[key]}" for key in pages]
    advised = set()
    with Player("pico-st7735") as player:
        player.press("s t").run("down:A wait:700 up:A idle")
        while player.sees("settings.toml"):
            advised |= {line for line in lines if player.sees(line)}
            player.press("A")
        assert player.screen == "testcard"
    assert advised == set(lines)
    right = picture("pico-st7735", BLACK_TAB, keys="s t")
    assert picture("pico-st7735", glass, keys="s t") != right
    assert picture("pico-st7735", glass, "\n".join(lines), "s t") == right


def test_a_small_screen_refuses_a_quarter_turn():
    with Player("sprig", settings="NIBBLEBOX_ROTATION = 90") as player:
        assert player.press().sees("A file needs mending")
        assert "NIBBLEBOX_ROTATION must be 0 or 180" in player.console


@pytest.mark.parametrize("mode", [None, 0, 1, 2])
def test_the_documented_seven_pin_module_works_in_mode_3_alone(mode, tmp_path):
    tin, seven_pins = re.findall(r"```python\n(.*?) *```", PAGE, re.DOTALL)
    add_board(tmp_path, re.sub(r"(?m)^   ", "", tin) + seven_pins)
    settings = None if mode is None else f"NIBBLEBOX_SPI_MODE = {mode}"
    with Player("my-own", overlay=tmp_path, settings=settings) as player:
        player.wait(1500)
        assert player.sees("Codebreaker") == (mode is None)
        assert player.panel.faults == (
            [] if mode is None else [f"this module does not follow SPI mode {mode}"]
        )
        player.panel.faults.clear()


def test_the_sprigs_own_build_is_known_by_its_id_and_gives_up_its_bus():
    with Player("sprig") as player:
        on_its_own = player.press().glass()
        assert b"BOARD" not in player.settings and player.status()["board"] == "sprig"
        player.settings = b'NIBBLEBOX_BOARD = "sprig"'
        assert with_glass(player, BLACK_TAB, board_id="raspberry_pi_pico").glass() == on_its_own
        assert player.module("board").GP21.level == 1  # the card's CS


def heard(board, words):
    """Each note's pitch, and the microseconds of its pulses."""
    with Player(board) as player:
        player.press()
        pin = getattr(player.module("board"), player.wiring.pins["SPEAKER"])
        speaker, notes = player.module("nibblebox.hal.speaker"), []
        speaker.clock.now, tune = lambda: 0, player.module("nibblebox.ui.tunes").encoded(words, 90)
        for place in range(0, len(tune), 2):
            speaker.play(tune, place)
            notes.append((player.tone, 1e6 * pin.level / pin.frequency))
        return notes


@pytest.mark.parametrize("board", ["diy", "picosystem", "sprig"])
def test_a_low_tune_is_lifted_whole_and_no_note_is_out_of_a_piezos_range(board):
    assert [pitch for pitch, _ in heard(board, "C3 E3 A2")] == [1047, 1319, 880]
    notes = heard(board, " ".join(f"{name}{octave}" for octave in range(1, 9) for name in ("Cb", "F", "B#")))
    assert all(523 <= pitch <= 4186 for pitch, _ in notes)
    assert (max(pulse for _, pulse in notes) <= 100) == (board == "picosystem")


def test_a_board_file_may_make_its_own_sound(tmp_path):
    add_board(tmp_path, OWN_BOARD + "def SOUND(pitch): print('pitch', pitch)")
    with Player("my-own", overlay=tmp_path) as player:
        assert "pitch 2093\npitch 0\n" in player.press("DOWN").console


@pytest.mark.parametrize(
    "mistake",
    [
        "SPI_MODE = 4",
        "START_UP = (0x11, b'', 120)",
        "START_UP = [(0x11, 120)]",
        "START_UP = [(0x36, 0x60, 0)]",
        "SOUND = board.GP0",
        "BATTERY_CELLS = 3",
        "BATTERY_DROP_MV = 0.3",
        "SPEAKER_PULSE_US = '100'",
    ],
)
def test_a_mistake_in_a_field_is_named(mistake, tmp_path):
    add_board(tmp_path, OWN_BOARD + mistake)
    # Named only in the settings, or the simulator would refuse it before the firmware could.
    with Player("diy", overlay=tmp_path) as player:
        player.settings = b'NIBBLEBOX_BOARD = "my-own"'
        player.cycle()
        player.wait(100)
        assert f"boards/my_own.py: {mistake.split()[0]} must be" in player.console


@pytest.mark.parametrize("board", ["diy", "pico-st7735", "pico-ili9341", "pico-lcd13", "sprig"])
def test_the_wiring_table_has_each_boards_pins(board):
    rows = [row.split("|")[1:-1] for row in PAGE.split("## Wiring\n")[1].split("\n\n")[0].strip().split("\n")]
    (column,) = (place for place, title in enumerate(rows[0]) if f"`{board}`" in title)
    listed = [pin for row in rows[2:] for pin in re.findall(r"GP\d+", row[column])]
    with Player(board) as player:
        pins = player.wiring.pins | player.wiring.buttons
    order = [
        "SCK",
        "MOSI",
        "CS",
        "DC",
        "RESET",
        "BACKLIGHT",
        "UP",
        "DOWN",
        "LEFT",
        "RIGHT",
        "A",
        "B",
        "X",
        "Y",
        "PRESS",
        "SPEAKER",
    ]
    wired = [pins[name] for name in order if name in pins]
    assert listed[: len(wired)] == wired
