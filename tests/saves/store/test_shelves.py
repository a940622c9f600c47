import random

import pytest

from host_sim.virtual.flash import BLANK, SIZE, Flash
from nibblebox.shell.storage.contents import MOVE, NOTES, Kept
from nibblebox.shell.storage.journal import NEWER
from nibblebox.shell.storage.saves import ASIDE, CONSOLE, Saves
from tests.saves.store.model import (
    MICE_MEN,
    SNAKE,
    Model,
    contents,
    evening,
    game,
    perform,
    played,
    reboot,
    start,
)


def test_blank_flash_is_empty_and_no_trouble_and_asking_writes_nothing():
    flash = Flash()
    saves = Saves(flash, numbering=None)
    saves.tidy()
    shelf = saves.shelf(SNAKE)
    shelf.set(3, 0)
    assert (shelf.kept(), shelf.counts(), shelf.block(), shelf.size()) == (None, {}, b"", 0)
    assert (saves.names(), saves.trouble, saves.saved, flash.image) == ([], None, True, BLANK)


def test_every_change_is_kept_at_once():
    flash, model = Flash(), Model()
    saves = start(flash)
    for step in [*evening(1, (100, 700, 30)), (None, "clear_counts"), (MICE_MEN, "keep", 0, None)]:
        assert perform(saves, step)
        model.perform(step)
        assert contents(saves) == model.contents
        copy = Flash(flash.image)
        after = Saves(copy, list)
        assert contents(after) == model.contents
        assert (saves.trouble, after.trouble, copy.steps) == (None, None, 0)
    assert flash.erases


def test_the_shelf_alone_changes_the_game_in_progress_and_a_slot_is_a_copy():
    shelf, given = start(Flash()).shelf(MICE_MEN), Kept(b"o", b"s")
    shelf.keep(0, given)
    kept = shelf.kept()
    shelf.change(MOVE, b"a")
    shelf.keep(1, kept)
    shelf.change(MOVE, b"b")
    shelf.change(NOTES, b"held")
    assert (kept.moves, kept.notes, given.moves) == (b"ab", b"held", b"")
    assert (shelf.kept(1).moves, shelf.kept(1).notes) == (b"a", b"")


def test_a_folder_renamed_only_by_case_is_the_same_game():
    flash, _ = played([("Chase", "count", 1), ("chase", "count", 1), ("CHASE", "count", 1)])
    assert contents(reboot(flash)) == {("count", "Chase", 1): 3}


def test_a_games_second_shelf_is_counted_and_deleted_with_its_first():
    flash, saves = played([(SNAKE + ASIDE, "keep", 0, game(moves=bytes(100))), (SNAKE, "count", 1)])
    assert (saves.names(), saves.shelf(SNAKE).size()) == ([SNAKE], saves.used() - start(Flash()).used())
    assert saves.delete(SNAKE)
    assert reboot(flash).names() == []


def test_a_win_is_counted_for_every_copy_of_that_game_and_for_no_rematch():
    deal = MICE_MEN, "keep", 0, game(b"deal", b"start")
    flash, _ = played(
        [
            deal,
            (MICE_MEN, "copy", 0, 1),
            deal,
            (MICE_MEN, "copy", 0, 2),
            (MICE_MEN, "rebase", b"later", 0),
            (MICE_MEN, "copy", 0, 3),
            deal,
            (MICE_MEN, "copy", 3, 0),
        ]
    )
    flash, saves = played([(MICE_MEN, "count", 0)], flash.image)
    for each in saves, reboot(flash):
        assert [each.shelf(MICE_MEN).kept(slot).counted for slot in range(4)] == [True, False, True, True]


def test_the_last_game_played_is_remembered_off_the_screen():
    flash, _ = played([(None, "set_on_screen", SNAKE), (None, "set_on_screen", "")])
    after = reboot(flash)
    assert (after.on_screen, after.last_played, after.names()) == ("", SNAKE, [])


def test_deleting_one_game_leaves_the_others():
    flash, saves = played([*evening(2, (30,)), (CONSOLE, "set", 0, 1)])
    others = {key: value for key, value in contents(saves).items() if key[1] != MICE_MEN}
    used, size = saves.used(), saves.shelf(MICE_MEN).size()
    assert saves.delete(MICE_MEN)
    assert contents(reboot(flash)) == others
    assert saves.used() == used - size


def test_the_largest_of_everything_is_kept():
    name, kept = "é" * 12, game(b"o" * 32, b"s" * 255, b"m" * 900, True, b"n" * 16)
    flash, _ = played([(name, "keep", 3, kept), (name, "set_block", b"\xff" * 512), (name, "count", 255)])
    assert contents(reboot(flash)) == {
        ("game", name, 3): kept,
        ("block", name): b"\xff" * 512,
        ("count", name, 255): 1,
    }


@pytest.mark.parametrize(
    "change",
    [
        ("keep", 4, game()),
        ("keep", -1, game()),
        ("keep", 0, game(options=bytes(33))),
        ("keep", 0, game(start=bytes(256))),
        ("keep", 0, game(notes=bytes(17))),
        ("set", 16, 1),
        ("set", 0, 256),
        ("count", 256),
        ("set_block", bytes(513)),
    ],
)
def test_what_could_not_be_read_back_is_refused(change):
    flash, saves = played([])
    with pytest.raises((ValueError, IndexError)):
        perform(saves, (SNAKE, *change))
    assert (flash.image, saves.saved) == (BLANK, True)


def newer_format():
    return Flash((b"NIBL\x03\xfc" + random.Random(3).randbytes(500)).ljust(SIZE, b"\xff"))


def test_a_newer_format_is_left_alone_until_the_player_agrees():
    flash, model = newer_format(), Model()
    saves = start(flash)
    assert (saves.state, contents(saves)) == (NEWER, {})
    for step in evening(4):
        assert perform(saves, step) is False
        model.perform(step)
    assert (flash.steps, contents(saves)) == (0, model.contents)
    saves.trouble = None
    assert saves.unlock()
    after = reboot(flash)
    assert (contents(after), after.saved, after.trouble, saves.trouble) == (model.contents, True, None, None)
