"""What has been learnt, solved and beaten. It is the game's block, which saves hold:

   0  how many lessons are solved, from the first with no gap
1-15  a bit for each puzzle solved, the first in the lowest bit
  16  a bit for each rung beaten
  17  how many lessons there were when one was last solved
 18-  a bit for each lesson solved
"""

from __future__ import annotations

from micropython import const

# Where each set of bits starts. Their numbers count from 1.
PUZZLES = const(1)
RUNGS = const(16)
_LESSON_COUNT = const(17)
_LESSONS = const(18)

PUZZLE_COUNT = const(8 * (RUNGS - PUZZLES))
_LESSONS_SHIPPED = const(8)


def _byte(block: bytes, at: int) -> int:
    return block[at] if at < len(block) else 0


def _with_byte(block: bytes, at: int, value: int) -> bytes:
    return block[:at] + bytes(max(0, at - len(block))) + bytes((value,)) + block[at + 1 :]


def has(block: bytes, bits: int, number: int) -> bool:
    return _byte(block, bits + (number - 1) // 8) >> (number - 1) % 8 & 1 == 1


def with_bit(block: bytes, bits: int, number: int) -> bytes:
    at = bits + (number - 1) // 8
    return _with_byte(block, at, _byte(block, at) | 1 << (number - 1) % 8)


def puzzles_solved(block: bytes) -> int:
    return sum(bin(byte).count("1") for byte in block[PUZZLES:RUNGS])


def next_puzzle(block: bytes, after: int, count: int) -> int:
    """The next that is unsolved, going round, or 0 if there is none."""
    for step in range(count):
        if not has(block, PUZZLES, number := 1 + (after + step) % count):
            return number
    return 0


def lessons(block: bytes, count: int = 0) -> list[bool]:
    """Whether each is solved. Their file can be edited, so whoever has read it gives the count."""
    count = count or _byte(block, _LESSON_COUNT) or _LESSONS_SHIPPED
    return [place < _byte(block, 0) or has(block, _LESSONS, place + 1) for place in range(count)]


def with_lesson(block: bytes, place: int, count: int) -> bytes:
    block = _with_byte(with_bit(block, _LESSONS, place + 1), _LESSON_COUNT, count)
    return _with_byte(block, 0, (lessons(block) + [False]).index(False))
