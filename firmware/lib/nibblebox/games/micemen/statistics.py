"""Mice Men's part of the Statistics screen: the games against the computer, by board and opponent."""

from __future__ import annotations

from nibblebox.core.micemen.options import CLASSIC, HARD, LADDER
from nibblebox.games.micemen import progress, standing
from nibblebox.games.micemen.standing import AIDED_WIN
from nibblebox.games.micemen.words import BOARDS, LEVELS, NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.kit.session import Report

_HEADINGS = ("", "Won", "Lost", "Drawn")


def report(counts: dict[int, int], block: bytes) -> Report:
    rows: Report = [_HEADINGS]
    records = [
        [standing.record(counts, level, range(board, board + 1)) for level in LADDER]
        for board in standing.BOARDS
    ]
    played = [board for board in standing.BOARDS if any(map(any, records[board]))]
    for board in played or [CLASSIC]:
        if played not in ([], [CLASSIC]):
            rows.append(BOARDS[board])
        for rung, level in enumerate(LADDER):
            totals = records[board][rung]
            if level <= HARD or any(totals):
                rows.append(((LEVELS if level <= HARD else NAMES)[level],) + tuple(totals[:AIDED_WIN]))
            if totals[AIDED_WIN]:
                rows.append(("+ aided", totals[AIDED_WIN], "", ""))
    if won := standing.beaten(block, counts):
        rows.append(f"Ladder: {len(won)} of {len(LADDER)} beaten")
    if solved := progress.puzzles_solved(block):
        rows.append(f"Puzzles solved: {solved}")
    return rows
