import random

import pytest

from host_sim.virtual.flash import SIZE, Flash
from nibblebox.shell.storage import journal, rewrite
from nibblebox.shell.storage import saves as store
from nibblebox.shell.storage.contents import MOVE, TRUNCATE, Kept
from tests.saves.store import format1
from tests.saves.store.model import (
    CODEBREAKER,
    MICE_MEN,
    TIDY,
    Model,
    contents,
    evening,
    game,
    perform,
    played,
    reboot,
    start,
    used,
)


class Refusing(Flash):
    def _write(self, start, data):
        raise RuntimeError("Unable to write to nvm.")


class Unreliable(Flash):
    """While `spoiling`, one byte of each write goes wrong."""

    spoiling = False

    def __init__(self, image=None):
        super().__init__(image)
        self.dice = random.Random(5)

    def _write(self, start, data):
        data = bytearray(data)
        if self.spoiling:
            data[self.dice.randrange(len(data))] ^= 1 << self.dice.randrange(8)
        super()._write(start, bytes(data))


def worn_out(image=None):
    flash = Flash(image)
    flash.failing = True
    return flash


@pytest.mark.parametrize("make", [worn_out, Refusing])
@pytest.mark.parametrize(
    "image", [None, format1.image(evening(1, (20,), version=1))], ids=["blank", "format 1"]
)
def test_play_goes_on_in_ram_when_nothing_can_be_written_and_no_call_claims_otherwise(make, image):
    saves = start(make(image))
    model = Model(contents(saves))
    for step in evening(6, (60,)):
        assert perform(saves, step) is False
        model.perform(step)
    assert contents(saves) == model.contents
    assert not saves.saved
    assert saves.trouble == store.NOT_SAVED


def test_a_failure_is_told_once():
    flash, saves = played(evening(7, (20,)))
    shelf = saves.shelf(MICE_MEN)
    flash.failing = True
    shelf.change(MOVE, b"\1")
    assert saves.trouble
    saves.trouble = None
    shelf.change(MOVE, b"\2")
    saves.tidy()
    assert saves.trouble is None
    assert not shelf.keep(2, Kept(b"", b"new"))
    assert shelf.kept(2).start == b"new"


@pytest.mark.parametrize("before", [[], [*evening(8, (20,)), (MICE_MEN, "keep", 1, game(start=b"old"))]])
def test_the_next_write_that_works_makes_up_for_those_that_failed_without_an_erase(before):
    flash, saves = played(before)
    flash.failing = True
    for step in (
        *evening(9, (30,)),
        (MICE_MEN, "keep", 1, None),
        (None, "clear_counts"),
        (None, "delete", CODEBREAKER),
    ):
        perform(saves, step)
    flash.failing = False
    assert saves.shelf(MICE_MEN).change(MOVE, b"\1")
    after = reboot(flash)
    assert (contents(after), after.trouble, flash.erases) == (contents(saves), None, 0)


@pytest.mark.parametrize("seed", range(4))
def test_whichever_writes_are_spoilt_ram_loses_nothing_and_true_means_saved(seed):
    flash, dice = (
        Unreliable(format1.image(evening(seed, (20,), 1)) if seed % 2 else None),
        random.Random(seed),
    )
    saves = start(flash)
    model = Model(contents(saves))
    for step in evening(seed, (80,) * 6):
        flash.spoiling = dice.random() < (0.5 if flash.spoiling or step == TIDY else 0.03)
        was_behind, saved = not saves.saved, perform(saves, step)
        model.perform(step)
        assert contents(saves) == model.contents
        if saved and (was_behind or flash.spoiling):
            assert contents(reboot(flash)) == model.contents
    flash.spoiling = False
    assert saves.tidy()
    after = reboot(flash)
    assert (contents(after), after.trouble) == (model.contents, None)


def test_a_failing_flash_is_not_erased_at_every_move():
    flash = Unreliable()
    saves = start(flash)
    shelf = saves.shelf(MICE_MEN)
    shelf.keep(0, Kept(b"", b""))
    while used(flash.image) < SIZE - 8:
        shelf.change(TRUNCATE, bytes(2))
    flash.spoiling = True
    for _ in range(50):
        shelf.change(MOVE, b"\1")
    assert saves.trouble
    assert flash.erases <= 1


def test_a_rewrite_that_finds_no_memory_erases_nothing_and_is_tried_again(monkeypatch):
    def out_of_memory(*arguments):
        raise MemoryError

    image = format1.image(evening(2, (20,), version=1))
    flash, saves = played([], image)
    with monkeypatch.context() as patch:
        patch.setattr(store.memory, "call", out_of_memory)
        assert not saves.shelf(MICE_MEN).change(MOVE, b"\1")
        assert not saves.flush()
    assert (flash.image, saves.trouble) == (image, store.NO_MEMORY)
    assert saves.shelf(MICE_MEN).change(MOVE, b"\2")
    assert (flash.image.startswith(journal.HEADER), saves.trouble) == (True, None)
    assert contents(reboot(flash)) == contents(saves)


@pytest.mark.parametrize(("largest_block", "erases"), [(4096, 1), (3000, 2), (1100, 4), (100, 0)])
def test_a_heap_in_pieces_costs_more_erases_and_loses_nothing(monkeypatch, largest_block, erases):
    def scarce(size):
        if size > largest_block:
            raise MemoryError
        return bytearray(size)

    flash, saves = played(evening(2, (20,)))
    while len(flash.image.rstrip(b"\xff")) < 3900:
        saves.shelf(MICE_MEN).set(0, 1 - saves.shelf(MICE_MEN).setting(0))
    before, erased = contents(saves), flash.erases
    monkeypatch.setattr(rewrite, "bytearray", scarce, raising=False)
    assert saves.tidy() == bool(erases)
    assert flash.erases - erased == erases
    assert contents(reboot(flash)) == before
    assert reboot(flash).trouble is None
