"""How the player stands against the computer: the games counted, and the rungs that those have won."""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.moves import BLUE
from nibblebox.core.micemen.options import HARD, LADDER, SPRINT, TWO_PLAYERS
from nibblebox.games.micemen import progress

BOARDS = range(SPRINT + 1)
AIDED_WIN = const(3)  # An outcome is this, or else the winner.
RUNGS = range(1, len(LADDER) + 1)


def counter(board: int, level: int, outcome: int) -> int:
    """Saves hold these. The first three levels have 12 counters to a board, and each later one 12 in all."""
    if level > HARD:
        return 12 * (level - TWO_PLAYERS + 2) + 4 * board + outcome
    return 12 * board + (9 + level if outcome == AIDED_WIN else 3 * level + outcome)


def record(counts: dict[int, int], level: int, boards: range = BOARDS) -> list[int]:
    """The games won, lost, drawn and won with aid."""
    return [sum(counts.get(counter(board, level, outcome), 0) for board in boards) for outcome in range(4)]


def with_wins(block: bytes, counts: dict[int, int]) -> bytes:
    """Statistics can be cleared, so the rungs that they have won are marked in the block."""
    for rung in RUNGS:
        if record(counts, LADDER[rung - 1])[BLUE]:
            block = progress.with_bit(block, progress.RUNGS, rung)
    return block


def beaten(block: bytes, counts: dict[int, int]) -> list[int]:
    block = with_wins(block, counts)
    return [rung for rung in RUNGS if progress.has(block, progress.RUNGS, rung)]


def is_open(rung: int, won: list[int]) -> bool:
    return LADDER[rung - 1] <= HARD or rung - 1 in won or rung in won


def next_rung(won: list[int]) -> int:
    """Above the highest that is beaten; after the top, any that was passed by; and then 0."""
    waiting = [rung for rung in RUNGS if rung not in won]
    return ([rung for rung in waiting if rung > max([0] + won)] + waiting + [0])[0]
