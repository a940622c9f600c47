"""Mice Men's part of the Statistics screen: the games against the computer, by board and opponent."""

from __future__ import annotations

from nibblebox.core.micemen.options import CLASSIC, HARD, LADDER
from nibblebox.games.micemen import progress
from nibblebox.games.micemen.labels import BOARDS, level_name
from nibblebox.games.micemen.progress import AIDED_WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.kit.session import Report


def report(counts: dict[int, int], block: bytes) -> Report:
    """A page for each board that has been played."""
    summary: Report = []
    if won := progress.beaten(block, counts):
        summary.append(f"Ladder: {len(won)} of {len(LADDER)} beaten")
    if solved := progress.puzzles_solved(block):
        summary.append(f"Puzzles solved: {solved}")
    records = [
        [progress.record(counts, level, range(board, board + 1)) for level in LADDER]
        for board in progress.BOARDS
    ]
    played = [board for board in progress.BOARDS if any(map(any, records[board]))]
    rows: Report = []
    for board in played or [CLASSIC]:
        rows.append(("" if played in ([], [CLASSIC]) else BOARDS[board], "Won", "Lost", "Drawn"))
        for rung, level in enumerate(LADDER):
            totals = records[board][rung]
            if level <= HARD or any(totals):
                rows.append((level_name(level),) + tuple(totals[:AIDED_WIN]))
            if totals[AIDED_WIN]:
                rows.append(("+ aided", totals[AIDED_WIN], "", ""))
        rows += summary + [None]
    return rows[:-1]
