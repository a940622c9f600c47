"""Mice Men's screens, and how to get to each: the flash to start from, and the keys to press."""

from functools import cache

from host_sim.virtual.flash import Flash
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import EASY, LADDER, MEDIUM, SPRINT, TWO_PLAYERS
from nibblebox.core.micemen.rules import BLUE, RED
from nibblebox.games.micemen import progress
from tests.firmware.mice_men import mice_men
from tests.firmware.player import MICE_MEN, saves_on
from tests.firmware.positions import BLUE_STARTS, after, long_game, one_each, won_sprint


def mid_game(**others):
    """Blue's turn, with a pole locked, mice home and Red's tracks showing."""
    start, moves = _as_far_as_mid_game()
    return mice_men(start, MEDIUM, moves, **others)


@cache
def _as_far_as_mid_game():
    start, moves = long_game(200)
    for count in range(200):
        game = after(start, moves[:count])
        red_ran = count and game.to_go(1) < after(start, moves[: count - 1]).to_go(1) - 2
        if game.side == 0 and game.home(0) and red_ran and game.open_columns() != game.held_columns(0):
            return start, moves[:count]
    raise AssertionError("no such turn")


def finished(level=EASY):
    """A short game, played at random and won by Blue."""
    start, moves = won_sprint()
    return mice_men(start, level, moves, SPRINT)


def some_solved():
    flash, block = Flash(), b"\x08"
    for number in [*range(1, 27), 28, 31, 32, 40]:
        block = progress.with_puzzle(block, number)
    saves_on(flash).shelf(MICE_MEN).set_block(block)
    return flash


def climbing(flash=None, rungs=3):
    """A win against each of the first rungs, and two losses to the next."""
    flash = flash or Flash()
    shelf = saves_on(flash).shelf(MICE_MEN)
    kept = shelf.kept()
    for level, outcome in [(level, BLUE) for level in LADDER[:rungs]] + [(LADDER[rungs], RED)] * 2:
        shelf.keep(0, None)
        shelf.count(progress.counter(SPRINT, level, outcome))
    if kept:
        shelf.keep(0, kept)
    return flash


SCENES = {
    "micemen-first-visit": (Flash, "m"),
    "micemen-opening": (mid_game, "q m RIGHT"),
    "micemen-lesson": (Flash, "m s"),
    "micemen-lessons": (Flash, "m s UP Y DOWN DOWN"),
    "micemen-lesson-right": (Flash, "m s Y DOWN DOWN DOWN A RIGHT UP"),
    "micemen-lesson-wrong": (Flash, "m s Y UP UP UP UP A UP"),
    "micemen-lesson-lock": (Flash, "m s Y UP UP UP A"),
    "micemen-lesson-ending": (Flash, "m s Y UP UP A"),
    "micemen-ready": (Flash, "m s Y UP A DOWN A"),
    "micemen-ladder": (climbing, "m r"),
    "micemen-ladder-locked": (climbing, "m r 8"),
    "micemen-triumph": (finished, ""),
    "micemen-puzzles": (some_solved, "m p"),
    "micemen-puzzle": (some_solved, "m p A"),
    "micemen-puzzle-refuted": (some_solved, "m p A UP"),
    "micemen-puzzle-solved": (Flash, "m p A X A"),
    "micemen-win": (finished, "B A"),
    "micemen-two-players": (lambda: finished(TWO_PLAYERS), ""),
    "micemen-loss": (lambda: mice_men(one_each(3, 12, (0, 0, 39, 0)), MEDIUM), "UP"),
    "micemen-review": (finished, "v"),
    "micemen-replay": (finished, "v A"),
    "micemen-better": (finished, "v A A"),
    "micemen-hint": (mid_game, "X"),
    "micemen-deal": (Flash, "m d 1992 LEFT"),
    "micemen-start": (lambda: mice_men(BLUE_STARTS), ""),
    "micemen-play": (mid_game, "LEFT"),
    "micemen-preview": (lambda: mid_game(preview=1), "LEFT DOWN"),
    "micemen-warning": (lambda: mice_men(one_each(3, 12, (0, 0, 0, 6))), ""),
    "micemen-result": (lambda: mice_men(one_each(3, 12, (0, 0, 39, 0))), "UP"),
    "micemen-pause": (mid_game, "Y"),
    "micemen-confirm": (lambda: mice_men(deal(1)), "n"),
    "micemen-slots": (mid_game, "v 1 UP v 3 l"),
    **{f"micemen-help-{page + 1}": (mid_game, "h" + " A" * page) for page in range(3)},
    **{f"micemen-theme-{n}": (lambda n=n: mid_game(theme=n), "") for n in range(1, 5)},
}

# From a scene, the keys, and the most that they may send to a 240x240 panel: bytes, then blits.
TRAFFIC = {
    "moving in a menu": ("micemen-pause", "DOWN", 17_500, 12),
    "opening the pause menu": ("micemen-play", "Y", 230_000, 105),
    "going back to the board": ("micemen-pause", "B", 170_000, 84),
    "choosing a pole": ("micemen-play", "RIGHT", 8_800, 4),
    "a push that frees no mouse": ("micemen-warning", "UP", 69_000, 43),
    "previewing a push": ("micemen-preview", "UP", 26_000, 12),
    # The tracks and arrows of the turn before come back, so 12 columns of 3,744 bytes change; and the race.
    # Each column that two pushes changed, those of the earlier push's tracks, and the race above the board.
    "undoing a turn": ("micemen-play", "B", 63_000, 40),
    "a key that means nothing": ("micemen-play", "z", 0, 0),
}

# What random presses must reach, and the moods that help them there: some keys, and for how many presses.
_GAME = ["opening", "deal", "play", "pause", "confirm", "save", "load", "help", "result"]
_STUDY = ["lesson", "lessons", "ready", "ladder", "puzzles", "puzzle", "review", "replay"]
SCREENS = {f"micemen.{name}" for name in _GAME + _STUDY}
MOODS = [(["UP", "DOWN", "LEFT", "LEFT", "RIGHT"], 400), (["v", "A", "p", "DOWN"], 12)]
