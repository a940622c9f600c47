import random

import pytest

from host_sim.virtual.flash import SIZE, Flash
from nibblebox.shell.storage import contents as kinds
from nibblebox.shell.storage import journal
from nibblebox.shell.storage.saves import CONSOLE
from tests.saves.store import format1, harm
from tests.saves.store.harm import flipped
from tests.saves.store.model import (
    CODEBREAKER,
    MICE_MEN,
    SNAKE,
    Model,
    check_that_play_goes_on,
    contents,
    evening,
    game,
    played,
    reboot,
    start,
    used,
)

both_formats = pytest.mark.parametrize("version", [1, 2])


def written(version, steps):
    return format1.image(steps) if version == 1 else played(steps)[0].image


def history(version, seed):
    """An image, and every game and block that it ever held, whether counted or not."""
    model, values, steps = Model(), set(), list(evening(seed, (60, 280), version))
    for step in steps:
        model.perform(step)
        values |= possessions(model.contents)
    return written(version, steps), values


def possessions(held):
    return {
        (key[2:], value[:3] + value[4:] if key[0] == "game" else value)
        for key, value in held.items()
        if key[0] in ("game", "block")
    }


@both_formats
def test_damaged_images_open_with_nothing_made_up_and_are_told_of_until_the_next_change(version):
    histories = [history(version, seed) for seed in range(4)]
    for number in range(harm.how_many(300)):
        dice = random.Random(number)
        image, values = dice.choice(histories)
        kind = harm.KINDS[number % len(harm.KINDS)]
        flash = Flash(kind(image, dice))
        saves = start(flash)
        held = contents(saves)
        assert saves.state != journal.NEWER, number
        if kind in harm.ACCIDENTS:
            assert possessions(held) <= values, number
        assert flash.steps == 0, number
        if saves.state == journal.FOREIGN:
            assert not held and saves.unlock(), number
        check_that_play_goes_on(saves, flash)


@both_formats
def test_any_flipped_bit_before_the_last_record_is_told(version):
    image = written(version, [*evening(12, (10,), version), (MICE_MEN, "append", b"\1")])
    whole = contents(start(Flash(image)))
    for at in range(used(image) - 4):
        for bit in range(8):
            damaged = start(Flash(flipped(image, at, bit)))
            assert damaged.trouble, (at, bit)
            assert damaged.saved
            if at < len(journal.HEADER):
                assert contents(damaged) == whole


@both_formats
def test_moves_are_never_applied_across_a_gap_but_all_else_is_kept(version):
    before = [(MICE_MEN, "keep", 0, game(moves=b"ab"))]
    later = [
        *((MICE_MEN, "append", move) for move in (b"c", b"d", b"e")),
        (MICE_MEN, "keep", 3, game(start=b"slot")),
        (CODEBREAKER, "keep", 0, game()),
        (CODEBREAKER, "append", b"xy"),
        (CONSOLE, "set", 2, 7),
    ]
    flash = Flash(flipped(written(version, before + later), used(written(version, before)) + 1))
    saves = start(flash)
    assert contents(saves) == {
        ("game", MICE_MEN, 0): game(moves=b"ab"),
        ("game", MICE_MEN, 3): game(start=b"slot"),
        ("game", CODEBREAKER, 0): game(moves=b"xy"),
        ("setting", CONSOLE, 2): 7,
    }
    assert "the latest moves" in saves.trouble
    assert flash.erases == 0


@both_formats
def test_a_damaged_slot_is_named_even_when_it_is_the_last_record(version):
    image = written(version, [(MICE_MEN, "set", 0, 1), (MICE_MEN, "keep", 2, game(start=bytes(67)))])
    saves = start(Flash(flipped(image, used(image) - 20)))
    assert "slot 2" in saves.trouble
    assert contents(saves) == {("setting", MICE_MEN, 0): 1}


def test_new_damage_before_old_is_told_too():
    image = written(2, evening(13, (30,)))
    flash = Flash(flipped(image, used(image) - 10))
    saves = start(flash)
    assert saves.trouble and saves.shelf(SNAKE).count(1)
    assert reboot(flash).trouble is None
    assert start(Flash(flipped(flash.image, 14))).trouble


