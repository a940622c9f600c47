"""The animations. Dropping one at any frame is safe."""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.board import COLUMNS, ROWS
from nibblebox.core.micemen.moves import DOWN, column_of, parts_of_step, way_of
from nibblebox.core.micemen.rules import RED
from nibblebox.games.micemen.view import EMPTY, HOME, INKS, MOUSE, STRIDING, arrows
from nibblebox.ui import draw, prefs, tunes
from nibblebox.ui.theme import GAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.games.micemen.view import View

_FRAME_MS = const(16)
_FRAMES_A_STEP = (3, 2, 6)  # by the Animation setting
_PUSH_TUNES = ("C3:4 E3:5", "E3:4 C3:5")  # by way
_HOME_TUNES = ("E6:5 B6:8", "E5:5 C5:8")  # by side


def aim(view: View, side: int, held: int, poles: int, start: int, end: int) -> Iterator[int]:
    """The computer's cursor walks over its open poles, as a person's would, and rests on the last."""
    step = 1 if start < end else -1
    for column in range(start, end + step, step):
        if poles >> column & 1:
            view.draw_poles(side, held, held & ~poles, -1, column, side)
            tunes.play(tunes.TICK)
            for _ in range(_FRAMES_A_STEP[prefs.ANIMATION.place] * (3 if column == end else 1)):
                yield _FRAME_MS


def act_out(view: View, side: int, move: int, trace: list[int]) -> Iterator[int]:
    """The view must be showing the board as it was before the push."""
    frames, cell = _FRAMES_A_STEP[prefs.ANIMATION.place], view.cell
    column, down = column_of(move), way_of(move) == DOWN
    view.marks = arrows(move, INKS[side])
    tunes.play(_PUSH_TUNES[way_of(move)])
    # Down is drawn as a turn of the cells and then a lift that shrinks; up as a lift that grows.
    view.turn_column(column, view.rows - 1 if down else 0)
    for frame in range(1, 2 * frames):
        lift = cell * frame // (2 * frames)
        view.draw_column(column, cell - lift if down else lift)
        yield _FRAME_MS
    view.turn_column(column, 0 if down else 1)
    view.draw_column(column)
    for step in trace:
        yield from _step(view, step, frames)


def _step(view: View, step: int, frames: int) -> Iterator[int]:
    column, row, side, forward = parts_of_step(step)
    if column < view.first:
        return
    across, down = (-1 if side == RED else 1, 0) if forward else (0, 1)
    cell = view.cell
    x, y = view.x(column), view.top + (row + view.rows - ROWS) * cell
    view.spoil(column)
    if not view.first <= column + across < COLUMNS:
        tunes.play(_HOME_TUNES[side])
        for frame in range(3 * frames, -1, -1):
            yield _FRAME_MS
            view.draw_tile(HOME if frame else EMPTY, x, y)
        return
    tunes.play("C7", 10, -2 * row - 12 * down)  # two semitones lower for each row, and an octave for a drop
    view.spoil(column + across)
    frames -= down  # Falling is quicker.
    for frame in range(1, frames + 1):
        yield _FRAME_MS
        gone = cell * frame // frames
        view.draw_tile((STRIDING if frame < frames else MOUSE) + side, x + across * gone, y + down * gone)
        if down:
            draw.box(x, y, cell, gone, GAP)
        else:
            draw.box(x + cell - gone if side == RED else x, y, gone, cell, GAP)
