import pytest

from nibblebox.core.codebreaker.rules import CLASSIC
from tests.firmware.codebreaker import CodebreakerPlayer as Player
from tests.firmware.codebreaker import code, hiding
from tests.firmware.player import CODEBREAKER, SIZES


def dial(player, guess):
    """Enter a guess with up, down and A."""
    for place, colour in enumerate(guess):
        player.press("UP")
        while player.entry[place] != colour:
            player.press("DOWN")
        player.press("A")


def answer(player, secret):
    black, white = CLASSIC.blacks_and_whites(CLASSIC.score(code(secret), code(player.rows[-1])))
    player.press("b" * black + "w" * white + " A" * (4 - black - white) + " y")


@pytest.mark.parametrize("board", ["pico-lcd13", "pico-st7735", "pico-ili9341", "sprig"])
def test_a_whole_game_by_dpad_a_and_b(board):
    with Player(board) as player:
        assert player.press("A").screen == "codebreaker.rules"
        assert player.press("A").sees("Your choice:")
        secret = CLASSIC.spell(player.game.secret)
        for guess in "RRYB", secret:
            dial(player, guess)
            assert player.sees("Correct?")
            assert player.press("A").matches_a_fresh_redraw()
        assert player.sees("Solved in 2!")
        assert player.sees("Play again?")
        assert player.press("B").screen == "codebreaker.surprise"
        assert player.press("LEFT").screen == "launcher"
        assert player.saved.shelf(CODEBREAKER).counts() == {2: 1}


@pytest.mark.parametrize("rows", [8, 10, 12])
def test_a_whole_game_lost_by_keyboard(rows):
    with Player(flash=hiding("MMMM", rows), keyboard=True) as player:
        player.press("RYBG y " * (rows - 1))
        assert player.sees(f"Guess {rows} of {rows}")
        player.press("rybg y")
        assert player.sees("Out of guesses")
        assert player.rows[-1] == "MMMM"
        assert player.press("y").sees("Guess 1 of 10")
        assert player.saved.shelf(CODEBREAKER).counts() == {0: 1}


def test_the_small_screen_shows_all_twelve_rows_and_the_code():
    with Player("pico-st7735", flash=hiding("MMMM", 12), keyboard=True) as player:
        assert player.press("RYBG y " * 12).rows == ["RYBG"] * 12 + ["MMMM"]


def test_the_rules_screen_goes_back_on_esc_and_starts_on_any_other_key():
    with Player() as player:
        assert player.press("c ESC").screen == "launcher"
        assert player.press("c z").screen == "codebreaker.play"


def test_backspace_takes_pegs_away_and_no_keeps_them():
    with Player(flash=hiding("MMMM"), keyboard=True) as player:
        assert player.press("ryb B B").entry == "R..."
        assert player.press("B B B").entry == "...."
        assert player.press("gwmy n").entry == "GWMY"
        assert player.screen == "codebreaker.play"
        assert player.press("B r y").rows == ["GWMR"]


@pytest.mark.parametrize(("key", "left"), [("B", "GWM."), ("n", "GWMY"), ("LEFT", "GWMY"), ("RIGHT", "GWMY")])
@pytest.mark.parametrize("keyboard", [False, True])
def test_backspace_at_correct_takes_the_last_peg(key, left, keyboard):
    with Player(flash=hiding("MMMM"), keyboard=keyboard) as player:
        assert player.press("gwmy").sees("Correct?")
        assert player.press(key).entry == left
        assert player.sees("Your choice:")


def test_a_row_can_start_from_the_previous_guess():
    with Player(flash=hiding("MMMM")) as player:
        assert player.press("gwmb y").sees("Copy")
        assert player.press("A A A A").entry == "GWMB"
        player.press("A").pause().choose("Copy previous guess").press("UP")
        assert player.entry == "WWMB"


def test_esc_keeps_the_game_and_new_game_asks_first():
    with Player(flash=hiding("MMMM")) as player:
        assert player.press("rryb y g ESC").screen == "launcher"
        assert player.press("c").sees("Continue")
        assert player.press("A n").screen == "codebreaker.confirm"
        assert player.press("n").sees("Guess 2 of 10")
        assert player.press("n y").sees("Guess 1 of 10")


