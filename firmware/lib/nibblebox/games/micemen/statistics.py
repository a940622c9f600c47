"""The games against the computer, counted by board, by level and by how they ended."""

from __future__ import annotations

from nibblebox.core.micemen.moves import BLUE, DRAW, RED
from nibblebox.core.micemen.options import CLASSIC, EASY, HARD, MEDIUM
from nibblebox.games.micemen import progress
from nibblebox.games.micemen.words import BOARDS, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.kit.session import Report

_HEADINGS = ("", "Won", "Lost", "Drawn")
# Saves hold these. A board has three counters for each level, by winner, and then each level's aided wins.
_A_LEVEL, _FIRST_AIDED, _A_BOARD = 3, 9, 12


def counter(board: int, level: int, winner: int, aided: bool) -> int:
    return _A_BOARD * board + (
        _FIRST_AIDED + level if aided and winner == BLUE else _A_LEVEL * level + winner
    )


def report(counts: dict[int, int], block: bytes) -> Report:
    rows: Report = [_HEADINGS]
    played = [board for board in range(len(BOARDS)) if any(at // _A_BOARD == board for at in counts)]
    for board in played or [CLASSIC]:
        if played not in ([], [CLASSIC]):
            rows.append(BOARDS[board])
        for level in EASY, MEDIUM, HARD:
            totals = [counts.get(counter(board, level, winner, False), 0) for winner in (BLUE, RED, DRAW)]
            rows.append((LEVELS[level],) + tuple(totals))
            if aided := counts.get(counter(board, level, BLUE, True)):
                rows.append(("+ aided", aided, "", ""))
    if solved := progress.solved(block):
        rows.append(f"Puzzles solved: {solved}")
    return rows
