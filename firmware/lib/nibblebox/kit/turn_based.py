"""Runs a kit.TurnBased game, on the history that the shell's own games use."""

from __future__ import annotations

from micropython import const

from nibblebox.kit.stage import Stage, pack
from nibblebox.ui import screen, tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from nibblebox.kit.session import History, Session

# A longer game goes on unsaved, so that it can neither fill the saves nor go on erasing them.
_SAVED_MOVES = const(1000)


class _NoDice:
    def below(self, limit: int) -> int:
        raise RuntimeError("roll the dice only in start() and play(), which undo and resume repeat")


class _Replayable:
    """A game as a history wants it: silent unless the move is new."""

    def __init__(self, game: Any) -> None:
        self.game, self._dice, game.dice = game, game.dice, _NoDice()

    def play(self, move: int, aloud: bool = False) -> None:
        game = self.game
        if game.ending is not None:
            raise ValueError("the game is over")
        tunes.muted, game.dice = not aloud, self._dice
        try:
            game.play(move)
        finally:
            tunes.muted, game.dice = False, _NoDice()


class Turning(Stage):
    banner_height = 0  # The last position is worth seeing.
    _just_started: Any = None

    def new_game(self, options: bytes, start: bytes) -> _Replayable:
        game, self._just_started = self._just_started, None
        return _Replayable(self.started(start, False) if game is None else game)

    def enter(self, session: Session[Any], resuming: bool) -> None:
        self.open_block(session)
        screen.show(self)
        if session.begun:
            self._follow(session)
            self.game.best = self.best
        else:
            self.start_again()

    def _follow(self, history: History[Any]) -> None:
        self._history, self.game = history, history.game.game

    def start_again(self) -> None:
        start = self.fresh_start()
        # Not left to the session: its calls are deep, and it would take a fault for a damaged save.
        self._just_started = self.started(start, True)
        self.session.begin(b"", start)
        self._follow(self.session)
        if screen.showing(self):
            self.show()

    def hints(self) -> str:
        first = self.game.HINTS if self.game.ending is None else "A:Again"
        return str(first + ",B:Undo" * self.game.UNDO + ",Y:Menu")

    def pause(self) -> None:
        super().pause()
        if self.best or self.progress:  # in case the ration ran out
            self.session.set_block(pack((self.best, self.progress, None)))

    def press(self, key: str) -> None:
        if key in ("Y", "ESC"):
            self.pause()
            return
        if key == "B" and self.game.UNDO:
            tunes.play(tunes.TICK if self._history.moves else tunes.REFUSE)
            if self._history.moves:
                self._history.undo(1)
                self._follow(self._history)
        elif self.game.ending is not None:
            if self.takes_as_again(key):
                self.start_again()
        else:
            move = self.game.press(key)
            if self.game.ending is not None:
                raise RuntimeError("call end() in play(), which undo and resume repeat")
            if move is not None:
                self._play(move)
        self.show()

    def _play(self, move: int) -> None:
        if not (isinstance(move, int) and 0 <= move <= 255):
            raise ValueError(f"press() must return None or a move from 0 to 255, not {move!r}")
        session = self.session
        if self._history is session and session.played() >= _SAVED_MOVES:
            self._history = session.unsaved(b"", session.start)
            self._history.game = session.game
            self._history.moves.extend(session.moves)
            screen.show("nibblebox.ui.dialog.notice", "A long game", "Moves from here on are not saved.")
        self._history.play(move, True)
        if self.game.ending is not None:
            self.note_the_end()
