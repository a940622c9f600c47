from itertools import combinations
from math import dist

import pytest

from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import CRAMPED_KB
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import (
    CHAMPION,
    CLASSIC,
    EASY,
    HARD,
    LAST_DEAL,
    MEDIUM,
    OPEN,
    SPRINT,
    TWO_PLAYERS,
    Options,
    unpack,
)
from nibblebox.core.micemen.rules import BLUE, RED
from nibblebox.core.micemen.search import Search
from nibblebox.shell.storage.contents import Kept
from tests.firmware import glass
from tests.firmware.mice_men import MiceMenPlayer as Player
from tests.firmware.mice_men import mice_men
from tests.firmware.player import MICE_MEN, SIZES, holding, saves_on
from tests.firmware.positions import BLUE_STARTS, after, long_game, one_each, open_moves


def push_any(player):
    return player.push(open_moves(player.game)[-1])


@pytest.mark.parametrize(
    ("board", "keyboard"),
    [("pi-bonnet", False), ("diy", True), ("pico-st7735", False), ("pico-ili9341", False), ("sprig", False)],
)
def test_a_whole_game(board, keyboard):
    """The bonnet has only a d-pad, A and B."""
    search = Search()
    with Player(board, keyboard=keyboard) as player:
        player.press("m e" if keyboard else "DOWN A DOWN A A")
        while player.screen == "micemen.play":
            search.begin(player.game, MEDIUM, 1)
            search.think(10**6)
            player.push(search.move)
            assert player.matches_a_fresh_redraw()
        assert player.sees("You win!")
        assert player.saved.shelf(MICE_MEN).counts() == {0: 1}
        assert player.choose("Quit").screen == "launcher"


@pytest.mark.parametrize(("letter", "level"), [("e", EASY), ("m", MEDIUM), ("h", HARD)])
def test_a_letter_starts_a_level(letter, level):
    with Player() as player:
        assert player.press("m" + letter).screen == "micemen.play"
        assert player.kept.options[0] == level


def test_chance_decides_who_starts():
    pushes = set()
    for seed in range(8):
        with Player(seed=seed) as player:
            pushes.add(len(player.press("me").kept.moves))
    assert pushes == {0, 1}


@pytest.mark.parametrize(
    "keys", ["d 1203 B 4 A", "d DOWN DOWN DOWN DOWN DOWN DOWN LEFT LEFT UP UP LEFT UP A"]
)
def test_a_deal_number_can_be_entered(keys):
    with Player(keyboard=True) as player:
        assert player.press("m " + keys).sees("Deal: 1204")
        assert player.press("t").kept.start == deal(1204)
        assert player.press("Y").sees("Classic 1204")


def test_the_cursor_visits_the_open_poles_only():
    start, moves = long_game(60)
    count = next(
        n for n in range(60) if (g := after(start, moves[:n])).open_columns() != g.held_columns(g.side)
    )
    with Player(flash=mice_men(start, moves=moves[:count])) as player:
        game, visited = player.press().game, 0
        for _ in range(12):
            visited |= 1 << player.press("LEFT").cursor
        assert visited == game.open_columns()


def test_undo_goes_back_to_the_players_last_turn():
    with Player(flash=mice_men(BLUE_STARTS, EASY)) as player:
        before = push_any(player.press()).game
        push_any(player)
        assert player.press("B").shows(before)
        assert player.press("Y").choose("Undo").shows(after(BLUE_STARTS, b""))
        assert player.press("B").shows(after(BLUE_STARTS, b""))


def test_undo_while_the_computer_thinks():
    with Player(flash=mice_men(BLUE_STARTS, HARD), keyboard=True) as player:
        player.press().type("\x1b[A \x7f")
        player.rest()
        assert player.kept.moves == b""
        assert player.sees("You start")


def test_two_hundred_pushes_can_be_undone_in_a_game_of_any_length():
    start, moves = long_game(241)
    with Player(flash=mice_men(start, moves=moves[:239]), keyboard=True) as player:
        player.press().push(moves[239]).push(moves[240]).cycle()
        assert player.press().shows(after(start, moves))
        assert len(player.kept.moves) == 201
        player.type("\x7f" * 200)
        player.rest()
        assert player.shows(after(start, moves[:41]))


def test_slots_show_their_game_and_ask_before_anything_is_lost():
    start, moves = long_game(120)
    game = after(start, moves)
    with Player(flash=mice_men(start, moves=moves)) as player:
        assert player.press("v 2").sees("Saved in slot 2")
        push_any(player)
        player.press("v")
        assert player.sees("Two players") and player.sees("Classic 7") and player.sees("Turn 61")
        assert player.sees(f"{game.home(RED)}/12")
        assert player.press("2").sees("Overwrite slot 2?")
        assert player.press("n B l 1").screen == "micemen.load"
        assert player.press("2").sees("Load slot 2?")
        assert player.press("y").shows(game)


