"""The faint pegs, holds and notes; the review; and riddles."""

import pytest

from host_sim.saves_report import report
from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import CRAMPED_KB
from nibblebox.shell.storage.contents import NOTES
from tests.codebreaker.plain import fitting
from tests.firmware.codebreaker import CodebreakerPlayer as Player
from tests.firmware.codebreaker import hiding
from tests.firmware.player import CODEBREAKER


def test_the_last_guess_shows_faintly_and_a_repeat_is_warned_of():
    with Player(flash=hiding("MMMM")) as player:
        assert player.press().faint == "...."
        assert player.press("rryb y gwmb y").faint == "GWMB"
        assert (player.press("UP").entry, player.faint) == ("G...", ".WMB")
        assert player.press("A A A A").sees("Same as row 2")
        assert not player.press("B r").sees("Same as row")
        assert player.press("B B B B rryb").sees("Same as row 1")
        assert len(player.press("A").game.guesses) == 3


def test_held_pegs_stay_through_rows_and_a_power_cut():
    with Player(flash=hiding("MMMM")) as player:
        assert player.press("mrmy DOWN A RIGHT RIGHT A B").sees("Correct?")
        assert (player.press("A").entry, player.count_of("lock")) == ("M.M.", 2)
        flash = Flash(player.flash.image)
    with Player(flash=flash) as player:
        assert player.press("mgmw").sees("Correct?")
        assert player.press("B B B").entry == "M.M."
        assert player.press("A A A").rows == ["MRMY", "MRMY"]
        assert player.press("LEFT UP").count_of("lock") == 1
        assert player.press("A bmb y").entry == "..M."


def test_an_empty_hole_holds_its_faint_peg_and_a_hint_lets_go_only_what_it_changes():
    with Player(flash=hiding("MMMM")) as player:
        player.press("rryb y").pause().choose("Hold or cross out")
        assert player.press("A B").entry == "R..."
        assert (player.press("X").entry, player.count_of("lock")) == ("GGWM", 0)
        assert player.press("DOWN A B X").count_of("lock") == 1


def test_a_crossed_out_colour_is_skipped_and_saved_and_a_new_game_has_none():
    with Player(flash=hiding("MMMM")) as player:
        player.press().pause().choose("Hold or cross out").press("UP A RIGHT RIGHT A B")
        flash = Flash(player.flash.image)
    with Player(flash=flash) as player:
        assert player.press().count_of("crossed") == 2
        assert [player.press(key).entry[0] for key in ("UP", "UP", "DOWN", "DOWN", "r")] == list("YGYMR")
        assert player.press("x ygwm B UP UP").entry == "RM.."  # The last colour cannot be crossed out.
        assert player.press("x r B").count_of("crossed") == 4
        assert player.press("n y").count_of("crossed") == 0


@pytest.mark.parametrize("held", ["A", "RIGHT RIGHT A", "LEFT A", "A RIGHT A RIGHT A RIGHT A"])
def test_a_guess_is_what_was_typed_whatever_is_held(held):
    with Player(flash=hiding("MMMM")) as player:
        assert player.press(f"rrbb DOWN {held} B y gbmy").sees("Correct?")
        assert (player.entry, player.rows) == ("GBMY", ["RRBB"])


def test_a_turned_peg_never_lands_on_a_crossed_out_faint_one():
    with Player(flash=hiding("MMMM")) as player:
        assert player.press("rryb y x ry B UP RIGHT DOWN").entry == "BM.."


def test_notes_that_make_no_sense_are_passed_over():
    with Player(flash=hiding("MMMM")) as player:
        flash = Flash(player.flash.image)
    type(player.saved)(flash, list).shelf(CODEBREAKER).change(NOTES, b"\xff\xc0\x09\xff\x02")
    with Player(flash=flash) as player:
        assert (player.press().entry, player.count_of("crossed")) == ("..Y.", 0)


def test_a_hint_is_remembered_across_a_power_cut_and_counted_apart():
    with Player(flash=hiding("MMMM")) as player:
        flash = Flash(player.press("X").flash.image)
    with Player(flash=flash) as player:
        assert player.press("B B B B mmmm y").saved.shelf(CODEBREAKER).counts() == {13: 1}
        assert player.press("ESC t").sees("and 1 with hints")


