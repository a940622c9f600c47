import pytest

from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import CRAMPED_KB, ROOMY_KB
from nibblebox.core.micemen.options import CHAMPION, EASY, LADDER, MEDIUM, SPRINT, unpack
from nibblebox.games.micemen import progress
from tests.firmware.mice_men import MiceMenPlayer as Player
from tests.firmware.mice_men import mice_men
from tests.firmware.mice_men_scenes import climbing
from tests.firmware.player import MICE_MEN, SIZES, saves_on
from tests.firmware.positions import BLUE_STARTS, one_each
from tests.firmware.proofreader import Proofreader

ABOUT_TO_WIN = one_each(16, 5)


def test_only_easy_medium_and_hard_are_open_at_first():
    with Player() as player:
        assert player.press("m r 2 A").sees("Beat Dozy first")
        assert [player.press(rung).sees("Play") for rung in "12345678"] == [
            rung in "147" for rung in "12345678"
        ]


def test_a_first_win_is_a_triumph_and_leads_to_the_next_mouse():
    with Player(flash=mice_men(ABOUT_TO_WIN, EASY)) as player:
        assert player.press("DOWN").sees("Dozy is beaten: 1 of 8") and player.matches_a_fresh_redraw()
        assert player.press("A").screen == "micemen.ladder" and player.sees("2. Pip")
        options = unpack(player.press("UP A").kept.options)
        assert (options.level, options.board) == (LADDER[1], SPRINT)


def test_a_second_win_is_not():
    with Player(flash=climbing(mice_men(ABOUT_TO_WIN, EASY))) as player:
        assert player.press("DOWN").sees("You win!") and not player.sees("is beaten")
        assert player.press("l").sees("Won 2, lost 0")


def test_an_aided_win_opens_nothing():
    with Player(flash=mice_men(ABOUT_TO_WIN, EASY)) as player:
        assert player.press("X A l").sees("0 of 8 beaten") and player.sees("(+1 aided)")
        assert not player.press("2").sees("Play")


def test_wins_in_a_releases_statistics_count():
    flash = Flash()
    saves_on(flash).shelf(MICE_MEN).count(12 + 3 * MEDIUM)
    with Player(flash=flash) as player:
        assert player.press("m").sees("next: Latch")
        assert player.press("r").sees("1 of 8 beaten") and player.sees("5. Latch") and player.sees("Play")
        flash = Flash(player.flash.image)
    saves_on(flash).clear_counts()
    with Player(flash=flash) as player:
        assert player.press().sees("1 of 8 beaten")


def test_progress_outlasts_the_statistics():
    with Player(flash=mice_men(ABOUT_TO_WIN, EASY)) as player:
        flash = Flash(player.press("DOWN q").flash.image)
    saves_on(flash).clear_counts()
    with Player(flash=flash) as player:
        assert player.press("m r").sees("1 of 8 beaten")


def test_the_ladder_asks_before_it_replaces_a_game():
    with Player(flash=mice_men(BLUE_STARTS)) as player:
        assert player.press("q m r A").screen == "micemen.confirm"
        assert player.press("A").kept.start == BLUE_STARTS


def test_every_outcome_has_a_counter_of_its_own_and_the_first_three_levels_keep_theirs():
    counters = [
        progress.counter(board, level, end)
        for level in sorted(LADDER)
        for board in range(3)
        for end in range(4)
    ]
    assert sorted(counters) == list(range(96))
    assert counters[:16] == [0, 1, 2, 9, 12, 13, 14, 21, 24, 25, 26, 33, 3, 4, 5, 10]


@pytest.mark.parametrize("heap_kb", [ROOMY_KB, CRAMPED_KB])
def test_the_champion_shows_how_far_she_looks_and_where_and_the_cursor_answers(heap_kb):
    with Player(flash=mice_men(BLUE_STARTS, CHAMPION), keyboard=True, heap_kb=heap_kb) as player:
        before = player.press().cursor
        player.hit("UP")
        player.wait(300)
        while not player.sees("Brie looks 6 ahead"):
            assert len(player.kept.moves) == 1
            player.wait(50)
        player.type("\x1b[D")
        player.wait(20)
        assert player.cursor != before and len(player.cells_with("chosen", "r")) == 1
        assert player.press().sees("Brie pushed") and player.matches_a_fresh_redraw()


@pytest.mark.parametrize("board", SIZES)
def test_each_mouse_is_introduced_in_words_that_fit(board):
    with Player(board) as player:
        reader = Proofreader(player)
        player.press("m r 1 2 3 4 5 6 7 8")
        assert not reader.read()
