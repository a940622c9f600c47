"""Runs a kit.RealTime game. Its saved state is in the block, and is dropped with the session's game."""

from __future__ import annotations

from micropython import const

from nibblebox.hal import buttons, clock, drive
from nibblebox.kit import canvas, keys
from nibblebox.kit.stage import Stage, pack, unpack
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from nibblebox.kit.session import Session

_BLOCK_BYTES = const(512)
_RECORD_BYTES = const(5)
# Progress is saved as it changes. A game could change it at every tick, so there are two limits.
_BETWEEN_SAVES_MS = const(250)
_BETWEEN_ERASES_MS = const(60_000)
_READY_MS = const(500)  # to see how things stand, after a pause
_MOST_AT_ONCE = const(3)  # ticks between frames, when drawing falls behind; past that the game slows
_CHORD_MS = const(500)

# B belongs to the game, so a board with no Y needs another way to the menu.
_MENU_HINT = ",Y:Menu" if "Y" in buttons.NAMES else ",A+B:Menu"


class Ticking(Stage):
    live = False  # while True, the loop sends each button at once and unrepeated, and pauses it at sleep

    def new_game(self, options: bytes, start: bytes) -> Any:
        """There are no moves to replay. This refuses any that another game of this name has left."""
        return self

    def play(self, move: int) -> None:
        raise ValueError("no moves")

    def enter(self, session: Session[Any], resuming: bool) -> None:
        self._faults_told, self._wait, self._start, self.live = 0, 0, b"", False
        self._kept_at = self._erased_at = clock.ago(_BETWEEN_ERASES_MS)
        self._in_tick = False
        screen.show(self)
        state = self.open_block(session)
        self._has_state = state is not None
        if session.begun and isinstance(state, dict):
            self._start, self._wait = session.start, _READY_MS
            self.game = self.started(self._start, False)
            values = unpack(pack(self.progress))  # a copy
            values.update(state)
            self.restore(self.game, values)
            super().pause()
        else:
            # At power-on the player may not be looking. `play --game` leaves no game begun.
            unattended = resuming and session.begun
            self.start_again()
            if unattended and not canvas.cards:
                self._wait = _READY_MS
                super().pause()

    def start_again(self) -> None:
        self._start, self._wait = self.fresh_start(), 0
        self.game = self.started(self._start, True)
        pack(self.state(self.game))  # A slip in STATE should show now, and not at some player's first pause.
        if self._has_state:
            self._has_state = not self.session.set_block(self.block())
        if not self.session.begun:
            self.session.begin(b"", self._start)
        self.session.whole = bool(self.kind.STATE)
        keys.down.clear()
        if screen.showing(self):
            self._run()
            self.show()

    def own_hints(self) -> str:
        return _MENU_HINT if self.live else ",Y:Menu"

    def draw(self) -> None:
        self._run()
        super().draw()

    def _run(self) -> None:
        self.live = self.game.ending is None
        self.task = self._ticks() if self.live else None

    def _ticks(self) -> Iterator[int]:
        """Time is owed in microseconds, so that 30 a second is just that."""
        owed, counted_at, chord_at = -1000 * self._wait, clock.now(), clock.now()
        self._wait = _READY_MS
        if len(drive.problems) > self._faults_told:
            self._faults_told = len(drive.problems)
            return  # The shell tells of them when there is no task, and then draws this again.
        game, cards = self.game, canvas.cards
        while True:
            if not 0 < game.RATE <= 120:
                raise ValueError("RATE must be over 0, and 120 at most")
            now, period = clock.now(), int(1_000_000 / game.RATE)
            owed = min(owed + 1000 * clock.between(counted_at, now), _MOST_AT_ONCE * period)
            counted_at = now
            if "Y" in buttons.NAMES or not (keys.is_pressed("A") and keys.is_pressed("B")):
                chord_at = now
            elif clock.between(chord_at, now) >= _CHORD_MS:
                self.pause()
                return
            if cards:
                owed = 0
                self._keep_progress()
            elif owed >= period:
                self._in_tick = True
                while owed >= period and game.ending is None and not cards:
                    owed -= period
                    if keys.down:
                        for key in keys.released():
                            game.release(key)
                    game.tick()
                self._in_tick = False
                if game.ending is not None:
                    self._end()
                    return
                self._keep_progress()
                self.show()
            yield min(100, (period - owed + 999) // 1000)

    def _end(self) -> None:
        self._run()
        self.keep()  # before it is shown as earned
        self.show()
        self.session.tidy()

    def pause(self) -> None:
        self.live, self.session.whole = False, True  # so that the player hears again if it is not
        self.keep()
        screen.show(self.session.tidy)  # at the next tick, which a program that is being stopped won't reach
        super().pause()

    def press(self, key: str) -> None:
        if key in ("Y", "ESC"):
            self.pause()
        elif canvas.cards or self.game.ending is not None:
            self.go_on("A" if key == "z" else key)  # Z is A in play, and the hand is still on it.
        else:
            if key in keys.down:
                self.game.release(key)
            if keys.note(key):
                self.game.press(key)
            if self.game.ending is not None:
                self._end()
            elif canvas.cards:
                self._keep_progress()
                self.show()

    # Saving

    def _keep_progress(self) -> None:
        """Soon after an erase, it leaves room for the next timed save, so that no game wears the flash."""
        if self.has_progressed() and clock.since(self._kept_at) >= _BETWEEN_SAVES_MS:
            roomy = self.session.blank() >= 2 * (_BLOCK_BYTES + _RECORD_BYTES)
            if roomy or clock.since(self._erased_at) >= _BETWEEN_ERASES_MS:
                self.keep()

    def keep(self) -> None:
        if self._in_tick or self.is_on_title():  # Ctrl-C has stopped it half-way, or it has not begun.
            return
        session, playing = self.session, self.game.ending is None
        blank, self._kept_at = session.blank(), clock.now()
        self.take_earnings()
        if playing and self.kind.STATE:
            if session.start != self._start:
                session.fold(0, self._start)
            had_state, self._has_state = self._has_state, True
            session.whole = self._store(self.block(self.state(self.game)))
            if not session.whole:
                # The last state that did fit is better than none.
                older = had_state and self.block(unpack(session.block())[2])
                if not (older and self._store(older)):
                    self._store(self.block())
        else:
            session.whole = self._store(self.block()) and not playing
        if session.blank() > blank:
            self._erased_at = self._kept_at

    def _store(self, block: bytes) -> bool:
        """A block that does not fit is told of only as the game stops being saved."""
        session = self.session
        if len(block) > _BLOCK_BYTES:
            if session.whole:
                session.warn(f"Not saved: STATE takes {len(block)} bytes, and the limit is {_BLOCK_BYTES}.")
        elif session.whole or session.has_room(len(block) - (len(session.block()) or -_RECORD_BYTES)):
            session.set_block(block)
        return session.block() == block
