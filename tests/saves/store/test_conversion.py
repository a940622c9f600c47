"""Format 1 is read as it is, and converted at the first change."""

import random
from pathlib import Path

import pytest

from host_sim.virtual.flash import SIZE, Flash
from nibblebox.shell.storage import journal
from nibblebox.shell.storage.saves import CONSOLE, NO_ROOM, Saves
from tests.saves.store import format1
from tests.saves.store.model import (
    CODEBREAKER,
    MICE_MEN,
    NUMBERING,
    SNAKE,
    Model,
    contents,
    evening,
    game,
    played,
    position,
    reboot,
    start,
    used,
)

RELEASED = (Path(__file__).parents[1] / "format1.bin").read_bytes()
A_CHANGE = CONSOLE, "set", 15, 1
CHANGED = {("setting", CONSOLE, 15): 1}


@pytest.mark.parametrize("seed", range(4))
def test_both_readers_give_the_same_contents(seed):
    steps, model = list(evening(seed, (60, 300), version=1)), Model()
    for step in steps:
        model.perform(step)
    assert contents(start(Flash(format1.image(steps)))) == model.contents
    assert contents(reboot(played(steps)[0])) == model.contents


def test_the_released_image_is_whole_before_and_after():
    flash, saves = played([], RELEASED)
    held = contents(saves)
    moves = {key[1:]: len(value[2]) for key, value in held.items() if key[0] == "game"}
    assert moves == {(CODEBREAKER, 0): 8} | {(MICE_MEN, slot): n for slot, n in enumerate((212, 16, 8, 24))}
    assert {key: value for key, value in held.items() if key[0] != "game"} == {
        ("screen", CONSOLE): MICE_MEN,
        ("setting", CONSOLE, 0): 1,
        ("setting", CONSOLE, 1): 1,
        ("setting", CONSOLE, 3): 1,
        ("count", CODEBREAKER, 0): 2,
        ("count", MICE_MEN, 1): 3,
        ("count", MICE_MEN, 4): 2,
    }
    assert saves.trouble is None
    flash, _ = played([A_CHANGE], RELEASED)
    assert (flash.image[:6], flash.erases) == (b"NIBL\x02\xfd", 1)
    assert contents(Saves(Flash(flash.image), numbering=None)) == held | CHANGED


def test_nothing_but_a_change_converts():
    flash, saves = played([], format1.image([*evening(1, (300, 280), version=1)]))
    assert used(flash.image) > SIZE - 1100
    assert saves.tidy() and saves.set_on_screen(MICE_MEN) and saves.delete(SNAKE)
    assert saves.shelf(MICE_MEN).set(9, 0) and saves.shelf(SNAKE).keep(0, None)
    assert (flash.steps, saves.saved) == (0, True)


def test_a_journal_that_is_full_to_the_last_byte_is_converted():
    steps = [(MICE_MEN, "keep", 0, game(start=bytes(4))), *[(MICE_MEN, "append", b"\1")] * 1018]
    assert used(format1.image(steps)) == SIZE
    flash, _ = played([(MICE_MEN, "append", b"\2")], format1.image(steps))
    assert reboot(flash).shelf(MICE_MEN).kept().moves == b"\1" * 1018 + b"\2"


def crowded(moves):
    """Three games of four slots each, and nothing that an erase would drop."""
    dice = random.Random(0)
    names = CODEBREAKER, MICE_MEN, "game 3"
    return format1.image([(name, "keep", slot, position(dice, moves)) for name in names for slot in range(4)])


def test_more_than_the_capacity_is_converted_if_the_flash_can_hold_it():
    before = contents(start(Flash(crowded(240))))
    flash, saves = played([A_CHANGE], crowded(240))
    assert saves.capacity < SIZE - 128 < saves.used() == used(flash.image)
    assert (contents(reboot(flash)), saves.trouble) == (before | CHANGED, None)


def test_what_would_not_fit_stays_in_format_1_until_the_player_deletes_something():
    image = crowded(253)
    flash, saves = played([A_CHANGE], image)
    assert (flash.image, saves.saved) == (image, False)
    assert saves.trouble == NO_ROOM
    assert saves.delete("game 3")
    after = reboot(flash)
    assert after.names() == [CODEBREAKER, MICE_MEN]
    assert contents(after) == contents(saves)


THIRD = format1.image(
    [("game 3", "keep", 0, game(start=b"s")), ("game 3", "count", 2), (None, "set_on_screen", "game 3")],
    (format1.SETTING + 9, b"\7"),
)
WITH_SNAKE = [*NUMBERING, (3, SNAKE, (10, 9))]
SNAKES = {
    ("game", SNAKE, 0): game(start=b"s", counted=True),
    ("count", SNAKE, 2): 1,
    ("setting", SNAKE, 1): 7,
}


def test_an_added_game_takes_its_number_and_its_settings():
    assert contents(start(Flash(THIRD), WITH_SNAKE)) == SNAKES | {("screen", CONSOLE): SNAKE}


def test_what_no_game_claims_is_kept_and_adopted_later_for_good():
    flash, _ = played([(None, "set_on_screen", "")], THIRD)
    assert reboot(flash).names() == ["game 3", "game settings"]
    steps, saves = flash.steps, start(flash, WITH_SNAKE)
    assert (contents(saves), flash.steps) == (SNAKES, steps)
    assert saves.shelf(CONSOLE).set(15, 1)
    assert contents(start(flash, [(3, "pong", (9,))])) == SNAKES | CHANGED


def test_a_game_with_data_of_its_own_is_not_given_an_older_games():
    flash, _ = played([(SNAKE, "set_block", b"mine")], THIRD)
    saves = start(flash, [(3, SNAKE, ())])
    assert (saves.shelf(SNAKE).kept(), saves.shelf("game 3").counts()) == (None, {2: 1})


def test_a_win_is_counted_for_the_converted_copies_of_that_game_alone():
    image = format1.image(
        [
            (MICE_MEN, "keep", 0, game(b"deal 1", b"folded", bytes(200))),
            (MICE_MEN, "keep", 1, game(b"deal 1", b"start", bytes(9))),
            (MICE_MEN, "keep", 2, game(b"deal 2", b"start", bytes(9))),
        ]
    )
    flash, _ = played([A_CHANGE], image)
    shelf = reboot(played([(MICE_MEN, "count", 0)], flash.image)[0]).shelf(MICE_MEN)
    assert [shelf.kept(slot).counted for slot in range(3)] == [True, True, False]


def test_a_copy_of_a_game_that_format_1_counted_is_counted():
    steps = [(MICE_MEN, "keep", slot, game(b"deal", b"start")) for slot in (0, 1)]
    assert start(Flash(format1.image([*steps, (MICE_MEN, "count", 0)]))).shelf(MICE_MEN).kept(1).counted


def test_statistics_keep_their_totals_and_stop_at_the_limit():
    image = format1.image([], (format1.TOTALS + 1, b"\xfe\xff" * 32))
    flash, _ = played([(CODEBREAKER, "count", 31)] * 2, image)
    assert flash.image.startswith(journal.HEADER)
    assert reboot(flash).shelf(CODEBREAKER).counts() == dict.fromkeys(range(31), 65534) | {31: 65535}
