"""A puzzle: get every blue mouse home in so many pushes, against Red's best defence.

It is as full as a game's board, so it holds the prover and the player's progress only while it uses them.
"""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.moves import column_of, way_of
from nibblebox.core.micemen.options import HARD, Options
from nibblebox.core.micemen.rules import BLUE, RED
from nibblebox.games.micemen.hud import Hud, ponder
from nibblebox.games.micemen.table import Table
from nibblebox.games.micemen.view import INKS, View
from nibblebox.games.micemen.words import SIDES, WAYS, counted
from nibblebox.hal import buttons, memory
from nibblebox.ui import prefs, screen, tunes
from nibblebox.ui.layout import HEIGHT
from nibblebox.ui.theme import ACCENT, BAR, GAP, INK, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

_HINT_KEY = "X" if "X" in buttons.NAMES else "A"
_RED_BEATS = const(3)


class Puzzle(Table):
    name = "micemen.puzzle"
    _allowed: int  # pushes

    def __init__(self, session: Session[Game], number: int) -> None:
        super().__init__(View())
        self._session, self._hud = session, Hud()
        self._set(number)

    def _set(self, number: int) -> None:
        start, self._allowed = memory.call("nibblebox.core.micemen.puzzles.load", number)
        self._number, self.link, self.place = number, f"puzzle-{number}", ("puzzle", number)
        self._solved = memory.call(
            "nibblebox.games.micemen.progress.is_solved", self._session.block(), number
        )
        self._history = self._session.unsaved(Options(HARD, number, 0).pack(), start)
        self._take_back()

    def _take_back(self) -> None:
        """To before Blue's last push, if it has made one."""
        history = self._history
        if history.moves:
            pushes = 2 - history.played() % 2
            self.cursors[BLUE] = column_of(history.move(-pushes))
            history.undo(pushes)
        self._refuted = self.animating = False
        self.leave_tracks(history.move(-1) if history.moves else None, [])
        self.begin_turn()

    def put_away(self) -> tuple[list[int], bool]:
        return list(self._history.moves), self._refuted

    def take_up(self, state: tuple[list[int], bool]) -> None:
        moves, self._refuted = state
        for move in moves:
            trace: list[int] = []
            self._history.play(move, trace)
            self.leave_tracks(move, trace)
        self.begin_turn()

    def _left(self) -> int:
        """Blue's pushes."""
        return self._allowed - (self._history.played() + 1) // 2

    def begin_turn(self) -> None:
        game = self.game = self._history.game
        self._refuted = self._refuted or game.winner not in (None, BLUE)
        self.my_turn = game.side == BLUE and game.winner is None and not self._refuted
        self.hinted = self.task = None
        if self._refuted:
            tunes.play(tunes.REFUSE)
        elif game.winner == BLUE:
            block, self._solved = self._session.block(), True
            block = memory.call("nibblebox.games.micemen.progress.with_puzzle", block, self._number)
            self._session.set_block(block)
            self.task = memory.find("nibblebox.games.micemen.ending.celebrate")(self.view, tunes.WIN, BLUE)
        elif not self.my_turn:
            self.task = self._think()
        self.move_cursor()

    def _think(self) -> Iterator[int]:
        self.make_room()
        prover = memory.find("nibblebox.core.micemen.puzzles.Prover")()
        prover.begin(self.game, self._left())
        yield from ponder(prover.think, 0 if self.my_turn else _RED_BEATS)
        move, wins = prover.move, prover.wins
        del prover  # The tiles need its room.
        screen.stack.unload()
        if self.my_turn:
            self.offer_hint(move)
        else:
            self._refuted = not wins
            self.choose(move)

    def choose(self, move: int) -> None:
        side = self.game.side
        self._hud.say(f"{SIDES[side]} pushes {WAYS[way_of(move)]}", INKS[side])
        self.push(move, self._history.play)

    def draw(self) -> None:
        self.view.clear(0, HEIGHT)
        self._hud.forget()
        self.show()

    def show(self) -> None:
        hud, solved = self._hud, self._solved
        self.show_board()
        ink, back = (GAP, ACCENT) if solved else (INK, BAR)
        hud.chip(BLUE, "Solved" if solved else "Unsolved", f"Puzzle {self._number}", ink, back)
        hud.chip(RED, "Blue to", f"win in {self._allowed}", INKS[BLUE])
        news, ink, keys = self._news()
        hud.say(news, ink)
        hud.show_keys(keys)

    def _news(self) -> tuple[str, int, str]:
        """With its ink, and the keys."""
        winner, left = self.game.winner, self._left()
        if self._refuted:
            why = (
                "Red got home first" if winner == RED else "Red has stopped you" if left else "Out of pushes"
            )
            return why, WARNING, "A:Try again,Y:Puzzles"
        if winner == BLUE:
            return "Solved!", ACCENT, "A:Next,B:Puzzles"
        if self.hinted is not None:
            return "Hint: push " + WAYS[way_of(self.hinted)], ACCENT, "<>^~:Push,A:Accept,B:Cancel"
        keys = f"<>^~:Push,{_HINT_KEY}:Hint,B:" + ("Undo" if self._history.moves else "Puzzles")
        if self.task:
            return "Finding a hint" if self.my_turn else "Red is thinking", INK, keys
        return (
            f"Good! {counted(left)} left" if self._history.moves else f"Get all home in {counted(left)}",
            INK,
            keys,
        )

    def press(self, key: str) -> None:
        won = self.game.winner == BLUE
        if key == "B" and self.hinted is not None:
            self.hinted = None
            self.show_changes()
        elif key in ("B", "u") and self._history.moves and not won:
            self._take_back()
        elif self.steer(key):
            pass
        elif key in ("B", "Y", "ESC", "q"):
            self._leave()
        elif key in "sc":
            prefs.shortcut(key)
        elif screen.is_guarded():
            pass
        elif key == "A" and self.hinted is not None:
            self.choose(self.hinted)
        elif key == "A" and self._refuted:
            self._take_back()
        elif key == "A" and won:
            self._go_on()
        elif key in ("X", _HINT_KEY) and self.my_turn:
            self.hinted, self.task = None, self._think()
            self.show_changes()

    def _go_on(self) -> None:
        block = self._session.block()
        if number := memory.call("nibblebox.games.micemen.progress.next_puzzle", block, self._number):
            self.view.draw_home(BLUE, INKS[BLUE])  # It may have been in the middle of a flash.
            self._set(number)
        else:
            self._leave()

    def _leave(self) -> None:
        screen.switch("nibblebox.games.micemen.puzzle_map.PuzzleMap", self._session, self._number)