def test_two_saves_of_one_game_differ_in_turn_and_in_their_pictures():
    start, moves = long_game(60)
    with Player(flash=mice_men(start, moves=moves[:40])) as player:
        player.press("v 1").push(moves[40]).push(moves[41]).press("v 2 l 3")
        assert player.sees("Turn 21") and player.sees("Turn 22")
        first, second = (player.pixels[top : top + 50, 160:225] for top in (36, 96))
        assert glass.colours()["b"] in first and (first != second).any()


def test_a_slot_that_does_not_replay_is_called_unreadable_and_replaces_nothing():
    flash = mice_men(BLUE_STARTS)
    shelf = saves_on(flash).shelf(MICE_MEN)
    shelf.keep(1, Kept(shelf.kept().options, BLUE_STARTS, b"\x24"))
    with Player(flash=flash) as player:
        assert player.press("l").sees("Unreadable")
        assert player.press("1").screen == "micemen.load"


def test_saving_leaves_the_cursor_where_it_was():
    with Player(flash=mice_men(BLUE_STARTS)) as player:
        before = player.press("LEFT LEFT").cursor
        assert player.press("v 1").cursor == before


@pytest.mark.parametrize(
    ("keys", "aided"),
    [("v 1 l 1 y", False), ("v 1 X B l 1 y", True), ("v 1 X B n y l 1", True), ("v 1 UP l 1 y", True)],
    ids=["only loaded", "a hint", "a hint and a new game", "in place of an undo"],
)
def test_loading_does_not_wash_out_an_aid(keys, aided):
    with Player(flash=mice_men(one_each(16, 9, stuck=True), MEDIUM)) as player:
        assert player.press(keys + " DOWN").sees("(aided)") == aided
        assert player.saved.shelf(MICE_MEN).counts() == {10 if aided else 3: 1}


@pytest.mark.parametrize("board", SIZES)
def test_the_mice_stand_clear_of_the_longest_heading(board):
    options = Options(TWO_PLAYERS, LAST_DEAL, 0).pack()
    with Player(board, flash=holding(MICE_MEN, options, one_each(16, 5), b"\x21")) as player:
        assert player.press().sees("Two players") and player.sees(f"Classic {LAST_DEAL}")


def test_a_hint_points_to_an_open_move_and_does_not_make_it():
    with Player(flash=mice_men(BLUE_STARTS, EASY)) as player:
        way = "down" if player.press("X").sees("Hint: push down") else "up"
        assert player.sees("Hint: push " + way)
        assert 2 * player.cursor in open_moves(player.game)
        assert {column for column, _ in player.cells_with(way, "a")} == {player.cursor}
        assert player.kept.moves == b""


def test_a_preview_waits_for_a():
    with Player(flash=mice_men(one_each(16, 5), preview=1)) as player:
        before = player.press().glass()
        assert player.press("DOWN").sees("Preview: Blue +3, Red +0")
        assert player.press("B").glass() == before
        assert player.kept.moves == b""
        assert player.press("DOWN A").sees("Blue wins!")


@pytest.mark.parametrize("delay", range(0, 420, 30))
def test_a_key_hurries_an_animation_and_does_nothing_else(delay):
    start, moves = long_game(60)
    count = max(
        range(59),
        key=lambda n: (
            sum(map(after(start, moves[:n]).to_go, (0, 1)))
            - sum(map(after(start, moves[: n + 1]).to_go, (0, 1)))
        ),
    )
    with Player(flash=mice_men(start, moves=moves[:count]), keyboard=True) as player:
        player.press().aim(moves[count] >> 1).hit("DOWN" if moves[count] & 1 else "UP")
        player.wait(30 + delay)
        assert player.animating
        player.hit("A")
        player.wait(40)
        assert not player.animating
        player.rest()
        assert player.kept.moves == moves[: count + 1]
        assert player.matches_a_fresh_redraw()


@pytest.mark.parametrize(
    ("counts", "warning", "reason"),
    [((0, 0, 30, 0), "Stalemate", "Stalemate: 40 pushes"), ((0, 0, 0, 6), "Last mice", "The last two mice")],
)
def test_count_downs_warn_at_five_and_give_their_reason(counts, warning, reason):
    with Player(flash=mice_men(one_each(3, 12, counts))) as player:
        assert player.press().sees(warning + ": 5 pushes left")
        assert player.sees("16 to go") and player.sees("13 to go")
        assert player.press("UP " * 9).sees("1 push left")
        assert player.press("UP").sees("Red wins!")
        assert player.sees(reason)


