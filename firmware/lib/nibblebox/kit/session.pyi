"""What the shell and a game give each other. These are only types, so this is not copied to a board."""

from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from nibblebox.core.dice import Dice
from nibblebox.ui.prefs import Setting

Game = TypeVar("Game")

# A game's statistics: lines of words, rows of a table (a label, then cells), and bar charts.
Chart: TypeAlias = list[tuple[str, int, bool]]  # each bar's label, its count, and whether it is good news
Row: TypeAlias = str | tuple[str | int, ...] | Chart
Report: TypeAlias = list[Row | None]  # None begins another page

class History(Protocol, Generic[Game]):
    """A game as its options, a start and its moves. All but `begun` and begin() need a game to have begun."""

    game: Game  # as it now stands
    @property
    def begun(self) -> bool: ...
    @property
    def options(self) -> bytes: ...
    @property
    def start(self) -> bytes: ...
    @property
    def moves(self) -> bytearray: ...
    def notes(self) -> bytes: ...
    def begin(self, options: bytes, start: bytes, moves: bytes = b"", notes: bytes = b"") -> None:
        """If the rules refuse any of it, they raise and nothing changes."""
    def replay(self) -> None:
        """Work `game` out, for a history that came from slot(). Raises whatever the rules do."""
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
    whole: bool  # A game sets this False while it holds play that it has not stored.

    def drop(self) -> None: ...
    def unsaved(self, options: bytes, start: bytes) -> History[Game]:
        """Another game beside this one, such as a puzzle, that is never saved."""
    def annotate(self, notes: bytes) -> None:
        """Keep up to 16 bytes with the game in progress. Undo leaves them alone."""
    def annotate_slots(self, notes: bytes) -> None:
        """Likewise, and with its copies in the slots."""
    def foldable(self) -> int:
        """How many of the oldest moves should now be folded away, if the game has no snapshot() to do it."""
    def fold(self, count: int, start: bytes) -> None:
        """Swap so many of the oldest moves for a start of up to 255 bytes."""
    def count(self, counter: int) -> None:
        """Add the game to a statistic, once only, however often its end is undone, loaded or resumed."""
    def is_counted(self) -> bool:
        """Whether count() has had this game, or the one that it was saved from."""
    def counts(self) -> dict[int, int]: ...
    def block(self) -> bytes: ...
    def set_block(self, data: bytes) -> bool:
        """Keep bytes that outlast any one game, such as progress. True once they have read back."""
    def save(self, slot: int) -> bool:
        """To slot 1, 2 or 3. True once it has read back, unless it is in a browser that stores nothing."""
    def slot(self, slot: int) -> History[Game] | None:
        """A copy of a slot, or None if it is empty. It is quick, as it has no `game` until replay()."""
    def peek(self, slot: int) -> tuple[bytes, Game | None] | None:
        """A slot's options and game, or None if it is empty. The game is None if it cannot be read."""
    def load(self, slot: int) -> bool:
        """False, and nothing changes, if the rules refuse it."""
    def has_finished(self) -> bool: ...
    def finished(self) -> History[Game] | None:
        """A copy of the last game to finish, if the main module has `is_over(game)`."""
    def has_room(self, growth: int) -> bool:
        """Whether the saves could take so many more bytes."""
    def blank(self) -> int:
        """How many bytes can be written before the flash must be erased."""
    def tidy(self) -> None:
        """There is a break in play, which is a good time for an erase."""
    def flush(self) -> bool:
        """True if the flash has all that has been stored."""
    def warn(self, words: str) -> None:
        """Tell the player, once the screen is at rest, that something is not saved."""
