"""A game as its options, a start and its moves. Every position comes from replaying those."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class History:
    """Held in memory only, as a puzzle or a lesson wants. kit/session.pyi explains each part."""

    def __init__(self, rules: Any) -> None:
        """`rules` is the game's main module, which has new_game() and MOVE_BYTES."""
        self._rules = rules
        self.begun = False

    def begin(self, options: bytes, start: bytes) -> None:
        self._take_up(options, start, bytearray())
        self.game = self.after(0)
        self.begun = True

    def _take_up(self, options: bytes, start: bytes, moves: bytearray) -> None:
        self.options, self.start, self.moves = options, start, moves
        size = self._rules.MOVE_BYTES
        self._size: int = size(options) if callable(size) else size

    def played(self) -> int:
        return len(self.moves) // self._size

    def move(self, index: int) -> int:
        at = (index + self.played() if index < 0 else index) * self._size
        return int.from_bytes(self.moves[at : at + self._size], "little")

    def after(self, count: int) -> Any:
        game = self._rules.new_game(self.options, self.start)
        for index in range(count):
            game.play(self.move(index))
        return game

    def play(self, move: int, *extras: Any) -> None:
        encoded = move.to_bytes(self._size, "little")
        self.game.play(move, *extras)
        self._append(encoded)

    def undo(self, moves: int) -> None:
        self._truncate(max(0, self.played() - moves) * self._size)
        self.game = self.after(self.played())

    def replay(self, options: bytes, start: bytes, moves: bytearray) -> int:
        """Take up a game that is not trusted. Returns how many bytes of its moves are legal."""
        legal, self.begun = 0, False
        try:
            self._take_up(options, start, moves)
            self.game = self.after(0)
            self.begun = True
            for index in range(self.played()):
                self.game.play(self.move(index))
                legal += self._size
        except ValueError:
            pass
        return legal

    def _append(self, move: bytes) -> None:
        self.moves.extend(move)

    def _truncate(self, length: int) -> None:
        self.moves[length:] = b""
