"""Other sizes, numbered games, their statistics, and links."""

import pytest

from host_sim.codebreaker.notation import parse_size
from host_sim.saves_report import report
from host_sim.virtual.flash import Flash
from nibblebox.core.codebreaker import rules
from nibblebox.games.codebreaker import statistics
from tests.codebreaker.plain import SIZES, plain_score
from tests.firmware import glass
from tests.firmware.codebreaker import CodebreakerPlayer as Player
from tests.firmware.codebreaker import hiding
from tests.firmware.player import CODEBREAKER, saves_on


@pytest.mark.parametrize(
    ("preset", "size"), [("Mini", "3x4"), ("No repeats", "4x6u"), ("Rainbow", "4x8"), ("Grand", "5x8")]
)
def test_a_preset_is_chosen_by_dpad_and_hints_crack_it_across_a_power_cut(preset, size):
    with Player(flash=hiding("MMMM")) as player:
        player.press().pause().choose("Other games").choose("Sizes").choose(preset).choose("Yes")
        player.press("X A")
        flash, rows = Flash(player.flash.image), player.rows
    with Player(flash=flash) as player:
        assert (player.press().game.size.name, player.rows) == (size, rows)
        while not player.game.over:
            player.press("X A")
        assert player.sees("Solved in")
        assert player.press("A").game.size.name == size
        assert player.press("ESC t").screen == "statistics"
        assert "0 of 0 solved, and 1 with hints" in "\n".join(report(player.flash.image))


@pytest.mark.parametrize("choice", ["g", "o RIGHT n"])
def test_a_declined_size_is_not_applied(choice):
    with Player(flash=hiding("MMMM")) as player:
        assert player.press(f"rryb y Y o z {choice}").screen == "codebreaker.confirm"
        assert player.press("n" + " ESC" * 5 + " c A n y").game.size.name == "4x6"


def test_sizes_are_reached_from_the_rules_which_are_then_that_sizes():
    with Player() as player:
        assert player.press("c DOWN g").game.size.name == "5x8"
        assert player.press("ESC c").sees("5 pegs, 8 colours")


def test_game_0_cannot_be_entered_nor_a_sixth_digit():
    with Player(flash=hiding("MMMM")) as player:
        assert player.press("Y o g 0 A").screen == "codebreaker.number"
        assert player.press("B 123456 A y").game.number == 12345


def test_a_numbered_game_counts_only_the_first_time():
    with Player(flash=hiding("MMMM")) as player:
        assert player.press("Y o g 123 A y rryb y Y o g 123 A y mwbw y").sees("Played before")
        assert not player.saved.shelf(CODEBREAKER).counts()


def test_statistics_show_one_size_at_a_time_and_say_that_streaks_stay():
    flash = Flash()
    shelf = saves_on(flash).shelf(CODEBREAKER)
    for counter in 4, 14:
        shelf.count(counter)
    shelf.set_block(bytes((3, 0, 0, 0, 2, 0, 7, 0)))
    with Player(flash=flash) as player:
        pages = ["4 pegs, 6 colours", "3 pegs, 4 colours", "Riddles"]
        for key, page in zip(["t", "RIGHT", "RIGHT"], pages, strict=True):
            assert list(filter(player.press(key).sees, pages)) == [page]
        assert player.press("A").sees("Streaks")
        assert "Easy: Streak 2, Best 7" in "\n".join(report(player.press("y").flash.image))


def test_a_size_of_your_own_always_has_colours_enough():
    with Player(flash=hiding("MMMM")) as player:
        player.press("Y o z o RIGHT DOWN LEFT LEFT DOWN A n y")
        assert player.game.size.name == "5x5u"
        assert player.sees("No repeats")
        player.press("Y o z o DOWN LEFT n y")
        assert player.game.size.name == "4x4u"


@pytest.mark.parametrize(("size", "pegs"), [("4x6", "R..."), ("4x7", "OR.."), ("4x8", "OTR.")])
def test_o_and_t_are_pegs_where_the_size_has_them(size, pegs):
    with Player(flash=hiding("RRRR", size=size)) as player:
        assert player.press("otr").entry == pegs


@pytest.mark.parametrize("theme", range(5))
def test_orange_and_teal_stand_apart(theme):
    def body(peg):
        return int(glass.picture("games/codebreaker/pegs.txt", peg)[2, 7])

    def distance(one, other):
        return sum(abs((one >> shift & 255) - (other >> shift & 255)) for shift in (0, 8, 16))

    for peg in "OT":
        others = [body(other) for other in rules.COLOURS if other != peg]
        assert min(distance(body(peg), other) for other in [*others, glass.colours(theme)["t"]]) > 90


