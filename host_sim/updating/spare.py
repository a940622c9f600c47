"""Getting the saves' spare into one piece. Only the board can tell where on the drive a file has landed."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from host_sim import writing
from host_sim.firmware import SPARE
from host_sim.talking.faults import spare_fault
from nibblebox.hal.spare import FILE_BYTES, IN_PIECES, UNWRITABLE

_TRIES = 16


def mend(root: Path, ask_board: Callable[[], str]) -> None:
    """Each copy in pieces stays until the end, so that the next can't land in the same gaps."""
    path, fault = root / SPARE, ask_board()
    others = [path.with_suffix(f".{number}") for number in range(_TRIES + 1)]
    try:
        with contextlib.suppress(OSError):  # The drive is full.
            for worse in others[1:]:
                if fault != IN_PIECES:
                    break
                writing.write_through(others[0], bytes(FILE_BYTES))
                path.replace(worse)
                others[0].replace(path)
                writing.sync_folder(path.parent)
                fault = ask_board()
    finally:
        for other in others:
            other.unlink(missing_ok=True)
        writing.sync_folder(path.parent)
    if fault == IN_PIECES:
        print(f"Warning: {spare_fault(fault)} after deleting some files from the drive")
    elif fault == UNWRITABLE:
        print(f"Warning: {spare_fault(fault)}")
