import pytest

from host_sim import firmware
from nibblebox.core.micemen.options import EASY, SPRINT, unpack
from nibblebox.core.micemen.rules import BLUE, RED
from nibblebox.games.micemen import progress
from nibblebox.games.micemen.lesson_file import set_out
from nibblebox.games.micemen.tiny import TinyGame
from tests.firmware import glass
from tests.firmware.mice_men import mice_men
from tests.firmware.player import MICE_MEN, Player
from tests.firmware.positions import BLUE_STARTS, open_moves
from tests.firmware.scenes import on_drive

FILE = "lib/nibblebox/games/micemen/lessons.txt"
TEXT = (firmware.PACKAGE.parents[1] / FILE).read_text()

# A title, the keys of a wrong try, and those of the right one.
LESSONS = [
    ("Pushing", "DOWN", "UP"),
    ("Falling", "UP", "DOWN"),
    ("Wrapping", "UP", "DOWN"),
    ("Running home", "DOWN", "RIGHT UP"),
    ("Red runs too", "UP", "DOWN"),
    ("Locks", "RIGHT DOWN", "RIGHT UP"),
    ("Stalemate", "UP", "DOWN"),
    ("Last mice", "UP", "DOWN"),
]


def written():
    for paragraph in TEXT.split("\n\n")[1:]:
        lines = paragraph.splitlines()[1:]
        words = dict(line.split(": ", 1) for line in lines if line[0] != "|")
        yield [line[1:] for line in lines if line[0] == "|"], words


@pytest.mark.parametrize("board", ["pico-lcd13", "diy", "pi-bonnet"])
def test_a_newcomer_plays_every_lesson_by_buttons_and_is_offered_a_game(board):
    with Player(board) as player:
        assert player.press("DOWN A").is_on("Lessons") and player.sees("Start here")
        player.press("A")
        for (title, wrong, right), (_, words) in zip(LESSONS, written(), strict=True):
            before = player.glass()
            assert player.sees(title) and player.sees(words["task"].split()[-1])
            assert player.press(wrong).sees("Not quite") and player.sees(words["wrong"].split()[-1])
            assert player.press("A").glass() == before
            assert player.press(right).sees("Well done!") and player.sees(words["right"].split()[-1])
            assert player.matches_a_fresh_redraw()
            player.press("A")
        assert player.choose("Play Dozy on Sprint").screen == "micemen.play"
        options = unpack(player.saved.shelf(MICE_MEN).kept().options)
        assert (options.level, options.board) == (EASY, SPRINT)
        assert player.press("q m r").sees("Sprint")


@pytest.mark.parametrize(("rows", "words"), list(written()))
def test_the_answer_is_the_one_best_push(rows, words):
    board, pushes = set_out(rows, words["pushes"], words.get("ending", ""))

    def lead_after(move):
        game = TinyGame(*board)
        for side, earlier in pushes[:-1]:
            game.side = side
            game.play(earlier)
        if move in open_moves(game):
            game.play(move)
            return game.to_go(RED) - game.to_go(BLUE)
        return -999

    leads = [lead_after(move) for move in range(38)]
    assert leads.pop(pushes[-1][1]) > max(leads)


def test_a_short_column_wraps_at_its_own_ends():
    game = TinyGame(*set_out(["##", ".#", "b#"], "b1u", "")[0])
    game.play(2 * 17)
    assert (game.cheese[17], game.mice[BLUE][17]) == (0b100 << 10, 0b010 << 10)


@pytest.mark.parametrize(("board", "cell"), [("pico-lcd13", 24), ("diy", 24), ("pico-st7735", 12)])
def test_a_lessons_board_is_drawn_large(board, cell):
    with Player(board) as player:
        stripe = player.press("m s").pixels == glass.colours()["r"]
        assert stripe.sum(axis=0).max() == 5 * cell


def test_only_a_solved_lesson_counts_and_any_can_be_taken_again():
    with Player() as player:
        player.press("m s").wait(600)
        assert player.press("A").sees("2. Falling")
        assert player.press("DOWN B").sees("1 of 8 done")
        assert player.press("s").sees("1. Pushing")
        assert player.press("Y DOWN A DOWN").sees("Well done!")
        assert player.press("Y").sees("1 of 8 done")


def test_a_double_tap_on_next_skips_nothing():
    with Player() as player:
        player.press("m s UP").run("A wait:150 A")
        assert player.press().sees("2. Falling")


def test_a_releases_count_of_lessons_still_holds():
    assert progress.lessons(b"\x03\xff") == [True] * 3 + [False] * 5
    block = progress.with_lesson(b"\x03\xff", 4, 8)
    assert progress.lessons(block) == [True] * 3 + [False, True] + [False] * 3
    assert progress.puzzles_solved(block) == 8


@pytest.mark.parametrize("keys", ["", "UP", "DOWN", "Y UP UP UP A", "Y UP UP UP A RIGHT UP"])
def test_a_lesson_comes_back_as_it_was(keys):
    with Player() as player:
        before = player.press("m s " + keys).glass()
        player.cycle()
        assert player.press().glass() == before


def test_lessons_go_on_where_they_stopped_and_leave_the_game_alone():
    with Player(flash=mice_men(BLUE_STARTS)) as player:
        player.press("q m s UP A DOWN B").cycle()
        assert player.press("ESC m").sees("2 of 8 done")
        assert player.press("s").sees("3. Wrapping")
        assert player.press("Y UP UP UP A DOWN A").is_on("Not now") and player.sees("thrown")
        assert player.press("A").saved.shelf(MICE_MEN).kept().start == BLUE_STARTS


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("|.b#####", "|.b####"),
        ("|.b#####", "|.bx####"),
        ("|.b#####", "|b.#####"),
        ("b2u", "b9u"),
        ("b2u", "up"),
        (TEXT, ""),
    ],
    ids=["ragged", "letter", "unsettled", "column", "push", "empty"],
)
def test_a_damaged_lesson_is_named_and_can_be_left(old, new, tmp_path):
    with Player(overlay=on_drive(tmp_path, {FILE: TEXT.replace(old, new, 1)})) as player:
        assert player.press("m s").sees("lessons.txt")
        assert player.press("A").sees("damaged")
        assert player.press("B").screen == "micemen.opening"


def test_lessons_as_an_editor_may_save_them(tmp_path):
    text = "\ufeff" + TEXT.replace("\n|", "\n\n|", 2).replace("\n", " \r\n")
    with Player(overlay=on_drive(tmp_path, {FILE: text})) as player:
        assert player.press("m s UP").sees("Well done!")
