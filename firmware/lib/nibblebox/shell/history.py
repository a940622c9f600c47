"""A game as its options, a start and its moves. Every position comes from replaying those."""

from __future__ import annotations

from nibblebox.shell.storage.contents import MOVE, TRUNCATE, Kept, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class History:
    """Held in memory only, as a puzzle or a lesson wants. kit/session.pyi explains each part."""

    def __init__(self, rules: Any, kept: Kept | None = None) -> None:
        """`rules` is the game's main module, which has new_game() and MOVE_BYTES."""
        self.rules = rules
        self.kept: Any = kept
        self.game: Any = None
        self.sound = 0  # bytes of moves that replay() has got through

    @property
    def begun(self) -> bool:
        return self.kept is not None

    @property
    def options(self) -> Any:
        return self.kept.options

    @property
    def start(self) -> Any:
        return self.kept.start

    @property
    def moves(self) -> Any:
        return self.kept.moves

    def notes(self) -> Any:
        return self.kept.notes if self.kept else b""

    def move_bytes(self) -> Any:
        size = self.rules.MOVE_BYTES
        return size(self.options) if callable(size) else size

    def played(self) -> Any:
        return len(self.moves) // self.move_bytes()

    def move(self, index: int) -> int:
        size = self.move_bytes()
        at = (index + self.played() if index < 0 else index) * size
        return int.from_bytes(self.moves[at : at + size], "little")

    def after(self, count: int) -> Any:
        size, moves = self.move_bytes(), self.moves
        game, self.sound = self.rules.new_game(self.options, self.start), 0
        for at in range(0, count * size, size):
            game.play(int.from_bytes(moves[at : at + size], "little"))
            self.sound += size
        return game

    def replay(self) -> None:
        self.game = self.after(self.played())
        if self.sound < len(self.moves):
            raise ValueError("the last move is cut short")

    def begin(self, options: bytes, start: bytes, moves: bytes = b"", notes: bytes = b"") -> None:
        other = History(self.rules, Kept(options, start, moves, False, notes))
        other.replay()
        self.take(other)

    def take(self, other: History) -> None:
        """Its game, which has been replayed, becomes this one's."""
        self.keep(other.kept)
        self.game = other.game

    def play(self, move: int, *extras: Any) -> None:
        encoded = move.to_bytes(self.move_bytes(), "little")
        self.game.play(move, *extras)
        self.change(MOVE, encoded)

    def undo(self, moves: int) -> None:
        left = max(0, self.played() - moves)
        game = self.after(left)
        self.change(TRUNCATE, word(left * self.move_bytes()))
        self.game = game

    # A session saves these two.

    def keep(self, kept: Kept | None) -> None:
        self.kept = kept

    def change(self, kind: int, body: bytes) -> None:
        self.kept.apply(kind, body)
