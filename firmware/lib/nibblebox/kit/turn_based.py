"""Runs a kit.TurnBased game, on the history that the shell's own games use.

A long game's oldest moves are folded into its start, which then also has its STATE and its dice.
"""

from __future__ import annotations

from micropython import const

from nibblebox.core.packing import pack, unpack
from nibblebox.kit import canvas, looping
from nibblebox.kit.stage import Stage
from nibblebox.ui import screen, tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from nibblebox.kit.session import History, Session

_START_BYTES = const(255)


class _NoDice:
    def below(self, limit: int) -> int:
        raise RuntimeError("roll the dice only in start() and play(), which undo and resume repeat")


class _Replayable:
    """A game as a history wants it: silent unless the move is new."""

    def __init__(self, game: Any) -> None:
        self.game, self.dice, game.dice = game, game.dice, _NoDice()

    def play(self, move: int, aloud: bool = False) -> None:
        game = self.game
        if game.ending is not None:
            raise ValueError("the game is over")
        tunes.muted, game.dice = not aloud, self.dice
        try:
            game.play(move)
        finally:
            tunes.muted, game.dice = False, _NoDice()


def _are_alike(one: object, other: object) -> bool:
    """As far as a save could tell."""
    try:
        return one == other or pack(one) == pack(other)
    except ValueError:  # It could not be in STATE, so it is resumed()'s to make.
        return True


def _under_the_music(steps: Iterator[int]) -> Iterator[int]:
    """These replay other games, whose choice of music must not be heard."""
    wanted = looping.wanted
    for step in steps:
        looping.wanted = wanted
        yield step
        wanted = looping.wanted
    looping.wanted = wanted


class Turning(Stage):
    banner_height = 0  # The last position is worth seeing.
    _aloud = False  # only as a new game starts

    def new_game(self, options: bytes, start: bytes) -> _Replayable:
        game = self.started(start, self._aloud)
        for dice, values in unpack(start)[3:]:
            game.dice.a, game.dice.b, game.dice.c = dice
            self.restore(game, values)
        return _Replayable(game)

    def enter(self, session: Session[Any], resuming: bool) -> None:
        self.open_block(session)
        screen.show(self)
        self._unfolded = ""  # why the last fold failed
        if session.begun:
            self._follow(session)
            self.game.best = self.best
            if self.game.ending is not None:
                self.take_earnings()  # in case the power went just after the last move
        else:
            self.start_again()

    def _follow(self, history: History[Any]) -> None:
        self._history, self.game, self.task = history, history.game.game, None

    def start_again(self) -> None:
        self._keep_earnings()
        self._aloud, self._unfolded, self.session.whole = True, "", True
        self.session.begin(b"", self.fresh_start())
        self._aloud = False
        self._follow(self.session)
        pack(self.state(self.game))  # A slip in STATE should show now, and not in some player's long game.
        if screen.showing(self):
            self.show()

    def _keep_earnings(self) -> None:
        if self.best or self.progress:
            self.session.set_block(self.block())

    def own_hints(self) -> str:
        return ",B:Undo,Y:Menu" if self.game.UNDO and not canvas.cards else ",Y:Menu"

    def press(self, key: str) -> None:
        if key in ("Y", "ESC"):
            self.pause()
            return
        if key == "B" and self.game.UNDO and not canvas.cards:
            tunes.play(tunes.TICK if self._history.moves else tunes.REFUSE)
            if self._history.moves:
                self._keep_earnings()
                self._history.undo(1)
                self._follow(self._history)
        elif canvas.cards or self.game.ending is not None:
            self.go_on(key)
            return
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
        self._history.play(move, True)
        if self.game.ending is not None:
            self.take_earnings()
            self._keep_earnings()
        elif self._history is self.session:
            self._keep_short()

    # Long games

    def _keep_short(self) -> None:
        """One that cannot be folded is saved while there is room, and then goes on unsaved."""
        session = self.session
        count = session.foldable()
        if count and not self.kind.STATE:
            self._note("this game names no STATE")
        elif count and not self.task:
            self.task = _under_the_music(self._fold(count))
        if self._unfolded and not session.has_room(1):
            history: Any = session.slot(0)
            history.game, session.whole = session.game, False
            self._follow(history)
            session.warn(f"Moves from here on are not saved: the saves are full, and {self._unfolded}.")

    def _fold(self, count: int) -> Iterator[int]:
        """Between keys, and only once the later moves lead from the new start to the same position."""
        session = self.session
        played = self.new_game(b"", session.start)
        for index in range(count):
            played.play(session.move(index))
            yield 0
        start = self._as_start(played)
        fault = f"its STATE takes {len(start)} bytes of {_START_BYTES}"
        if len(start) <= _START_BYTES:
            fault = yield from self._why_not(played, start, count)
            if not fault:
                session.fold(count, start)
        self._note(fault)

    def _note(self, fault: str) -> None:
        if fault and not self._unfolded:
            print(f"nibblebox: a long game of {self.stem} will fill the saves, as {fault}")
        self._unfolded = fault

    def _why_not(self, played: _Replayable, start: bytes, count: int) -> Generator[int, None, str]:
        try:
            folded = self.new_game(b"", start)
            for index in range(count, self.session.played()):
                for each in played, folded:
                    each.play(self.session.move(index))
                    yield 0
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            return "its STATE is not all of the position"
        ours, theirs = played.game.__dict__, folded.game.__dict__
        unlike = [name for name in sorted(ours) if not _are_alike(ours[name], theirs.get(name))]
        lacking = [name for name in unlike if name not in self.kind.STATE] or unlike
        return "its STATE does not restore " + lacking[0] if lacking else ""

    def _as_start(self, played: _Replayable) -> bytes:
        seed, places, progress = unpack(self.session.start)[:3]
        game, dice = played.game, played.dice
        values = self.state(game)
        for name in self.kind.PROGRESS:
            if getattr(game, name) != progress.get(name, getattr(self.kind, name)):
                values[name] = getattr(game, name)
        return pack((seed, places, progress, ((dice.a, dice.b, dice.c), values)))
