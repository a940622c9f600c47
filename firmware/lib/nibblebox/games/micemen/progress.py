"""What has been learnt, solved and beaten: the statistics' counters, and the game's block. Saves hold that:

   0  how many lessons are solved, from the first with no gap
1-15  a bit for each puzzle solved, the first in the lowest bit
  16  a bit for each rung beaten
  17  how many lessons there were when one was last solved
 18-  a bit for each lesson solved
"""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.moves import BLUE
from nibblebox.core.micemen.options import HARD, LADDER, SPRINT, TWO_PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

# Where each set of bits starts. Their numbers count from 1.
_PUZZLES = const(1)
_BEATEN = const(16)
_LESSON_COUNT = const(17)
_LESSONS = const(18)

COUNT = const(8 * (_BEATEN - _PUZZLES))  # of the puzzles
_LESSONS_SHIPPED = const(8)

BOARDS = range(SPRINT + 1)
RUNGS = range(1, len(LADDER) + 1)
AIDED_WIN = const(3)  # An outcome is this, or else the winner.


def _byte(block: bytes, at: int) -> int:
    return block[at] if at < len(block) else 0


def _with_byte(block: bytes, at: int, value: int) -> bytes:
    return block[:at] + bytes(max(0, at - len(block))) + bytes((value,)) + block[at + 1 :]


def _has(block: bytes, bits: int, number: int) -> bool:
    return _byte(block, bits + (number - 1) // 8) >> (number - 1) % 8 & 1 == 1


def _with_bit(block: bytes, bits: int, number: int) -> bytes:
    at = bits + (number - 1) // 8
    return _with_byte(block, at, _byte(block, at) | 1 << (number - 1) % 8)


def puzzles_solved(block: bytes) -> int:
    return sum(bin(byte).count("1") for byte in block[_PUZZLES:_BEATEN])


def is_solved(block: bytes, number: int) -> bool:
    return _has(block, _PUZZLES, number)


def with_puzzle(block: bytes, number: int) -> bytes:
    return _with_bit(block, _PUZZLES, number)


def next_puzzle(block: bytes, after: int) -> int:
    """The next that is unsolved, going round, or 0 if there is none."""
    for step in range(COUNT):
        if not _has(block, _PUZZLES, number := 1 + (after + step) % COUNT):
            return number
    return 0


def lessons(block: bytes, count: int = 0) -> list[bool]:
    """Whether each is solved. Their file can be edited, so whoever has read it gives the count."""
    count = count or _byte(block, _LESSON_COUNT) or _LESSONS_SHIPPED
    return [place < _byte(block, 0) or _has(block, _LESSONS, place + 1) for place in range(count)]


def with_lesson(block: bytes, place: int, count: int) -> bytes:
    block = _with_byte(_with_bit(block, _LESSONS, place + 1), _LESSON_COUNT, count)
    return _with_byte(block, 0, (lessons(block) + [False]).index(False))


def counter(board: int, level: int, outcome: int) -> int:
    """Saves hold these. The first three levels have 12 counters to a board, and each later one 12 in all."""
    if level > HARD:
        return 12 * (level - TWO_PLAYERS + 2) + 4 * board + outcome
    return 12 * board + (9 + level if outcome == AIDED_WIN else 3 * level + outcome)


def record(counts: dict[int, int], level: int, boards: range = BOARDS) -> list[int]:
    """The games won, lost, drawn and won with aid."""
    return [sum(counts.get(counter(board, level, outcome), 0) for board in boards) for outcome in range(4)]


def beaten(block: bytes, counts: dict[int, int]) -> list[int]:
    return [rung for rung in RUNGS if _has(block, _BEATEN, rung) or record(counts, LADDER[rung - 1])[BLUE]]


def rungs_won(session: Session[Game]) -> list[int]:
    """The rungs beaten. Statistics can be cleared, so those that they have won are marked in the block."""
    block = session.block()
    won = beaten(block, session.counts())
    for rung in won:
        block = _with_bit(block, _BEATEN, rung)
    if block != session.block():
        session.set_block(block)
    return won


def is_open(rung: int, won: list[int]) -> bool:
    return LADDER[rung - 1] <= HARD or rung - 1 in won or rung in won


def next_rung(won: list[int]) -> int:
    """Above the highest that is beaten; after the top, any that was passed by; and then 0."""
    waiting = [rung for rung in RUNGS if rung not in won]
    return ([rung for rung in waiting if rung > max([0] + won)] + waiting + [0])[0]