def test_a_game_is_counted_once():
    with Player(flash=mice_men(one_each(16, 5), HARD)) as player:
        player.press("DOWN").choose("See the board").press("B DOWN").cycle()
        assert player.press("LEFT").sees("You win!")
        assert player.saved.shelf(MICE_MEN).counts() == {6: 1}


def test_a_result_is_not_dismissed_by_presses_already_on_their_way():
    with Player(flash=mice_men(one_each(16, 5), HARD)) as player:
        player.press().run("DOWN A A A A A A")
        player.rest()
        assert player.screen == "micemen.result"


def test_the_letter_keys_in_either_case():
    with Player(flash=mice_men(BLUE_STARTS, EASY)) as player:
        assert player.press("S").sees("Sound: Off")
        assert player.press("C").sees("Stilton")
        assert player.press("CCCC").sees("Cheddar")
        assert player.press("H").screen == "micemen.help"
        assert player.press("ESC N").screen == "micemen.confirm"
        assert player.press("n Q").screen == "launcher"
        assert player.press("m h").screen == "micemen.confirm"
        assert player.press("B c").shows(after(BLUE_STARTS, b""))
        assert player.press("n y").screen == "micemen.opening"
        assert player.kept is None


def test_the_animation_itself_brings_the_mice_to_their_places():
    """The redraw that follows it would hide a wrong step."""

    start, moves = long_game(40)
    with Player(flash=mice_men(start), keyboard=True) as player:
        for move in moves:
            player.press().aim(move >> 1).hit("DOWN" if move & 1 else "UP")
            player.wait(30)
            while player.animating:
                last_frame = player.cells_with("blue")
                player.wait(12)
            player.rest()
            assert player.shows(player.game)
            if player.game.no_progress_left() == 40:  # The last frame was of a step, not of the slide.
                assert len(last_frame ^ player.cells_with("blue")) <= 2


@pytest.mark.parametrize("failure", ["failing", "newer"])
def test_saved_is_said_only_when_it_is_so(failure):
    flash = Flash(b"NIBL\x03\xfc".ljust(4096, b"\xff")) if failure == "newer" else Flash()
    with Player(flash=flash) as player:
        player.press("n m t" if failure == "newer" else "m t").flash.failing = failure == "failing"
        assert player.press("v 1").sees("Could not save.")
        assert not player.sees("Saved in slot")
        assert player.press("A").sees("Not saved")


def test_a_win_from_a_loaded_slot_is_not_counted_again():
    with Player(flash=mice_men(one_each(16, 5), HARD)) as player:
        assert player.press("v 1 DOWN").sees("You win!")
        assert player.press("n l 1 DOWN").sees("You win! (aided)")
        assert player.saved.shelf(MICE_MEN).counts() == {6: 1}


@pytest.mark.parametrize(("keys", "back_at"), [("h", "micemen.play"), ("Y h", "micemen.pause")])
def test_help_takes_the_boards_memory_and_gives_it_back(keys, back_at):
    with Player(flash=mice_men(BLUE_STARTS), heap_kb=CRAMPED_KB) as player:
        before = player.press("LEFT LEFT").cursor
        assert "nibblebox.games.micemen.play" not in player.press(keys).module("sys").modules
        assert player.press("B").screen == back_at
        assert player.press("B" * (back_at == "micemen.pause")).cursor == before
        assert player.press("q").screen == "launcher"


@pytest.mark.parametrize(
    ("turns", "board", "brief", "team"),
    [("", CLASSIC, "with a wall", 12), ("RIGHT", OPEN, "no wall", 12), ("LEFT", SPRINT, "six mice", 6)],
)
def test_the_board_is_chosen_and_remembered(turns, board, brief, team):
    with Player() as player:
        player.press("m " + turns).cycle()
        assert player.press("ESC m").sees(brief)
        assert player.press("d 77 A t").kept.start == deal(77, board)
        assert player.sees(f"Blue 0/{team}")
        assert push_any(player).press("v 1 B l").sees(f"0/{team}")
        assert len(player.press("1 y").kept.moves) == 1
        assert unpack(player.kept.options).board == board


@pytest.mark.parametrize("board", ["pico-lcd13", "diy"])
def test_every_panel_shows_the_race_and_no_idle_count_down(board):
    start, moves = long_game(60)
    count = next(n for n in range(40, 60) if after(start, moves[:n]).side == BLUE)
    blue, red = map(after(start, moves[:count]).to_go, (BLUE, RED))
    with Player(board, flash=mice_men(start, EASY, moves[:count])) as player:
        assert player.press().sees(f"{blue} to go") and player.sees(f"{red} to go")
        assert player.sees(f" by {abs(blue - red)}")
        assert not player.sees("Stalemate")
        assert player.sees("{X}") and player.sees("Hint")


