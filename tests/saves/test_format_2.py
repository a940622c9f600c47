"""make_format2.py made format2.bin by play. Every later version must open it whole: never renew it."""

from pathlib import Path

from host_sim.micemen.notation import format_position, format_side
from host_sim.virtual.flash import SIZE, Flash
from nibblebox.shell.storage.saves import CONSOLE, Saves
from tests.firmware.player import CODEBREAKER, MICE_MEN
from tests.firmware.positions import after
from tests.saves.console import Console
from tests.saves.store.model import contents, game
from tests.saves.test_format_1 import MICE_MEN_GAMES

IMAGE = Path(__file__).with_name("format2.bin").read_bytes()
TALLY = Path(__file__).with_name("tally")
BEFORE_CLEARING = 1239  # the address of the record that cleared the statistics

# By slot: the pushes that can be undone, and the position with the side to move.
POSITIONS = {
    0: (
        200,
        "####......bb###.#../...#..#..###.b#..##/....#.####.#.##..##/#.#r#r.........#.../"
        "..##.#.#.##..##.##./....#r.###.#...#r##/##.#.##r......###../.bb###b#r##.##..##./"
        ".###..####.#..##r.#/##....##....#r..##./.#..#....##.##.b#../.##.b#r####b#r.#r.#/"
        "######r.#..#b#b##.. b",
    ),
    1: MICE_MEN_GAMES[1][2:],
    2: (
        199,
        "####......bb###.#../...#..#..###.b#.###/....#.####.#.##..##/#.#r#r.........#.../"
        "..##.#.#.##..##..#./....#r.###.#...####/##.#.##r......##r../.bb###b#r##.##..##./"
        ".###..####.#..###r#/##....##....#r...#./.#..#....##.##.b#../.##.b#r####b#r.##.#/"
        "######r.#..#b#b#r.. r",
    ),
    3: MICE_MEN_GAMES[3][2:],
}


def opened(image=IMAGE):
    flash = Flash(image)
    saves = Saves(flash, numbering=None)
    assert (saves.trouble, flash.steps) == (None, 0)
    return saves


def test_everything_but_the_mice_is_whole():
    held = contents(opened())
    block = bytearray(256)
    block[50] = block[100] = 1
    assert held.pop(("game", CODEBREAKER, 0))[2:] == (bytes.fromhex("ea898723"), False, b"")
    assert {key: value for key, value in held.items() if key[1] != MICE_MEN} == {
        ("screen", CONSOLE): MICE_MEN,
        ("setting", CONSOLE, 0): 1,
        ("setting", CONSOLE, 3): 1,
        ("count", CODEBREAKER, 0): 1,
        ("setting", "tally", 0): 1,
        ("count", "tally", 200): 1,
        ("block", "tally"): block,
        ("game", "tally", 0): game(b"sixteen of these", b"zero", b"\x70\x11\x01\x40\x42\x0f", True, b"noted"),
        ("game", "tally", 2): game(b"sixteen of these", b"zero", b"\x70\x11\x01", True, b"noted"),
    }


def test_the_mice_are_where_they_were():
    shelf = opened().shelf(MICE_MEN)
    for slot, expected in POSITIONS.items():
        kept = shelf.kept(slot)
        reached = after(kept.start, kept.moves)
        assert (len(kept.moves), f"{format_position(reached)} {format_side(reached.side)}") == expected
    assert shelf.counts() == {}


def test_the_totals_were_whole_before_they_were_cleared():
    saves = opened(IMAGE[:BEFORE_CLEARING].ljust(SIZE, b"\xff"))
    assert (saves.shelf(CODEBREAKER).counts(), saves.shelf(MICE_MEN).counts()) == ({0: 2}, {1: 3, 4: 2})


def test_it_opens_on_the_screens():
    with Console(Flash(IMAGE), games=[TALLY]) as console:
        assert console.press().shows(console.game)
        assert console.press("l").sees("Two players") and console.sees("Classic 42569")
        assert console.to_launcher().press("c A").screen == "codebreaker.play"
        assert (console.code.guesses, console.code.results) == ([1103, 284], [10, 7])
        assert console.to_launcher().press("l").sees("1000000")
        assert not console.crashed
