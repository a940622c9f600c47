"""format1.bin was made by play in the simulator. Every later version must open it whole: never renew it.

It has been through an erase, an undo, a game of over 240 pushes and a power cut in the middle of a move.
"""

from pathlib import Path

import pytest

from host_sim.micemen.notation import format_position, format_side
from host_sim.virtual.flash import Flash
from nibblebox.core.micemen.options import unpack
from nibblebox.shell.storage.saves import CONSOLE
from tests.firmware.codebreaker import CodebreakerPlayer
from tests.firmware.player import saves_on
from tests.saves.console import Console

IMAGE = Path(__file__).with_name("format1.bin").read_bytes()

# By slot: the level, the deal, the pushes that can be undone, and the position with the side to move.
MICE_MEN_GAMES = {
    0: (
        3,
        42569,
        212,
        "##.#.##r...#...#.#./.#.##.##b###.#.##.#/..###..###....#.###/#.#..........##..#./"
        "....#..#r###..#r.../...#.#####.....#r##/#.bb#.b#....###.#r./.###.##r.###...#r#./"
        ".bb#b#####..#r###.#/##b##.......##r.#../.##.....b##.#r##.../.##.#..b####.#..#r#/"
        "###bb#r##...##..##. b",
    ),
    1: (
        0,
        15166,
        16,
        "#..#.#bb####.####.#/..#.####.##....#.#./.#.....#...#..#..../#......###.##.#...#/"
        ".##..##..##..#.###./b####.#.....####.../#..###..##r.#r.#..#/.##.b#r.b######..#./"
        "...bb##bbrrr....#../#.###..###rr##r##.#/......#.b####.#..#./.#.....#br......#../"
        "#.####b##rr#####.## b",
    ),
    2: (
        3,
        10978,
        8,
        "#.#.##bb#.##....#r#/.#....###rrr..##.#./...#b#...#b#r#..#../#.##b###.####..####/"
        "....#b###..#..##.#./.##.#b##.#...#####./###..#..b##...#...#/..##..###...##...../"
        ".#.#.#...#r.#.####./####....b##...#...#/...b#####brrb#.###./.####....#rr#r...../"
        "#..##.#..######r### r",
    ),
    3: (
        0,
        15166,
        24,
        "#..###..br##.####.#/..#..#b###....##.#./.#..#.b#.#.#......./#.....##..###.#...#/"
        ".##..#..##...#####./b###....b#..##.#.../#..####.br#.#r##..#/.##.###.##r###...#./"
        ".....#.bb#rr..#.#../#.##...#br#r##.##.#/....#.#b##r##....#./.#....b###r...#.#../"
        "#.##r###br####.#.## b",
    ),
}


TO_CHEDDAR = "cccc"  # the colours in which the player can read a board


def converted():
    flash = Flash(IMAGE)
    saves_on(flash).shelf(CONSOLE).set(15, 1)
    assert flash.image[4] == 2
    return Flash(flash.image)


def mice_men_game(console):
    options, game = unpack(console.kept.options), console.game
    return (
        options.level,
        options.deal,
        len(console.kept.moves),
        f"{format_position(game)} {format_side(game.side)}",
    )


@pytest.fixture(params=[lambda: Flash(IMAGE), converted], ids=["as it is", "converted"])
def console(request):
    with Console(request.param()) as console:
        yield console.press()
        assert not console.crashed


def test_power_on_resumes_the_game_of_mice_men(console):
    assert console.screen == "micemen.play"
    assert mice_men_game(console) == MICE_MEN_GAMES[0]
    assert console.press(TO_CHEDDAR).shows(console.game)


def test_looking_round_writes_nothing_and_shows_what_it_does_after_conversion():
    with Console(Flash(IMAGE)) as before, Console(converted()) as after:
        for keys in "", "RIGHT", "Y", "l":
            assert before.press(keys).glass() == after.press(keys).glass()
        assert before.sees("(Easy)") and before.sees("Classic 15166")
        assert before.sees("Two players") and before.sees("Classic 10978")
        assert before.flash.steps == 0


@pytest.mark.parametrize("slot", [1, 2, 3])
def test_each_slot_loads(console, slot):
    console.press(f"l{slot}y")
    assert mice_men_game(console) == MICE_MEN_GAMES[slot]
    assert console.press(TO_CHEDDAR).shows(console.game)


def test_the_game_of_codebreaker_goes_on(console):
    console.press(TO_CHEDDAR + " ESC c A")
    game = console.code
    assert (game.rows, game.secret) == (10, 127)
    assert (game.guesses, game.results) == ([1272, 228, 275, 985], [1, 2, 6, 10])
    with CodebreakerPlayer(flash=Flash(console.flash.image)) as player:
        assert sorted(player.press().rows) == ["MMBR", "WGBY", "YRBR", "YYGM"]


def test_the_settings_mean_what_they_did(console):
    console.press("ESC s")
    assert all(console.sees(words) for words in ("Off", "Stilton", "100%", "Fast"))


def test_the_statistics_are_whole(console):
    assert console.press("ESC t").sees("0 of 2 solved")
    assert console.saved.shelf("codebreaker").counts() == {0: 2}
    assert console.saved.shelf("micemen").counts() == {1: 3, 4: 2}
