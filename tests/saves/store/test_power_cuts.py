"""The power goes at every byte of every write. A byte under way may be left with only some of its bits."""

import contextlib
import random

import pytest

from host_sim.virtual.flash import SIZE, Flash, PowerCut
from nibblebox.hal import spare as spare_file
from nibblebox.shell.storage.contents import MOVE
from tests.saves.store import format1
from tests.saves.store.model import (
    MICE_MEN,
    SNAKE,
    TIDY,
    Model,
    check_that_play_goes_on,
    contents,
    evening,
    game,
    perform,
    played,
    position,
    reboot,
    start,
    used,
)


def cut(image, step, after, torn_bits=0, **spare):
    """The flash after a cut `after` bytes into `step`."""
    flash = Flash(image, **spare)
    saves = start(flash)
    flash.cut_after(after, torn_bits)
    with pytest.raises(PowerCut):
        perform(saves, step)
    return flash


def check_restart(flash, either):
    saves = start(flash)
    assert contents(saves) in either
    assert saves.trouble is None
    check_that_play_goes_on(saves, flash)


def test_a_cut_at_any_byte_of_several_games_loses_at_most_that_change():
    flash, dice = Flash(), random.Random(0)
    saves = start(flash)
    for step in evening(10, (30, 245)):
        image, before, steps = flash.image, contents(saves), flash.steps
        perform(saves, step)
        assert flash.erases == 0
        for after in range(flash.steps - steps):
            torn = cut(image, step, after, dice.choice([0, dice.randrange(256)]))
            check_restart(torn, (before, contents(saves)))


def test_format_1_cut_at_any_byte_opens_and_is_converted_with_at_most_that_change_lost():
    dice, model, steps, done = random.Random(0), Model(), list(evening(10, (30, 40), version=1)), 0
    for count, step in enumerate(steps, start=1):
        before, data = dict(model.contents), format1.journal(steps[:count])
        model.perform(step)
        for at in range(done, len(data)):
            torn = data[at] | dice.choice([255, dice.randrange(256)])
            flash = Flash((data[:at] + bytes([torn])).ljust(SIZE, b"\xff"))
            saves = start(flash)
            assert contents(saves) in (before, model.contents)
            assert saves.trouble is None
            check_that_play_goes_on(saves, flash)
        done = len(data)


@pytest.mark.parametrize("seed", range(3))
def test_cut_upon_cut(seed):
    flash, dice = Flash(), random.Random(seed)
    saves = start(flash)
    for step in evening(seed, (20, 20)):
        either = contents(saves), contents(played([step], flash.image)[1])
        saves = start(flash)
        flash.cut_after(dice.randrange(30))
        try:
            perform(saves, step)
        except PowerCut:
            saves = start(flash)
        assert contents(saves) in either
        assert saves.trouble is None


def test_a_torn_record_at_the_very_end_does_not_cause_an_erase_at_start_up():
    flash, saves = played([(MICE_MEN, "keep", 0, game())])
    while used(flash.image) + 8 <= SIZE:
        saves.shelf(MICE_MEN).change(MOVE, b"\1")
    torn = cut(flash.image, (MICE_MEN, "append", b"\2"), 2)
    assert (contents(start(torn)), torn.erases) == (contents(saves), 0)
    check_restart(torn, [contents(saves)])


def nearly_full():
    dice = random.Random(11)
    flash, saves = played([*evening(11, (30,)), (SNAKE, "set_block", b"best")])
    while used(flash.image) < SIZE - 600:
        perform(saves, (MICE_MEN, "keep", dice.randint(1, 3), position(dice, 100)))
    return flash.image, TIDY


def unconverted():
    slot = MICE_MEN, "keep", 1, position(random.Random(0), 20)
    return format1.image([*evening(11, (60,), version=1), slot]), (MICE_MEN, "set", 9, 1)


# Whole; starting at a sector's start; and in two pieces, back to front.
SPARES = range(13, 37), range(8, 32), [*range(43, 57), *range(9, 19)]
REWRITE_STEPS = 6 * SIZE  # an erase and a program, of the spare, of nvm and of the spare again