def test_hints_solve_a_code_within_five():
    with Player(flash=hiding("WGMR")) as player:
        for _ in range(5):
            if not player.press().game.over:
                player.press("X A")
        assert player.sees("Solved in")


def test_a_peg_chosen_while_a_hint_is_on_its_way_stays():
    with Player(flash=hiding("WGMR")) as player:
        player.press("mmmy y").type("ig")
        player.rest()
        assert player.entry == "G..."


def test_a_press_that_was_on_its_way_does_not_play_a_hint():
    with Player(flash=hiding("WGMR")) as player:
        board = player.press().module("nibblebox.ui.screen").top()
        offer = board._offer
        board._offer = lambda *found: (offer(*found), player.type("y"))
        assert player.press("X").sees("Correct?")
        assert not player.game.guesses


def test_the_count_of_codes_is_optional():
    with Player(flash=hiding("MMMM")) as player:
        assert not player.press("rryb y").sees("81 codes fit")
        assert player.pause().choose("Count codes").press("B").sees("81 codes fit")


def test_a_result_is_not_dismissed_by_presses_already_on_their_way():
    with Player(flash=hiding("RRRR")) as player:
        player.press("A A A A").run("A A A A")
        player.rest()
        assert player.sees("Solved in 1!")


def test_the_console_breaks_the_players_code():
    with Player(flash=hiding("RRRR")) as player:
        player.press("Y o").choose("Code set by").press("n y")
        while not player.sees("Play again?"):
            answer(player, "GMWG")
        assert player.rows[-1] == "GMWG"
        assert player.sees(f"Got it in {len(player.game.guesses)}!")
        assert not player.saved.shelf(CODEBREAKER).counts()


def test_contradictions_are_explained_and_the_wrong_row_is_mended():
    with Player(flash=hiding(None)) as player:
        answer(player.press(), "GMWG")
        answer(player, "WWWW")
        while player.screen == "codebreaker.answer":
            answer(player, "GMWG")
        assert player.sees("A mark is wrong")
        assert player.choose("Find it").press("gmwg y").sees("Row 2 is wrong")
        assert player.sees("Later")
        assert player.press("A").sees("Guess 3 of 10")
        assert player.game.first_wrong_row(code("GMWG")) is None


def test_an_answer_can_be_taken_back_and_an_impossible_one_is_refused():
    with Player(flash=hiding(None)) as player:
        assert player.press("bbbw y").sees("That cannot be")
        assert player.press("A B A y").sees("Guess 2 of 10")
        assert player.press("B y").sees("Guess 1 of 10")


@pytest.mark.parametrize("too_many", [1, 2, 3])
def test_too_many_backspaces_do_not_take_the_row_before(too_many):
    with Player(flash=hiding(None)) as player:
        assert len(player.press("bw-- y bw" + " B" * (2 + too_many) + " A").game.guesses) == 1


@pytest.mark.parametrize("board", SIZES)
def test_dialogs_about_the_marks_leave_the_rows_in_view(board):
    with Player(board, flash=hiding(None, 12, "5x8"), keyboard=True) as player:
        rows = player.press("b---- y bw--- y ww--- y").rows
        assert (player.press("B").screen, player.rows) == ("codebreaker.confirm", rows)
        assert (player.press("n bbbbw y").screen, player.rows) == ("codebreaker.clash", rows)
        assert (player.press("A B B B B B ----- y").screen, player.rows) == ("codebreaker.clash", rows)
        assert (player.press("f mmmmm y").screen, player.rows) == ("codebreaker.mend", rows)


def test_mending_the_last_row_loses_no_other():
    with Player(flash=hiding(None)) as player:
        assert player.press("bbb- y ---- y f rryg y").sees("Row 2 is wrong")
        assert not player.sees("Later")


def test_the_console_has_a_tune_of_its_own_for_cracking_your_code():
    def last_tune(flash, keys):
        with Player(flash=flash) as player:
            before = len(player.press(keys).tones)
            player.press("y").wait(2000)
            return [tone for tone in player.tones[before:] if tone][-5:]

    cracked, won = last_tune(hiding(None), "bbbb"), last_tune(hiding("RRRR"), "rrrr")
    lost = last_tune(hiding("RRRR", 8), "gggg y " * 7 + "gggg")
    assert len(cracked) == 5 and cracked not in (won, lost)
