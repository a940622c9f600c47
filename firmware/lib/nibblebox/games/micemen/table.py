"""What a game, a puzzle and a lesson share: choosing a pole, and seeing a push made."""

from __future__ import annotations

from nibblebox.core.micemen.board import COLUMNS
from nibblebox.core.micemen.moves import DOWN, UP, column_of, move_of
from nibblebox.core.micemen.rules import BLUE
from nibblebox.games.micemen.view import INKS, RAIL, arrows, tracks_of
from nibblebox.hal import buttons, memory
from nibblebox.ui import screen, tunes
from nibblebox.ui.theme import ACCENT, BAR, GAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from nibblebox.core.micemen.rules import Game
    from nibblebox.games.micemen.view import View

_MOTION = "nibblebox.games.micemen.motion"


class Table(screen.Screen):
    pushing = True
    game: Game
    player = BLUE  # the side that the keys play
    my_turn = animating = False
    hinted: int | None = None
    mulled = -1  # the column that the computer likes best so far

    # Each screen has its own.
    show: Callable[[], None]  # Draw whatever has changed.
    begin_turn: Callable[[], None]  # Decide what happens next, now that the mice are still.
    choose: Callable[[int], None]  # The player has pressed up or down.

    def __init__(self, view: View) -> None:
        self.view = view
        self.cursors = [COLUMNS // 2] * 2  # by side
        self.leave_tracks(None, [])

    def cover(self) -> None:
        self.view.cover()

    def make_room(self) -> None:
        """For thinking or replaying, during which only the poles and the words may change."""
        screen.stack.unload()
        if memory.cramped:
            self.view.make_room()

    def show_changes(self) -> None:
        if screen.showing(self):
            self.show()

    def leave_tracks(self, move: int | None, trace: list[int]) -> None:
        self.last, self._tracks = move, tracks_of(trace)

    def show_board(self) -> None:
        """The last push is in its side's colour, and a hint in the accent on a lit column."""
        self.show_poles()
        marks = {self.cursors[self.player]: (RAIL, ACCENT, GAP)} if self.my_turn and not self.task else {}
        if self.last is not None:
            marks.update(arrows(self.last, INKS[1 - self.game.side]))
        if self.hinted is not None:
            marks.update(arrows(self.hinted, ACCENT, BAR))
        self.view.show(self.game, marks, self._tracks)

    def show_poles(self) -> None:
        game, player = self.game, self.player
        held = game.held_columns(player) if game.winner is None else 0
        self.view.draw_poles(
            player, held, (held & ~game.open_columns()) * self.my_turn, self.cursors[player], self.mulled
        )

    def move_cursor(self, step: int = 0) -> None:
        """To the next pole that way, wrapping round; with no step, to the nearest."""
        poles = self.game.open_columns() if self.my_turn else self.game.held_columns(self.player)
        start = self.cursors[self.player]
        for distance in range(1, 2 * COLUMNS + 2):
            column = (start + step * distance) % COLUMNS if step else start + distance // 2 * (-1) ** distance
            if column >= 0 and poles >> column & 1:
                self.cursors[self.player] = column
                break
        self.show_changes()

    def offer_hint(self, move: int) -> None:
        self.task, self.hinted = None, move
        self.cursors[self.player] = column_of(move)
        self.show_changes()

    def steer(self, key: str) -> bool:
        """Hurry an animation, choose a pole or push it. False for any other key."""
        if self.animating:
            buttons.stop_repeating()
            self._end_animation()
        elif key in ("LEFT", "RIGHT"):
            self.move_cursor(1 if key == "RIGHT" else -1)
            tunes.play(tunes.TICK)
        elif key in ("UP", "DOWN"):
            if self.my_turn and not screen.is_guarded():
                self.choose(move_of(self.cursors[self.player], DOWN if key == "DOWN" else UP))
        else:
            return False
        return True

    def push(self, move: int, play: Callable[[int, list[int]], None]) -> None:
        """`play` makes the move in self.game."""
        game = self.game
        side, held, poles = game.side, game.held_columns(game.side), game.open_columns()
        self.task, self.mulled = None, -1
        self.view.show(game, {}, {})
        trace: list[int] = []
        play(move, trace)
        self.leave_tracks(move, trace)
        self.hinted, self.animating = None, True
        self.task = self._animate(side, held, poles, move, trace)

    def _animate(self, side: int, held: int, poles: int, move: int, trace: list[int]) -> Iterator[int]:
        motion = memory.load(_MOTION)
        if not self.my_turn:
            start, self.cursors[side] = self.cursors[side], column_of(move)
            yield from motion.aim(self.view, side, held, poles, start, column_of(move))
        yield from motion.act_out(self.view, side, move, trace)
        self._end_animation()

    def _end_animation(self) -> None:
        self.animating, self.task = False, None
        screen.stack.unload()
        self.begin_turn()
        screen.guard()
