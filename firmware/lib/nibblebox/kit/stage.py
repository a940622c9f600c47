"""What both kinds of game share: starting, showing, ending, and what is kept from one game to the next.

A game never has the session, so only the kit writes to the flash. A game's start is a seed, its settings'
places and its progress. Its block is the best score, the progress and a real-time game's state.
"""

from __future__ import annotations

import supervisor
from micropython import const

from nibblebox.core.dice import Dice
from nibblebox.hal import clock, memory, speaker
from nibblebox.kit import canvas, looping
from nibblebox.ui import draw, screen, tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from nibblebox.kit.session import Session

_PROGRESS_BYTES = const(200)
# As a card or the ending comes, the player may still be hammering A.
_CARD_DEAF_MS = const(250)
_END_DEAF_MS = const(600)


def pack(value: object) -> Any:
    return _packing("nibblebox.core.packing.pack", value)


def unpack(data: bytes) -> Any:
    return _packing("nibblebox.core.packing.unpack", data)


def _packing(path: str, argument: object) -> Any:
    """In play, its code goes again at once. Otherwise it goes as the screen changes, which is soon."""
    if canvas.has_painter():
        return _with_room(lambda: memory.call(path, argument))
    return memory.find(path)(argument)


def _with_room(action: Callable[[], Any]) -> Any:
    """For what can be done twice. The painter gives way to it, if it must."""
    try:
        return action()
    except MemoryError:
        canvas.make_room()
    return _leaving_holes(action)


def silently(action: Callable[[], None]) -> None:
    """With no tune and no card."""
    tunes.muted = True
    try:
        action()
    finally:
        tunes.muted = False


def _leaving_holes(action: Callable[[], Any]) -> Any:
    return memory.call("nibblebox.kit.shares.leaving_holes", action) if memory.cramped else action()


