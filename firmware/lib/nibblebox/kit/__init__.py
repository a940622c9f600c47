"""All that a maker's game needs. docs/games.md is the reference; the modules beside this are not public."""

from __future__ import annotations

from math import floor as _floor

from nibblebox.hal import memory as _memory
from nibblebox.kit import canvas as _canvas
from nibblebox.kit import keys as _keys
from nibblebox.kit import looping as _looping
from nibblebox.ui import font as _font
from nibblebox.ui import tunes as _tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import IO, Any

    from nibblebox.core.dice import Dice

# The game's part of the screen, in pixels: all but the footer.
WIDTH: int = _canvas.WIDTH
HEIGHT: int = _canvas.HEIGHT
TEXT_HEIGHT: int = _font.HEIGHT


class _Game:
    """One game, from its start to its end. Each new game is a new object."""

    BACKGROUND = 0x181425
    HINTS = ""  # what the keys do, for the footer: "<>:Run,A:Jump"
    PROGRESS: Sequence[str] = ()  # the attributes that outlast a game. The class gives their first values.
    STATE: Sequence[str] = ()  # the attributes that are the position, and are saved with the score

    dice: Dice
    settings: dict[str, Any]  # as they were when this game started
    score = 0
    best = 0  # of the games before this one
    ending: str | None = None  # the words given to end()

    def start(self) -> None:
        """Set up a new game."""

    def resumed(self) -> None:
        """A saved STATE has just been set, after start(): work out whatever follows from it."""

    def draw(self) -> None:
        """Describe the whole picture, back to front. The kit repaints only what has changed."""

    def end(self, words: str = "Game over") -> None:
        """Show these words and the score, keep the best, and offer another game."""
        if self.ending is None:
            self.ending = str(words)


class RealTime(_Game):
    """A game that moves by itself."""

    RATE: float = 30  # ticks a second. It may be changed during a game.

    def tick(self) -> None:
        """Move everything on by one step."""

    def press(self, key: str) -> None:
        """UP, DOWN, LEFT, RIGHT, A, B or X has gone down."""

    def release(self, key: str) -> None:
        """It has come up again."""


class TurnBased(_Game):
    """A game that is its start and its moves, from which it is saved, resumed and undone."""

    UNDO = True  # by B. If not, B goes to press().

    def press(self, key: str) -> int | None:
        """Return the move that this key makes, from 0 to 255, or None. Change only a cursor or the like."""

    def play(self, move: int) -> None:
        """Make a move, and any reply to it. Undo and resume call this again for each move so far."""


def held(key: str) -> bool:
    """Whether a button is down. Even the shortest tap is held for one tick."""
    return _keys.is_held(key)


def tiles(
    rows: Sequence[Sequence[Any]], pictures: dict[Any, str], x: float = 0, y: float = 0, size: int = 1
) -> None:
    """Lay a grid behind all else. `pictures` names the picture for each kind of cell."""
    _canvas.lay(rows, pictures, _floor(x), _floor(y), size)


def sprite(picture: str, x: float, y: float, flip: str = "", size: int = 1) -> None:
    """Draw a picture with its top left corner here. `flip` is "x", "y" or "xy", and `size` magnifies it."""
    _canvas.add_sprite(picture, _floor(x), _floor(y), flip, size)


def box(x: float, y: float, width: float, height: float, colour: int) -> None:
    _canvas.add_box(_floor(x), _floor(y), int(width), int(height), _canvas.exact(colour))


def text(
    words: object, x: float, y: float, colour: int = 0xFFFFFF, align: str = "left", size: int = 1
) -> None:
    """Draw one line. `x` is its "left", "centre" or "right", and `size` magnifies it up to 4 times."""
    _canvas.add_text(str(words), _floor(x), _floor(y), _canvas.exact(colour), align, size)


def text_width(words: object, size: int = 1) -> int:
    return size * max(0, _font.measure(_font.literal(str(words))) - 1)


def tune(notes: str, ms: int = 100) -> None:
    """Start notes such as "C5 E5 - F#5:2", in place of any that are playing. A beat lasts `ms`."""
    _tunes.play(notes, ms)


def music(notes: str, ms: int = 100) -> None:
    """Loop these notes, under any tune, until others replace them. "" stops it."""
    _looping.choose(notes, ms)


def title_screen(picture: str = "") -> None:
    """In start(): show the game's TITLE, ABOUT and best score until A is pressed, once in each visit."""
    if not _tunes.muted:
        _canvas.cards.append((None, "", picture))


def card(heading: object, words: object = "", picture: str = "") -> None:
    """Show this over the game, which waits until A is pressed."""
    if not _tunes.muted:  # as it is while a game is resumed
        _canvas.cards.append((str(heading), str(words), picture))


def open(name: str, mode: str = "r") -> IO[Any]:
    """A file in the game's folder, to read as text, or with "rb" as bytes."""
    if _memory.cramped:
        _canvas.make_way()
    return _memory.call("nibblebox.kit.files.opened", name, mode)  # type: ignore[no-any-return]


def overlap(a: Sequence[float], b: Sequence[float]) -> bool:
    """Whether two boxes share any area. Each is x, y, width and height."""
    return a[0] < b[0] + b[2] and b[0] < a[0] + a[2] and a[1] < b[1] + b[3] and b[1] < a[1] + a[3]


def tile_at(
    rows: Sequence[Sequence[Any]], x: float, y: float, width: float, height: float | None = None
) -> Any:
    """The cell under a point of a grid whose tiles are of this size, or None if it is outside."""
    row, column = int(y // (height or width)), int(x // width)
    return rows[row][column] if 0 <= row < len(rows) and 0 <= column < len(rows[row]) else None


def camera(x: float, y: float, width: float, height: float) -> tuple[int, int]:
    """The left and top of a view with this point in its middle, kept within a world of this size."""
    return _view(x, WIDTH, width), _view(y, HEIGHT, height)


def _view(middle: float, screen: int, world: float) -> int:
    spare = int(world) - screen
    return spare // 2 if spare < 0 else max(0, min(int(middle) - screen // 2, spare))
