"""Who plays a game and how it was dealt. Saved games hold these bytes, so they keep their meanings.

  0  the level
1-3  the deal's number, low byte first
  4  a byte of chance, which makes the computer's choices its own
  5  the board; left out for Classic, as it was when there was no other
"""

from __future__ import annotations

from micropython import const

EASY = const(0)
MEDIUM = const(1)
HARD = const(2)
TWO_PLAYERS = const(3)
_FORGETFUL = const(4)
_GREEDY = const(5)
_BLOCKER = const(6)
_SHEPHERD = const(7)
CHAMPION = const(8)
# The computer's levels, from the ladder's first rung to its last.
LADDER = (EASY, _FORGETFUL, _GREEDY, MEDIUM, _BLOCKER, _SHEPHERD, HARD, CHAMPION)

CLASSIC = const(0)
OPEN = const(1)
SPRINT = const(2)

LAST_DEAL = const(99999)


def team_of(board: int) -> int:
    """The mice that each side starts with."""
    return 6 if board == SPRINT else 12


class Options:
    def __init__(self, level: int, deal: int, luck: int, board: int = CLASSIC) -> None:
        self.level, self.deal, self.luck, self.board = level, deal, luck, board
        self.team = team_of(board)

    def pack(self) -> bytes:
        last = (self.luck,) if self.board == CLASSIC else (self.luck, self.board)
        return bytes((self.level,)) + self.deal.to_bytes(3, "little") + bytes(last)

    def seed(self) -> int:
        """It is in the save, so the computer makes the same move after a power cut or an undo."""
        return (self.luck << 21) + self.deal


def unpack(data: bytes) -> Options:
    if len(data) == 5 or (len(data) == 6 and CLASSIC < data[5] <= SPRINT):
        options = Options(data[0], int.from_bytes(data[1:4], "little"), *data[4:])
        if options.level <= CHAMPION and 1 <= options.deal <= LAST_DEAL:
            return options
    raise ValueError("no such options")
