"""What the shell and a game give each other. These are only types, so this is not copied to a board."""

from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from nibblebox.core.dice import Dice
from nibblebox.ui.prefs import Setting

Game = TypeVar("Game")

# A game's statistics: lines of words, rows of a table (a label, then cells), and bar charts.
Chart: TypeAlias = list[tuple[str, int, bool]]  # each bar's label, its count, and whether it is good news
Report: TypeAlias = list[str | tuple[str | int, ...] | Chart]

class History(Protocol, Generic[Game]):
    """A game as its options, a start and its moves. All but `begun` and begin() need a game to have begun."""

    game: Game  # as it now stands
    begun: bool
    options: bytes
    start: bytes
    moves: bytearray

    def begin(self, options: bytes, start: bytes) -> None: ...
    def play(self, move: int, *extras: Any) -> None:
        """The extras go to the game's own play(), and are not kept."""
    def undo(self, moves: int) -> None: ...
    def played(self) -> int:
        """How many moves lead from `start` to `game`."""
    def move(self, index: int) -> int:
        """-1 is the last."""
    def after(self, count: int) -> Game:
        """A copy of the game as it stood after so many moves. The history does not change."""

class Session(History[Game], Protocol):
    """The history that is saved at every move, and all else that the shell keeps for a game."""

    dice: Dice
    settings: dict[str, Setting]  # by the names in the description

    def drop(self) -> None: ...
    def unsaved(self, options: bytes, start: bytes) -> History[Game]:
        """Another game beside this one, such as a puzzle, that is never saved."""
    def notes(self) -> bytes: ...
    def annotate(self, notes: bytes) -> None:
        """Keep up to 16 bytes with the game in progress. Undo leaves them alone."""
    def count(self, counter: int) -> None:
        """Add the game to a statistic, once only, however often its end is undone, loaded or resumed."""
    def counts(self) -> dict[int, int]: ...
    def block(self) -> bytes: ...
    def set_block(self, data: bytes) -> bool:
        """Keep bytes that outlast any one game, such as progress. True once they have read back."""
    def save(self, slot: int) -> bool:
        """To slot 1, 2 or 3. True once it has read back."""
    def peek(self, slot: int) -> tuple[bytes, Game | None] | None:
        """A slot's options and game, or None if it is empty. The game is None if it cannot be read."""
    def load(self, slot: int) -> None: ...
