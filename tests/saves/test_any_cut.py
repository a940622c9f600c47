"""A seeded evening of every kind of game. The power is then cut inside every kind of write that it made."""

import collections
import itertools
import random
from typing import NamedTuple

import pytest

from host_sim.virtual.flash import Flash, PowerCut
from nibblebox.shell.storage import contents as kinds
from nibblebox.shell.storage.journal import HEADER, LONG_TAG
from tests.firmware.player import saves_on
from tests.making.games import made
from tests.saves.console import Console, play_an_evening
from tests.saves.store.model import contents
from tests.saves.test_makers_games import RUNNING, SUMMING, moves

RECORDS = [
    "MOVE",
    "TRUNCATE",
    "REBASE",
    "NOTES",
    "SETTING",
    "KEEP",
    "BLOCK",
    "COUNT",
    "PATCH",
    "NAME",
    "DELETE",
    "SCREEN",
    "CLEAR_COUNTS",
]
REWRITE = [f"{what} {where}" for where in ("spare", "nvm", "spare again") for what in ("erase", "program")]


class Write(NamedTuple):
    to_nvm: bool
    start: int
    data: bytes


class RecordingFlash(Flash):
    def __init__(self):
        super().__init__()
        self.writes = []

    def _change(self, cells, start, data):
        self.writes.append(Write(cells is self._cells, start, bytes(data)))
        super()._change(cells, start, data)


def changes(writes):
    """Each as its writes, with the kind of each."""
    writes = iter(writes)
    for write in writes:
        if not write.to_nvm:
            yield list(zip(REWRITE, [write, *itertools.islice(writes, len(REWRITE) - 1)], strict=True))
        elif write.data.startswith(HEADER):
            yield [("header", write)]
        else:
            kind = write.data[2] >> 4 if write.data[0] >= LONG_TAG else kinds.MOVE
            yield [(next(name for name in RECORDS if getattr(kinds, name) == kind), write)]


def after(image, writes, cut=None):
    """The flash after these writes. `cut` is how far the last has got, and what became of its last byte."""
    flash = Flash(image)
    if cut:
        flash.cut_after(sum(len(write.data) for write in writes[:-1]) + cut[0], cut[1])
    try:
        for to_nvm, start, data in writes:
            flash._change(flash._cells if to_nvm else flash.drive.cells, start, data)
    except PowerCut:
        return flash
    assert not cut
    return flash


def play_everything(console, dice):
    play_an_evening(console, dice)
    console.to_launcher().press("c A r X")  # half a guess, and a hint
    console.to_launcher().press("l")
    console.run(moves(245) + " wait:9000 B type:e wait:700 A " + moves(3))
    console.press("Y q q")
    for _ in range(12):
        console.run(f"{dice.choice(['LEFT', 'RIGHT', 'DOWN wait:700 A'])} wait:{dice.choice([300, 9000])}")
    console.run("Y idle type:q")
    console.to_launcher().press("t A y ESC").to_launcher().press("s v A y")
    assert not console.crashed


def held(flash):
    saves = saves_on(Flash(flash.image))
    assert saves.trouble is None
    return contents(saves)


def check_cuts(tmp_path, seed, cuts_of_each_kind):
    dice, games = (
        random.Random(seed),
        [made(tmp_path, SUMMING, "TurnBased", "long"), made(tmp_path, RUNNING, name="quick")],
    )
    with Console(RecordingFlash(), games=games) as console:
        play_everything(console, dice)

    def start(flash):
        with Console(flash, games=games) as console:
            console.idle(200)
            saves = held(flash)
            assert not console.crashed
            return saves, console.screen, console.glass().tobytes()

    places, image = collections.defaultdict(list), Flash().image
    for change in changes(console.flash.writes):
        writes = [write for _, write in change]
        for count, (kind, _) in enumerate(change, start=1):
            places[kind].append((image, writes, count))
        image = after(image, writes).image
    assert image == console.flash.image
    assert set(places) == {"header", *RECORDS, *REWRITE}

    for kind, found in places.items():
        for image, writes, count in dice.choices(found, k=cuts_of_each_kind):
            size = len(writes[count - 1].data)
            cut = dice.randrange(size), dice.choice([0, dice.randrange(256)])
            flash = after(image, writes[:count], cut)
            back = start(flash)
            assert back == start(Flash(image)) or back == start(after(image, writes)), (kind, cut)
            assert flash.drive.others == Flash().drive.others


def test_what_comes_back_is_the_console_before_that_change_or_after_it(tmp_path):
    check_cuts(tmp_path, 0, 3)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(1, 5))
def test_likewise_at_length(tmp_path, seed):
    check_cuts(tmp_path, seed, 25)
