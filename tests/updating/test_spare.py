"""Every way onto a board brings the spare, `doctor` names one that is unsound, and `flash` mends it."""

import itertools

import pytest

from host_sim.firmware import SPARE
from host_sim.talking import console
from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import Handheld
from nibblebox.hal import spare
from tests.desk import put, release, tree
from tests.diagnosis.test_doctor import faults

NEW = bytes(spare.FILE_BYTES)


@pytest.mark.parametrize("flags", [[], ["--source"]])
def test_build_brings_it(desk, tmp_path, flags):
    desk.succeeds("build", tmp_path / "out", "--board", "diy", *flags)
    assert (tmp_path / "out" / SPARE).read_bytes() == NEW


def test_an_update_brings_it_and_leaves_the_owners_boot_py(desk, board):
    release.install(board.root)
    put(board.root, "boot.py", b"print('mine')\n")
    desk.succeeds("flash")
    assert (tree(board.root)[SPARE], tree(board.root)["boot.py"]) == (NEW, b"print('mine')\n")


def test_what_the_board_has_put_in_it_is_no_fault_and_is_left_alone(desk, flashed):
    put(flashed.root, SPARE, b"held" + NEW[4:])
    before = tree(flashed.root)
    assert "spare" not in desk.succeeds("doctor").replace(str(flashed.root), "")
    assert "No file needed copying" in desk.succeeds("flash")
    assert tree(flashed.root) == before


@pytest.mark.parametrize(("data", "reason"), [(None, spare.MISSING), (b"short", spare.WRONG_SIZE)])
def test_one_that_is_missing_or_cut_short_is_named_and_mended(desk, flashed, data, reason):
    before = tree(flashed.root)
    (flashed.root / SPARE).write_bytes(data) if data else (flashed.root / SPARE).unlink()
    out = faults(desk)
    assert f"the saves have no spare, as {reason}" in out and "1 fault found" in out
    desk.succeeds("flash")
    assert tree(flashed.root) == before


def test_one_in_pieces_is_named_and_copied_until_it_lands_whole(desk, flashed):
    before, copies = tree(flashed.root), []

    def fault():
        copies.append(len(list((flashed.root / SPARE).parent.glob("spare.*"))))
        return spare.IN_PIECES if max(copies) < 3 else ""

    flashed.spare_fault = fault
    assert spare.IN_PIECES in faults(desk)
    assert "Warning" not in desk.succeeds("flash")
    assert [count for count, _ in itertools.groupby(copies)] == [1, 2, 3, 1]
    assert tree(flashed.root) == before


@pytest.mark.parametrize(
    ("reason", "cure"), [(spare.IN_PIECES, "deleting some files"), (spare.UNWRITABLE, "CircuitPython 10")]
)
def test_flash_says_so_if_it_cannot_mend_it(desk, flashed, reason, cure):
    before, flashed.spare_fault = tree(flashed.root), lambda: reason
    assert cure in desk.succeeds("flash")
    assert tree(flashed.root) == before


@pytest.mark.parametrize(
    ("blocks", "said"), [(range(13, 37), []), ((), []), (range(9, 57, 2), [spare.IN_PIECES])]
)
def test_the_firmware_tells_what_only_it_can_see(blocks, said):
    with Handheld(flash=Flash(spare=blocks)) as handheld:
        assert handheld.status()["screen"] == "launcher"
        assert console.why_no_spare(handheld.console) == said