def test_pegs_outlast_a_visit_to_help_and_a_hint_outlasts_the_menu():
    with Player(flash=hiding("MMMM")) as player:
        assert player.press("gw h B b").entry == "GWB."
        player.press("r y").type("i\t")
        assert player.press().screen == "codebreaker.pause"
        assert player.press("B").sees("Try this")
    with Player(flash=hiding(None)) as player:
        assert player.press("b Y o B B w").entry == "xo.."


def test_the_review_tells_of_each_row():
    with Player(flash=hiding("GMBG")) as player:
        player.press("rryb y bgww y rbmg y wwww y gmbg y DOWN")
        assert player.screen == "codebreaker.review"
        rows = ["RRYB:01", "BGWW:02", "RBMG:12"]
        for words in "1296 codes", "been the code", "Ruled out by", "row 1":
            assert player.sees(words)
        for played in 1, 2, 3:
            assert player.sees(f"{len(fitting(rows[:played]))} codes left")
        assert player.rows[:4] == ["RRYB", "RRYB", "BGWW", "YGGW"]
        assert player.press("DOWN").sees("Cracked it!")
        assert player.press("B").sees("Play again?")
        assert player.pause().choose("Review").press("B").screen == "codebreaker.pause"
        assert player.saved.shelf(CODEBREAKER).counts() == {5: 1}


def test_riddles_are_offered_from_the_rules_and_keep_a_streak():
    with Player() as player:
        assert player.press("c RIGHT A").sees("Easy #1")
        assert player.press("ygb y").sees("Solved!")
        assert player.press("A rrr y").sees("Best streak 2")
        flash = Flash(player.flash.image)
    with Player(flash=flash) as player:
        assert player.press("B").sees("Riddle 3. Streak 2, best 2")
        assert player.press("A ggg y").sees("Not that one")
        assert player.rows[-1] == "BYR"
        assert player.press("B").sees("Riddle 4. Streak 0, best 2")
        assert player.press("n e 1 A ygb y B").sees("Riddle 4. Streak 0, best 2")
        assert player.press("B").screen == "codebreaker.rules"
        assert "Easy: Streak 0, Best 2" in "\n".join(report(player.flash.image))


def test_a_riddle_counts_once_however_often_it_is_opened():
    with Player() as player:
        assert player.press("c RIGHT n e 2 A rrr y").sees("Streak 1")
        assert player.press("B n e 2 A").sees("For practice")
        assert player.press("rrr y B A ygb y B").sees("Riddle 3. Streak 2, best 2")


def test_a_double_tap_does_not_skip_a_riddles_answer():
    with Player() as player:
        player.press("c RIGHT A rrr").run("A wait:150 A")
        assert player.press().sees("Not that one")


def test_the_review_of_a_lost_game_ends_with_the_code():
    with Player(flash=hiding("GMB", 8, "3x6")) as player:
        assert player.press("rrr y " * 8 + "v DOWN DOWN").rows[-1] == "GMB"


def test_a_wrong_answer_shows_the_row_that_rules_it_out():
    with Player(flash=hiding("MMMM")) as player:
        player.press("rryb y Y o r n e 17 A")
        assert player.rows == ["YRG", "BBB", "BBR"]
        assert player.press("yyy y").sees("Row 3 rules it")
        assert player.rows[3] == "BBR"
        assert player.press("B B").rows == ["RRYB"]


def test_on_a_cramped_heap_keys_do_not_lose_a_count_nor_a_hint():
    with Player(flash=hiding("OTMBO", 12, "5x8", counting=1), heap_kb=CRAMPED_KB) as player:
        player.press("rrybg").run("type:y wait:20 type:o wait:20 type:t")
        assert player.press().sees(f"{len(fitting(['RRYBG:10'], '5x8'))} codes fit")
        assert player.entry == "OT..."
        player.run("type:i wait:20 type:s")
        assert player.press().sees("Try this")
        player.press("y").run("type:i wait:20 type:gs")
        assert (player.press().entry, player.matches_a_fresh_redraw()) == ("G....", True)
