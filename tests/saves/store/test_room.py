"""What changes cost, when the flash is erased, and what happens when the saves are full."""

import itertools
import random

import pytest

from host_sim.virtual.flash import SIZE
from nibblebox.shell.storage.contents import MOVE, Kept
from nibblebox.shell.storage.saves import CONSOLE, NO_ROOM
from tests.saves.store.model import (
    MICE_MEN,
    SNAKE,
    TIDY,
    codebreaker,
    contents,
    evening,
    game,
    mice_men,
    perform,
    played,
    position,
    reboot,
    used,
)


@pytest.mark.parametrize(
    ("step", "cost"),
    [
        ((SNAKE, "append", b"1"), 4),
        ((SNAKE, "append", b"123"), 8),
        ((SNAKE, "set", 0, 1), 7),
        ((SNAKE, "set", 0, 0), 0),
        ((SNAKE, "copy", 0, 0), 0),
        ((SNAKE, "count", 200), 6),
        ((SNAKE, "set_block", bytes(256)), 0),
        ((SNAKE, "set_block", b"\1" + bytes(254) + b"\1"), 13),
        ((SNAKE, "set_block", b"\1" * 256), 261),
    ],
)
def test_what_a_change_costs(step, cost):
    flash, saves = played([(SNAKE, "keep", 0, game()), (SNAKE, "set_block", bytes(256))])
    before = flash.steps
    assert perform(saves, step)
    assert flash.steps - before == cost


@pytest.mark.parametrize(
    ("full_slots", "pushes", "games_an_erase"),
    [(0, 100, 6), (1, 100, 5), (2, 100, 5), (3, 100, 5), (0, 230, 3)],
)
def test_erases_are_seldom_and_between_games(full_slots, pushes, games_an_erase):
    dice = random.Random(2)
    slots = [(MICE_MEN, "keep", slot + 1, position(dice, 240)) for slot in range(full_slots)]
    flash, saves = played([*codebreaker(dice), *slots, *((CONSOLE, "set", index, 1) for index in range(7))])
    erased_before = []
    for number in range(60):
        for step in mice_men(dice, pushes):
            erases = flash.erases
            perform(saves, step)
            if flash.erases > erases:
                assert step == TIDY
                assert used(flash.image) == saves.used()
                erased_before.append(number)
    assert min(b - a for a, b in itertools.pairwise(erased_before)) == games_an_erase


def test_without_tidying_the_erase_waits_until_a_write_does_not_fit():
    flash, saves = played([(MICE_MEN, "keep", 0, game())])
    shelf = saves.shelf(MICE_MEN)
    while used(flash.image) + 4 <= SIZE:
        shelf.change(MOVE, b"\1")
    assert flash.erases == 0
    assert shelf.change(MOVE, b"\2")
    assert flash.erases == 1
    assert reboot(flash).shelf(MICE_MEN).kept().moves[-2:] == b"\1\2"


def filled():
    """Big games are saved to slots until one is refused."""
    flash, saves = played([*evening(3, (20,)), ("hoarder", "set_block", bytes(512))])
    for name, slot in itertools.product(["hoarder", *"abcdef"], (1, 2, 3)):
        if not saves.shelf(name).keep(slot, Kept(b"", bytes(70), bytes(200))):
            break
    saves.trouble = None
    return flash, saves


@pytest.mark.parametrize(
    "step", [("new", "keep", 1, game(moves=bytes(300))), ("new", "set_block", bytes(300))]
)
def test_a_slot_or_block_that_would_not_fit_is_refused_until_something_is_deleted(step):
    flash, saves = filled()
    image, before = flash.image, contents(saves)
    assert saves.capacity - 300 < saves.used() <= saves.capacity
    assert perform(saves, step) is False
    assert (flash.image, contents(saves), saves.saved) == (image, before, True)
    assert saves.trouble == NO_ROOM
    assert saves.delete("hoarder")
    assert perform(saves, step)
    assert contents(reboot(flash)) == contents(saves)


def test_full_saves_still_take_whole_games_and_lose_nothing_of_the_others():
    flash, saves = filled()
    others = {key: value for key, value in contents(saves).items() if key[1] not in (MICE_MEN, CONSOLE)}
    for step in mice_men(random.Random(0), 400):
        assert perform(saves, step)
    assert flash.erases
    assert contents(reboot(flash)).items() >= others.items()


def test_a_game_that_outgrows_the_flash_plays_on_and_never_costs_an_erase_that_would_drop_anything():
    flash, saves = filled()
    shelf = saves.shelf("endless")
    shelf.keep(0, Kept(b"", b""))
    while shelf.change(MOVE, b"1234"):
        saved = contents(saves)
    assert saves.trouble == NO_ROOM
    image, saves.trouble = flash.image, None
    assert not shelf.change(MOVE, b"more")
    assert (flash.image, saves.trouble) == (image, None)
    assert contents(reboot(flash)) == saved
    assert saves.delete("hoarder")
    assert reboot(flash).shelf("endless").kept().moves.endswith(b"more")


def test_games_may_come_and_go_for_ever_and_63_have_data_at_once():
    flash, saves = played([(f"g{number}", "count", 1) for number in range(62)])
    for number in range(5):
        assert saves.shelf(f"passing {number}").count(1)
        assert saves.delete(f"passing {number}")
    assert saves.shelf("last").count(1)
    assert not saves.shelf("one more").count(1)
    assert saves.trouble == NO_ROOM
    assert len(reboot(flash).names()) == 63
