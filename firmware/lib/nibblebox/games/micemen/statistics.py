"""Mice Men's part of the Statistics screen: the games against the computer, by board and opponent."""

from __future__ import annotations

from nibblebox.core.micemen.options import CLASSIC, HARD, LADDER
from nibblebox.games.micemen import progress
from nibblebox.games.micemen.labels import BOARDS, level_name
from nibblebox.games.micemen.progress import AIDED_WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.kit.session import Report

_HEADINGS = ("", "Won", "Lost", "Drawn")


def report(counts: dict[int, int], block: bytes) -> Report:
    rows: Report = [_HEADINGS]
    records = [
        [progress.record(counts, level, range(board, board + 1)) for level in LADDER]
        for board in progress.BOARDS
    ]
    played = [board for board in progress.BOARDS if any(map(any, records[board]))]
    for board in played or [CLASSIC]:
        if played not in ([], [CLASSIC]):
            rows.append(BOARDS[board])
        for rung, level in enumerate(LADDER):
            totals = records[board][rung]
            if level <= HARD or any(totals):
                rows.append((level_name(level),) + tuple(totals[:AIDED_WIN]))
            if totals[AIDED_WIN]:
                rows.append(("+ aided", totals[AIDED_WIN], "", ""))
    if won := progress.beaten(block, counts):
        rows.append(f"Ladder: {len(won)} of {len(LADDER)} beaten")
    if solved := progress.puzzles_solved(block):
        rows.append(f"Puzzles solved: {solved}")
    return rows
