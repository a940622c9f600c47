"""What outlasts a game, as the block keeps it: the riddles' streaks, the lessons, and the codes seen.

A riddle or a numbered game counts only the first time that its code is guessed at.
"""

from __future__ import annotations

import struct

from micropython import const

from nibblebox.core.codebreaker.rules import LAST_NUMBER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.codebreaker.rules import Size

LEVELS = ("Easy", "Medium", "Hard")  # numbered from 1

_STREAK = "<IHH"  # for each level: the last riddle answered in order, the streak, and the best streak
_STREAK_BYTES = const(8)
_LESSONS = const(24)  # where their count is. Each code seen follows, in three bytes.
_LONGEST = const(0xFFFF)
_NUMBER_BITS = const(17)  # Above them is a riddle's level, or for a game its size's place plus _GAMES.
_GAMES = const(4)
_MOST_SEEN = const(12)  # of each level's riddles, and of games


def place_of(size: Size) -> int:
    """Among all sizes, from 0 to 29."""
    return 10 * (size.pegs - 3) + 2 * (size.colours - 4) + (not size.repeats)


def _game(size: Size, number: int) -> int:
    return (_GAMES + place_of(size)) << _NUMBER_BITS | number


class Progress:
    def __init__(self, block: bytes) -> None:
        self._head = bytearray((block + bytes(_LESSONS + 1))[: _LESSONS + 1])
        self._seen = [
            int.from_bytes(block[at : at + 3], "little") for at in range(_LESSONS + 1, len(block), 3)
        ]
        self.lessons = self._head[_LESSONS]  # solved, from the first on

    def block(self) -> bytes:
        self._head[_LESSONS] = self.lessons
        return bytes(self._head) + b"".join([each.to_bytes(3, "little") for each in self._seen])

    def streak(self, level: int) -> tuple[int, int, int]:
        """The riddle that is due, the streak, and the best streak."""
        last, length, best = struct.unpack_from(_STREAK, self._head, _STREAK_BYTES * (level - 1))
        return last % LAST_NUMBER + 1, length, best

    def is_new_riddle(self, level: int, number: int) -> bool:
        return number >= self.streak(level)[0] and level << _NUMBER_BITS | number not in self._seen

    def answer_riddle(self, level: int, number: int, right: bool) -> None:
        if not self.is_new_riddle(level, number):
            return
        due, length, best = self.streak(level)
        length, base = min(_LONGEST, length + 1) if right else 0, level << _NUMBER_BITS
        self._seen.append(base | number)
        ahead, last = sorted([each - base for each in self._seen if each >> _NUMBER_BITS == level]), due - 1
        # With too many to list, the order moves on past the lowest: a riddle is skipped, never counted twice.
        while ahead and (ahead[0] == last + 1 or len(ahead) > _MOST_SEEN):
            last = ahead.pop(0)
            self._seen.remove(base | last)
        struct.pack_into(_STREAK, self._head, _STREAK_BYTES * (level - 1), last, length, max(best, length))

    def is_new_game(self, size: Size, number: int) -> bool:
        return _game(size, number) not in self._seen

    def play_game(self, size: Size, number: int) -> None:
        """Only the latest are remembered."""
        if self.is_new_game(size, number):
            self._seen.append(_game(size, number))
        games = [each for each in self._seen if each >> _NUMBER_BITS >= _GAMES]
        if len(games) > _MOST_SEEN:
            self._seen.remove(games[0])