@pytest.mark.parametrize("board", ["pico-lcd13", "diy"])
def test_twelve_rows_of_five_are_all_on_the_glass(board):
    with Player(board, flash=hiding("TTTTT", 12, "5x8"), keyboard=True) as player:
        player.press("rybgw y motor y " * 6)
        assert player.count_of("O") == 12 + 1
        assert player.entry == "TTTTT"


@pytest.mark.parametrize(("size", "secret"), [("3x4", "GGB"), ("5x8", "TOTMW"), ("5x6u", "MWGBY")])
def test_the_console_breaks_a_code_of_any_size(size, secret):
    with Player(flash=hiding(None, size=size)) as player:
        while not player.press().game.over:
            black, white = plain_score(secret, player.rows[-1])
            player.press("b" * black + "w" * white + "-" * (len(secret) - black - white) + " y")
        assert player.sees("Got it in")
        assert player.rows[-1] == secret


def test_a_code_with_a_repeat_is_refused_where_there_are_none():
    with Player(flash=hiding(None, size="4x6u")) as player:
        assert player.press("---- y").sees("A mark is wrong")
        assert player.press("f mmww y").sees("That cannot be")


def test_friends_who_choose_a_number_get_the_same_code():
    for seed, setter in (1, 0), (2, 1):
        with Player(seed=seed, flash=hiding("MMMM", setter=setter)) as player:
            assert player.press("Y o g 123 A y").sees("#123")
            assert player.press("mwbw y").sees("Solved in 1!")


def test_every_size_has_counters_of_its_own():
    owners = {}
    for name in SIZES:
        game = rules.Game(rules.start(12, None), rules.options(parse_size(name)))
        for guesses in range(1, 13):
            for game.won, aided in (False, False), (True, False), (True, True):
                game.guesses = [0] * guesses
                counter = statistics.counter(game, aided)
                assert owners.setdefault(counter, (name, game.won, aided)) == (name, game.won, aided)
                if name == "4x6" and not aided:
                    assert counter == guesses * game.won
    assert max(owners) < 256


def test_saves_show_tells_of_sizes_and_notes():
    with Player(flash=hiding("OTMBO", 12, "5x8", 7, pegs=1, colours=2)) as player:
        player.press("otrrr y x r B k A B")
        lines = {line.strip() for line in report(player.flash.image)}
        assert {
            "In progress: 5 pegs, 8 colours (5x8), game 7, 12 rows, code set by the console",
            "OTRRR:20",
            "Held: O....",
            "Crossed out: R",
        } <= lines
        lines = [line.strip() for line in report(player.press("otmbo y").flash.image)]
        at = lines.index("5 pegs, 8 colours")
        assert lines[at + 1 : at + 3] == ["1 of 1 solved", "1-4: 1, 5: 0, 6: 0, 7: 0, 8: 0, 9+: 0, X: 0"]


def top(player):
    return player.module("nibblebox.ui.screen").top()


def follow(player, value):
    """As a browser's page does. It is run as the board's task, since only the firmware's thread may draw."""
    board, memory, refusals = top(player.press()), player.module("nibblebox.hal.memory"), []

    def task():
        try:
            memory.call("nibblebox.games.codebreaker.links.follow", board.session, value)
        except ValueError as error:
            refusals.append(error)
        yield 0

    board.task = task()
    player.press()
    if refusals:
        raise refusals[0]
    return player


def test_a_link_asks_before_it_replaces_a_game():
    with Player(flash=hiding("MMMM")) as player:
        assert follow(player.press("rryb y"), "game-5x8-123").sees("Play game 123?")
        assert player.press("n").rows == ["RRYB"]
        follow(player, "GAME-5x8-123").press("y rrrrr y")
        assert top(player).link == "game-5x8-123"
        assert follow(player, "game-5x8-123").press("wggog y").sees("Solved in 2!")


def test_a_link_opens_a_riddle_and_leaves_the_game_alone():
    with Player(flash=hiding("MMMM")) as player:
        assert follow(player.press("rryb y"), "riddle-2-17").rows == ["GMRR", "RYYB", "RMMG"]
        assert top(player).link == "riddle-2-17"
        assert player.press("ESC").screen == "codebreaker.riddles"
        assert player.press("B A").rows == ["RRYB"]


def test_a_bad_link_is_refused_in_words():
    bad = ["", "game", "deal-1-2", "game-5x9-1", "game-5x4u-1", "game-5x8-0", "game-5x8-100000", "game--1"]
    with Player(flash=hiding("MMMM")) as player:
        for value in [*bad, "game-5x8-²", "riddle-4-1", "riddle-1-x", "riddle-1-" + "9" * 5000]:
            with pytest.raises(ValueError, match=r"^[A-Z].*\.$"):
                follow(player, value)
        assert player.press().screen == "codebreaker.play"
        assert not player.saved.shelf(CODEBREAKER).kept().options