@pytest.mark.parametrize("rewritten", [False, True])
def test_a_shelf_outlives_either_copy_of_its_name_and_is_kept_without_both(rewritten):
    steps = [(MICE_MEN, "set", 0, 1), (MICE_MEN, "count", 3)]
    image = played(steps[1:], format1.image(steps[:1]))[0].image if rewritten else written(2, steps)
    first, second = image.index(b"micemen"), image.rindex(b"micemen")
    for at in first, second:
        assert start(Flash(flipped(image, at))).shelf(MICE_MEN).counts() == {3: 1}
    saves = start(Flash(flipped(flipped(image, first), second)))
    assert (saves.names(), saves.shelf("unnamed 1").counts()) == (["unnamed 1"], {3: 1})


def test_a_block_is_patched_across_other_damage_but_not_across_a_lost_patch():
    blocks = [bytes(20), b"a" + bytes(19), b"ab" + bytes(18)]
    steps = [(SNAKE, "set_block", blocks[0]), (CONSOLE, "set", 0, 1)]
    image = written(2, [*steps, *((SNAKE, "set_block", block) for block in blocks[1:])])
    setting, patch = used(written(2, steps[:1])) + 3, used(written(2, steps)) + 3
    assert start(Flash(flipped(image, setting))).shelf(SNAKE).block() == blocks[2]
    saves = start(Flash(flipped(image, patch)))
    assert saves.shelf(SNAKE).block() == blocks[0]
    assert "a game's progress" in saves.trouble


@pytest.mark.parametrize("header", [b"", journal.HEADER, format1.HEADER])
@pytest.mark.parametrize("data", [bytes(SIZE), b"\1".ljust(SIZE, b"\xff"), random.Random(1).randbytes(SIZE)])
def test_another_programs_flash_is_left_alone_until_the_player_agrees(header, data):
    flash = Flash((header * (data[1] != 255) + data)[:SIZE])
    saves = start(flash)
    assert (contents(saves), saves.state) == ({}, journal.FOREIGN)
    assert not (saves.shelf(SNAKE).count(1) or saves.tidy() or saves.flush() or flash.steps)
    assert saves.unlock()
    assert contents(reboot(flash)) == {("count", SNAKE, 1): 1}


@pytest.mark.parametrize(
    ("tag", "body"),
    [
        (format1.KEEP + 1, b""),
        (format1.KEEP + 1, b"\4"),
        (format1.KEEP + 1, b"\1\0\0\5abc"),
        (format1.KEEP + 1, b"\0\0\x09\0" + bytes(9)),
        (format1.KEEP, b"\1"),
        (format1.COUNT + 1, b"\x20"),
        (format1.REBASE + 1, b"\0"),
        (format1.TOTALS + 1, bytes(63)),
        (0xA1, b""),
    ],
)
def test_a_well_checksummed_but_impossible_record_of_format_1_is_damage(tag, body):
    saves = start(Flash(format1.image([], (tag, body), (format1.SETTING + 1, b"\1"))))
    assert saves.trouble
    assert contents(saves) == {("setting", CONSOLE, 0): 1}


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        (kinds.KEEP, b""),
        (kinds.KEEP, b"\4"),
        (kinds.KEEP, b"\1\0\0\5\0abc"),
        (kinds.KEEP, b"\0\0\0\0\x11" + bytes(17)),
        (kinds.SETTING, b"\x10\1"),
        (kinds.REBASE, b"\0"),
        (kinds.NOTES, bytes(17)),
        (kinds.BLOCK, bytes(513)),
        (kinds.PATCH, bytes(4)),
        (kinds.TOTALS, b"\1\1"),
        (kinds.TOTALS, b"\1\0\0"),
        (kinds.NAME, b"\xe9"),
        (kinds.SCREEN, b"\1\xe9"),
        (15, b""),
    ],
)
def test_a_well_checksummed_but_impossible_record_of_format_2_is_damage(kind, body):
    data = journal.HEADER
    for change in (0, kinds.SEAL, b"\0\0"), (1, kind, body), (0, kinds.SETTING, b"\0\1"):
        data += journal.record(len(data), *change)
    saves = start(Flash(data.ljust(SIZE, b"\xff")))
    assert saves.trouble
    assert contents(saves) == {("setting", CONSOLE, 0): 1}