@pytest.mark.parametrize("spare", SPARES, ids=["unaligned", "aligned", "two pieces"])
@pytest.mark.parametrize("make", [nearly_full, unconverted])
def test_a_cut_anywhere_in_an_erase_loses_at_most_that_change_and_nothing_else_on_the_drive(make, spare):
    (image, step), dice = make(), random.Random(0)
    flash, saves = played([step], image)
    either, others = (contents(start(Flash(image))), contents(saves)), Flash(spare=spare).drive.others
    assert (flash.steps, flash.drive.cells) == (REWRITE_STEPS, Flash().drive.cells)
    edges = [edge + off for edge in range(SIZE, REWRITE_STEPS, SIZE) for off in (-1, 0, 1)]
    for after in *edges, *dice.sample(range(REWRITE_STEPS), 30):
        torn = cut(image, step, after, dice.randrange(256), spare=spare)
        while dice.random() < 0.5:  # and again, as the next start mends it
            torn.cut_after(dice.randrange(4 * SIZE))
            with contextlib.suppress(PowerCut):
                start(torn)
        torn.cut_after(10**9)
        check_restart(torn, either)
        assert contents(start(torn)) == contents(reboot(torn))
        assert (torn.drive.others, torn.drive.erases[0]) == (others, 0)


def test_a_spare_that_was_not_cleared_takes_no_later_play_back(monkeypatch):
    image, step = nearly_full()
    with monkeypatch.context() as patch:
        patch.setattr(spare_file, "release", lambda: None)
        flash, saves = played([step, (SNAKE, "count", 7)], image)
    assert spare_file.held()
    assert (contents(start(flash)), spare_file.held()) == (contents(saves), None)


def test_a_second_try_at_an_erase_leaves_the_only_copy_alone():
    image, step = nearly_full()
    before, dice = contents(start(Flash(image))), random.Random(0)
    for _ in range(8):
        flash = cut(image, step, 3 * SIZE)
        flash.failing = True
        saves = start(flash)
        flash.cut_after(dice.randrange(2 * SIZE))
        with pytest.raises(PowerCut):
            saves.shelf(SNAKE).count(1)
        assert contents(start(flash)) == before


def test_the_spare_goes_on_holding_the_saves_while_nvm_cannot():
    image, step = nearly_full()
    torn = cut(image, step, 3 * SIZE)
    torn.failing = True
    for _ in range(2):
        assert contents(start(torn)) == contents(reboot(Flash(image)))


@pytest.mark.parametrize(
    ("blocks", "fault"),
    [((), "missing"), (range(13, 30), "wrong size"), (range(9, 57, 2), "in pieces")],
)
def test_a_spare_that_cannot_be_trusted_is_named_and_never_written_and_play_goes_on(blocks, fault):
    image, step = nearly_full()
    flash = Flash(image, blocks)
    assert perform(start(flash), step)
    assert (flash.erases, sum(flash.drive.erases)) == (1, 0)
    assert fault in spare_file.fault()


@pytest.mark.parametrize("insides", [None, lambda **span: bytearray(80), lambda **span: ReadOnly(80)])
def test_nor_is_one_written_on_a_circuitpython_whose_files_are_otherwise(monkeypatch, insides):
    image, step = nearly_full()
    monkeypatch.setattr(spare_file, "AddressRange", insides)
    flash = Flash(image)
    assert perform(start(flash), step)
    assert (flash.erases, sum(flash.drive.erases), spare_file.fault()) == (1, 0, spare_file.UNWRITABLE)


class ReadOnly(bytearray):
    def __setitem__(self, index, value):
        raise RuntimeError("Unable to write to read-only memory")


@pytest.mark.parametrize("make", [nearly_full, unconverted])
def test_with_no_spare_a_cut_during_the_erase_loses_things_whole_and_the_least_important_first(make):
    image, step = make()
    flash, saves = played([step], image)
    whole = contents(saves)
    assert flash.erases == 1
    # What survives a half-done erase is the end of the old journal, perhaps without the shelves' names.
    things = [value for key, value in whole.items() if key[0] in ("game", "block")]

    for after in range(0, SIZE, 16):
        torn = cut(image, step, after, spare=())
        restarted = start(torn)
        for key, value in contents(restarted).items():
            assert value in things or key[0] not in ("game", "block")
        assert restarted.trouble or after == 0 or not contents(restarted)
        assert restarted.saved or restarted.unlock()
        check_that_play_goes_on(restarted, torn)

    arrivals = {}
    for after in range(SIZE, SIZE + used(flash.image) + 1):
        torn = cut(image, step, after, spare=())
        restarted = start(torn)
        held = contents(restarted)
        assert arrivals.keys() <= held.keys()
        assert held.items() <= whole.items()
        assert restarted.trouble or held in ({}, whole)
        arrivals |= held
        check_that_play_goes_on(restarted, torn)
    assert (held, restarted.trouble) == (whole, None)
    order = ["screen", "setting", "game", "block", "count"]
    ranks = [(order.index(key[0]), key[0] == "game" and key[2] > 0) for key in arrivals]
    assert ranks == sorted(ranks)
