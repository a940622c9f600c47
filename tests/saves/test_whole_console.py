"""Damaged flash, other programs' data and failed writes, met by the whole firmware."""

import random

import pytest

from host_sim.virtual.flash import SIZE, Flash, PowerCut
from nibblebox.core.micemen.options import EASY
from nibblebox.core.micemen.rules import BLUE
from nibblebox.shell.storage.contents import MOVE, NOTES, Kept
from nibblebox.shell.storage.saves import CONSOLE
from tests.firmware.mice_men import mice_men
from tests.firmware.player import CODEBREAKER, MICE_MEN, saves_on
from tests.firmware.positions import BLUE_STARTS, after, one_each
from tests.saves.console import Console
from tests.saves.store import harm
from tests.saves.store.model import used
from tests.saves.test_format_1 import IMAGE as FORMAT_1
from tests.saves.test_format_2 import IMAGE as FORMAT_2

NEWER = b"NIBL\x03\xfc" + FORMAT_2[6:]


def look_everywhere(console, dice):
    """Opens both games, the slots, the saves and the statistics, and plays a little."""
    for keys in "sv", "t", ["c", "A"], "mc", f"ml{dice.randint(1, 3)}y":
        console.to_launcher()
        for key in keys:
            if console.press(key).dismiss_notices().screen == "refused":
                console.choose("New game").press("y")
    if console.screen == "micemen.play":
        console.push_by_chance(dice)
        console.press("B")
    assert not console.crashed, console.console


@pytest.mark.parametrize("image", [FORMAT_1, FORMAT_2], ids=["conversion", "format 2"])
def test_with_no_spare_a_cut_during_the_erase_leaves_a_console_that_works(image):
    flash = Flash(image, spare=())
    shelf = saves_on(flash).shelf(CODEBREAKER)
    while not flash.erases:
        image = flash.image
        shelf.set(9, shelf.setting(9) ^ 1)
    for done in [*range(1, SIZE, 900), *range(SIZE, SIZE + used(flash.image), 130)]:
        torn = Flash(image)
        torn.cut_after(done)
        with pytest.raises(PowerCut):
            torn[:SIZE] = flash.image
        with Console(torn) as console:
            look_everywhere(console, random.Random(done))


@pytest.mark.parametrize("image", [FORMAT_1, FORMAT_2], ids=["format 1", "format 2"])
def test_damaged_images_never_crash_hang_or_play_an_illegal_game(image):
    for number in range(harm.how_many(24)):
        dice = random.Random(number)
        with Console(Flash(harm.KINDS[number % len(harm.KINDS)](image, dice))) as console:
            look_everywhere(console, dice)
            assert console.saved.trouble is None, number
            # Each is a replay through the rules, which raise at anything illegal.
            assert not console.saved.shelf(CODEBREAKER).kept() or console.code, number
            assert not console.kept or console.game, number


@pytest.mark.parametrize("image", [FORMAT_1, FORMAT_2], ids=["format 1", "format 2"])
def test_damage_is_shown_over_the_resumed_game_until_the_first_change(image):
    with Console(Flash(b"\0" + image[1:])) as console:
        console.press().cycle()
        assert (console.press().sees("Damaged"), console.flash.steps) == (True, 0)
        console.press("A s").cycle()
        assert console.press().screen == "micemen.play"


def with_an_impossible_move():
    flash = Flash(FORMAT_2)
    shelf = saves_on(flash).shelf(MICE_MEN)
    start, sound = shelf.kept().start, bytes(shelf.kept().moves)
    shelf.change(MOVE, b"\x77")
    shelf.change(MOVE, sound[-2:-1])
    return flash, start, sound


def test_a_save_with_an_impossible_move_waits_until_the_player_agrees():
    flash, start, sound = with_an_impossible_move()
    whole = bytes(saves_on(flash).shelf(MICE_MEN).kept().moves)
    with Console(flash) as console:
        assert console.press().screen == "refused"
        console.choose("Keep what replays").press("n").cycle()
        assert (console.press("m").screen, console.kept.moves) == ("refused", whole)
        assert console.choose("Keep what replays").press("y").kept.moves == sound
        assert console.press("c").shows(after(start, sound))
        assert not console.crashed


