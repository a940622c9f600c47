"""Runs a kit.RealTime game. Its saved state is in the block, and is dropped with the session's game."""

from __future__ import annotations

from micropython import const

from nibblebox.hal import buttons, clock, drive
from nibblebox.kit import keys
from nibblebox.kit.stage import Stage, pack
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from nibblebox.kit.session import Session

_BLOCK_BYTES = const(512)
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
        state = self.open_block(session)
        self._has_state = state is not None
        screen.show(self)
        if session.begun and self._restore(session.start, state):
            super().pause()
        else:
            # At power-on the player may not be looking. `play --game` leaves no game begun.
            unattended = resuming and session.begun
            self.start_again()
            if unattended:
                self._wait = _READY_MS
                super().pause()

    def _restore(self, start: bytes, state: Any) -> bool:
        if not isinstance(state, dict) or set(state) != set(self._state_names()):
            return False
        try:
            self.game = self.started(start, False)
        except ValueError:
            return False
        for values in self.progress, state:
            for name, value in values.items():
                setattr(self.game, name, value)
        self._start, self._wait = start, _READY_MS
        return True

    def _state_names(self) -> list[str]:
        return ["score"] + list(self.kind.STATE)

    def _state(self) -> dict[str, Any]:
        return {name: getattr(self.game, name) for name in self._state_names()}

    def start_again(self) -> None:
        self._start, self._wait = self.fresh_start(), 0
        if self._has_state:
            self._has_state = not self.session.set_block(pack((self.best, self.progress, None)))
        if not self.session.begun:
            self.session.begin(b"", self._start)
        self.game = self.started(self._start, True)
        pack(self._state())  # A slip in STATE should show now, and not at some player's first pause.
        keys.down.clear()
        if screen.showing(self):
            self._run()
            self.show()

    def hints(self) -> str:
        return self.game.HINTS + _MENU_HINT if self.live else "A:Again,Y:Menu"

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
        game = self.game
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
            if owed >= period:
                while owed >= period and game.ending is None:
                    owed -= period
                    if keys.down:
                        for key in keys.released():
                            game.release(key)
                    game.tick()
                if game.ending is not None:
                    self._end()
                    return
                self.show()
            yield min(100, (period - owed + 999) // 1000)

    def _end(self) -> None:
        self._run()
        self.show()
        self.note_the_end()

    def pause(self) -> None:
        super().pause()
        self.live = False
        self._save()

    def press(self, key: str) -> None:
        if key in ("Y", "ESC"):
            self.pause()
        elif self.game.ending is not None:
            if self.takes_as_again(key):
                self.start_again()
        else:
            if key in keys.down:
                self.game.release(key)
            if keys.note(key):
                self.game.press(key)
            if self.game.ending is not None:
                self._end()

    def _save(self) -> None:
        session = self.session
        state = self._state() if self.kind.STATE and self.game.ending is None else None
        block = self.block(state)
        if len(block) > _BLOCK_BYTES:
            print(
                f"nibblebox: {self.stem} has {len(block)} bytes to save, and there is room for {_BLOCK_BYTES}"
            )
            screen.show("nibblebox.ui.dialog.notice", "Not saved", "This game has grown too big to save.")
            state, block = None, self.block(None)
        if state and session.start != self._start:
            session.begin(b"", self._start)
        self._has_state = self._has_state or state is not None
        session.set_block(block)