class Stage(screen.Screen):
    MOVE_BYTES = 1
    banner_height = 2  # where the ending is shown, in quarters of the way down

    def __init__(self, kind: Any, package: str) -> None:
        self.kind, self.description = kind, memory.load(package)
        self.stem = package.rpartition(".")[2]
        self.game: Any = None
        self.name, self.task, self.best = self.stem, None, 0
        self.progress: dict[str, Any] = {}
        self._changed_at = clock.ago(_END_DEAF_MS)  # from play to a card or the ending
        self.footer: str | None = None

    def open_block(self, session: Session[Any]) -> Any:
        """Returns the state that it holds."""
        self.session = session
        try:
            best, progress, state = unpack(session.block()) if session.block() else (0, {}, None)
            self.best, self.progress = max(0, best), dict(progress)
        except (ValueError, TypeError):  # It was another game's of this name.
            state = None
        return state

    def fresh_start(self) -> Any:
        progress = {name: self.progress.get(name, getattr(self.kind, name)) for name in self.kind.PROGRESS}
        places = [self.session.settings[row[0]].place for row in self._declared()]
        return pack((self.session.dice.below(1_000_000), places, progress))

    def _declared(self) -> Sequence[Any]:
        return getattr(self.description, "SETTINGS", ())

    def started(self, start: bytes, aloud: bool) -> Any:
        """A game as it begins. Raises ValueError if the start is not this game's."""
        return (
            self._started(start, aloud) if self.game else _leaving_holes(lambda: self._started(start, aloud))
        )

    def _started(self, start: bytes, aloud: bool) -> Any:
        try:
            seed, places, progress = unpack(start)[:3]
            dice, rows = Dice(seed), self._declared()
            settings = {row[0]: row[2][places[at] if at < len(places) else 0] for at, row in enumerate(rows)}
            progress = dict(progress)
        except (TypeError, IndexError):
            raise ValueError("not this game's start")
        game = self.kind()
        game.dice, game.settings, game.best = dice, settings, self.best
        for name in self.kind.PROGRESS:
            if name in progress:
                setattr(game, name, progress[name])
        looping.wanted = "", 0, b""
        if aloud:
            canvas.cards.clear()
            game.start()
        else:
            silently(game.start)
        if self.game and self.is_on_title():  # It is for the first game of a visit.
            canvas.cards.pop(0)
        return game

    def is_on_title(self) -> bool:
        return bool(canvas.cards) and canvas.cards[0][0] is None

    def state(self, game: Any) -> dict[str, Any]:
        return {name: getattr(game, name) for name in ["score"] + list(self.kind.STATE)}

    def restore(self, game: Any, values: dict[str, Any]) -> None:
        """A name that has since been added stays as start() set it, and one that has gone is passed over."""
        for name in ["score"] + list(self.kind.PROGRESS) + list(self.kind.STATE):
            if name in values:
                setattr(game, name, values[name])
        silently(game.resumed)

    def take_earnings(self) -> None:
        """The game's score and progress now outlast it."""
        if self.has_progressed():
            progress = pack({name: getattr(self.game, name) for name in self.kind.PROGRESS})
            if len(progress) > _PROGRESS_BYTES:
                raise ValueError(f"PROGRESS takes {len(progress)} bytes, and may take {_PROGRESS_BYTES}")
            self.progress = unpack(progress)  # a copy
        self.best = max(self.best, self.game.score)

    def has_progressed(self) -> bool:
        for name in self.kind.PROGRESS:
            if getattr(self.game, name) != self.progress.get(name, getattr(self.kind, name)):
                return True
        return False

    def block(self, state: object = None) -> Any:
        return pack((self.best, self.progress, state))

    def go_on(self, key: str) -> None:
        """From a card, or from the ending to a new game."""
        if key == "A" and clock.since(self._changed_at) >= (_CARD_DEAF_MS if canvas.cards else _END_DEAF_MS):
            if canvas.cards:
                canvas.cards.pop(0)
                canvas.make_room()  # Its large letters would stay in memory.
                self.show()
            else:
                self.start_again()

    def start_again(self) -> None:
        raise NotImplementedError

    def own_hints(self) -> str:
        """Those that follow the game's."""
        raise NotImplementedError

    def pause(self) -> None:
        screen.show(
            "nibblebox.kit.pause.KitPause",
            self.description,
            self.session.settings,
            self.game.ending is not None,
            self._restart_from_menu,
        )

    def _restart_from_menu(self) -> None:
        screen.return_to(self)
        self.start_again()

    def cover(self) -> None:
        speaker.when_free = None
        canvas.make_room()

    def draw(self) -> None:
        canvas.make_room()
        self.footer = None
        self.show()
        looping.go_on()

    def show(self) -> None:
        """Draw what has changed."""
        game = self.game
        try:
            (_with_room if canvas.has_painter() else _leaving_holes)(self._describe)
            canvas.finish(game.BACKGROUND)
        except MemoryError:
            self._restart_if_worn()
            raise
        kind, hints = ".play", game.HINTS
        if canvas.cards or game.ending is not None:
            kind, hints = (".card", "A:Play") if canvas.cards else (".over", "A:Again")
        if not self.name.endswith(kind):
            if self.name != self.stem:  # It has not just been opened.
                self._changed_at = clock.now()
            self.name = self.stem + kind
        if hints != self.footer:
            self.footer = hints
            draw.footer(hints + self.own_hints())

    def _restart_if_worn(self) -> None:
        """If it has fitted before, play has left the heap in pieces. Only a restart mends that."""
        canvas.make_room()
        if memory.cramped and self.name != self.stem:
            self.keep()
            if self.session.whole and self.session.flush():
                print(f"nibblebox: {self.stem} is short of memory, and starts again from its save")
                supervisor.reload()

    def _describe(self) -> None:
        canvas.begin()
        self.game.draw()
        if canvas.cards or self.game.ending is not None:
            memory.call("nibblebox.kit.cards.add", self.game, self.best, self.description, self.banner_height)