@pytest.mark.parametrize(("still", "shown"), [(19, False), (20, True)])
def test_the_count_down_shows_from_ten(still, shown):
    with Player(flash=mice_men(one_each(3, 12, (0, 0, still, 0), stuck=True))) as player:
        assert player.press().screen == "micemen.play"
        assert player.sees("Stalemate: ") == shown


def test_red_waits_a_beat_shows_its_pole_and_leaves_its_tracks():
    with Player(flash=mice_men(BLUE_STARTS, EASY), keyboard=True) as player:
        player.press().hit("UP")
        while not player.sees("Dozy is thinking"):
            player.wait(10)
        player.wait(250)
        assert len(player.kept.moves) == 1
        poles = set()
        while not player.sees("Your turn"):
            poles |= player.cells_with("chosen", "r")
            player.wait(30)
        assert (player.kept.moves[1] >> 1, 13) in poles
        while after(BLUE_STARTS, player.kept.moves[:-1]).to_go(RED) - player.game.to_go(RED) < 3:
            push_any(player.press())
        tracks = player.cells_with("track", "r")
        assert tracks
        player.wait(3000)
        player.cycle()
        assert player.press().cells_with("track", "r") == tracks


def test_a_accepts_a_hint_and_b_declines_it():
    with Player(flash=mice_men(BLUE_STARTS)) as player:
        assert not player.press("X B").sees("Hint: push")
        move = 2 * player.press("X").cursor + player.sees("Hint: push down")
        assert player.press("A").kept.moves == bytes([move])


@pytest.mark.parametrize("delay", [30, 120, 300])
def test_b_straight_after_a_push_takes_it_back_and_is_no_aid(delay):
    with Player(flash=mice_men(one_each(16, 5), EASY), keyboard=True) as player:
        player.press().hit("UP")
        player.wait(delay)
        player.hit("B")
        assert player.press().kept.moves == b""
        assert player.press("DOWN").saved.shelf(MICE_MEN).counts() == {0: 1}


@pytest.mark.parametrize(
    ("board", "keys", "counter"),
    [(CLASSIC, "", 3), (CLASSIC, "X B", 10), (OPEN, "", 15), (SPRINT, "", 27), (SPRINT, "UP B", 34)],
)
def test_wins_are_counted_by_board_with_aided_ones_apart(board, keys, counter):
    with Player(flash=mice_men(one_each(16, 9, stuck=True), MEDIUM, board=board)) as player:
        player.press(keys).cycle()
        assert player.press("DOWN").sees("(aided)") == bool(keys)
        assert player.saved.shelf(MICE_MEN).counts() == {counter: 1}
        assert player.press("q t DOWN").sees("+ aided") == bool(keys)
        assert player.sees("Sprint") == (board == SPRINT)


@pytest.mark.parametrize(
    ("choice", "level", "same_deal"), [("Rematch", EASY, True), ("Next: Prue", MEDIUM, False)]
)
def test_the_result_leads_to_another_game(choice, level, same_deal):
    with Player(flash=mice_men(one_each(16, 5), EASY, board=SPRINT)) as player:
        options = unpack(player.press("X A").choose(choice).kept.options)
        assert (options.level, options.board, options.deal == 7) == (level, SPRINT, same_deal)
        assert player.kept.start == deal(options.deal, SPRINT)
        assert not player.kept.notes


@pytest.mark.parametrize("level", [CHAMPION, TWO_PLAYERS])
def test_no_next_level_is_offered_where_there_is_none(level):
    with Player(flash=mice_men(one_each(16, 5), level)) as player:
        assert player.press("DOWN").sees("Rematch")
        assert not player.sees("Next")


def test_animation_speed_is_in_the_pause_menu():
    with Player(flash=mice_men(BLUE_STARTS)) as player:
        assert player.press("Y").choose("Animation").sees("Fast")


def rgb(theme, letter):
    return tuple(glass.colours(theme)[letter].to_bytes(3, "big"))


@pytest.mark.parametrize("letter", "2br")
def test_cheese_and_both_sides_change_with_every_theme(letter):
    assert min(dist(rgb(one, letter), rgb(other, letter)) for one, other in combinations(range(5), 2)) > 50


@pytest.mark.parametrize("theme", range(5))
def test_the_sides_differ_in_greyscale(theme):
    blue, red = (sum(map(float.__mul__, (0.299, 0.587, 0.114), rgb(theme, letter))) for letter in "br")
    assert abs(blue - red) > 50