@pytest.mark.parametrize("answer", "ny")
def test_a_newer_format_is_replaced_only_on_yes(answer):
    with Console(Flash(NEWER)) as console:
        assert console.press().screen == "newer"
        console.press(answer + " c A").guess_by_chance(random.Random(0))
        assert console.screen == "codebreaker.play"
        if answer == "n":
            assert console.flash.image == NEWER
        else:
            assert len(console.code.guesses) == 1


@pytest.mark.parametrize(
    "image", [random.Random(0).randbytes(SIZE), bytes(SIZE), b"count=7".ljust(SIZE, b"\xff")]
)
def test_another_programs_data_is_erased_only_on_yes(image):
    with Console(Flash(image)) as console:
        assert console.press().screen == "foreign"
        console.press("n c A").guess_by_chance(random.Random(0))
        console.to_launcher().cycle()
        assert (console.press().screen, console.flash.image) == ("foreign", image)
        console.press("y c A").guess_by_chance(random.Random(0))
        assert len(console.code.guesses) == 1


def test_a_failed_write_is_shown_once_and_play_goes_on():
    with Console(mice_men(BLUE_STARTS)) as console:
        console.press().flash.failing = True
        assert console.press("UP").sees("Could not save")
        assert console.press("A UP").screen == "micemen.play"
        console.flash.failing = False
        console.press("UP")
        assert len(console.kept.moves) == 3
        assert console.shows(console.game)


def fail(flash):
    flash.failing = True


def fill(flash):
    saves = saves_on(flash)
    assert saves.shelf("hoarder").keep(1, Kept(b"", b"", bytes(saves.capacity - saves.used() - 50)))


@pytest.mark.parametrize(
    ("spoil", "words"), [(fail, "Could not save"), (fill, "No room to save"), (fill, "hoarder")]
)
def test_a_slot_that_was_not_written_is_never_said_to_be_saved(spoil, words):
    flash = mice_men(BLUE_STARTS)
    spoil(flash)
    with Console(flash) as console:
        assert console.press("v1").sees(words)
        assert not console.sees("Saved in slot")
        assert not console.press("A").sees("Saved in slot")
        assert console.saved.shelf(MICE_MEN).kept(1) is None


def test_a_slot_said_not_to_be_saved_stays_so():
    with Console(mice_men(BLUE_STARTS)) as console:
        console.press().flash.failing = True
        console.press("v1").dismiss_notices().flash.failing = False
        console.press("UP")
        assert (len(console.kept.moves), console.saved.shelf(MICE_MEN).kept(1)) == (1, None)


def test_a_game_saved_just_before_its_win_is_counted_once():
    with Console(mice_men(one_each(16, 5), EASY)) as console:
        console.press("v1")
        for _ in range(2):
            console.press("DOWN").idle(1500)
            assert (console.screen, console.game.winner) == ("micemen.result", BLUE)
            console.press("q").cycle()
            console.to_launcher().press("ml1")
        assert console.saved.shelf(MICE_MEN).counts() == {0: 1}


@pytest.mark.parametrize(
    ("failures", "restarts", "screen"),
    [(1, False, "micemen.play"), (2, True, "micemen.play"), (99, False, "notice")],
)
def test_an_erase_that_lacks_memory_gets_the_art_and_then_the_whole_game(failures, restarts, screen):
    flash = mice_men(BLUE_STARTS)
    shelf = saves_on(flash).shelf(MICE_MEN)
    while SIZE - used(flash.image) >= 5:
        shelf.change(NOTES, b"")
    with Console(flash) as console:
        memory, attempts = console.press().module("nibblebox.hal.memory"), []
        find = memory.find

        def short_of_memory(path):
            attempts.extend([path] * path.endswith(".mend"))
            if path.endswith(".mend") and len(attempts) <= failures:
                raise MemoryError
            return find(path)

        memory.find = short_of_memory
        assert console.press("s").screen == screen
        assert (console.module("nibblebox.hal.memory") is not memory) == restarts
        assert console.saved.shelf(CONSOLE).setting(0) == (screen != "notice")
        assert console.dismiss_notices().shows(console.game)
