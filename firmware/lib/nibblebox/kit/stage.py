"""What both kinds of game share: starting, showing, ending, and what is kept from one game to the next.

A game never has the session, so only the kit writes to the flash. A game's start is a seed, its settings'
places and its progress. Its block is the best score, the progress and a real-time game's state.
"""

from __future__ import annotations

import supervisor
from micropython import const

from nibblebox.core.dice import Dice
from nibblebox.core.packing import pack, unpack
from nibblebox.hal import clock, memory
from nibblebox.kit import canvas
from nibblebox.ui import draw, font, screen, tunes
from nibblebox.ui.layout import LINE, MIDDLE, PAD, TEXT
from nibblebox.ui.theme import ACCENT, BAR, INK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from nibblebox.kit.session import Session

_PROGRESS_BYTES = const(200)
_DEAF_MS = const(600)  # after the end, since the player may still be hammering A


class Stage(screen.Screen):
    MOVE_BYTES = 1
    banner_height = 2  # where the ending is shown, in quarters of the way down

    def __init__(self, kind: Any, package: str) -> None:
        self.kind, self.description = kind, memory.load(package)
        self.stem = package.rpartition(".")[2]
        for names in kind.PROGRESS, kind.STATE:
            if isinstance(names, str):
                raise ValueError(f'STATE and PROGRESS are lists of names, as in ["{names}"]')
        self.game: Any = None
        self.name, self.task, self.best = self.stem, None, 0
        self.progress: dict[str, Any] = {}
        self.ended_at = clock.ago(_DEAF_MS)
        self.footer = ""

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
        tunes.muted = not aloud
        try:
            game.start()
        finally:
            tunes.muted = False
        return game

    def state(self, game: Any) -> dict[str, Any]:
        return {name: getattr(game, name) for name in ["score"] + list(self.kind.STATE)}

    def restore(self, game: Any, values: dict[str, Any]) -> None:
        """A name that has since been added stays as start() set it, and one that has gone is passed over."""
        for name in ["score"] + list(self.kind.PROGRESS) + list(self.kind.STATE):
            if name in values:
                setattr(game, name, values[name])
        game.resumed()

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

    def block(self, state: object = None) -> bytes:
        return pack((self.best, self.progress, state))

    def takes_as_again(self, key: str) -> bool:
        return key == "A" and clock.since(self.ended_at) >= _DEAF_MS

    def start_again(self) -> None:
        raise NotImplementedError

    def hints(self) -> str:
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
        canvas.make_room(False)

    def draw(self) -> None:
        try:
            canvas.take_up_art()
        except MemoryError:
            if not self.session.flush():
                raise
            supervisor.reload()  # Help has left the heap in pieces. The game was saved as it paused.
        canvas.forget()
        self.footer = ""
        self.show()

    def show(self) -> None:
        """Draw what has changed."""
        canvas.begin()
        self.game.draw()
        if self.game.ending is not None:
            self._add_banner()
        canvas.finish()
        self.name = self.stem + (".play" if self.game.ending is None else ".over")
        hints = self.hints()
        if hints != self.footer:
            self.footer = hints
            draw.footer(hints)

    def _add_banner(self) -> None:
        game = self.game
        lines = font.wrap(game.ending, canvas.WIDTH - 2 * TEXT)[:3]
        words = len(lines)
        if game.score > game.best:
            lines.append(f"{game.score}: your best yet!")
        elif self.best:
            lines.append(f"Score {game.score}, best {self.best}")
        height = len(lines) * LINE + 2 * PAD
        y = (canvas.HEIGHT - height) * self.banner_height // 4
        canvas.add_box(0, y, canvas.WIDTH, height, BAR)
        for at, line in enumerate(lines):
            top = y + PAD + at * LINE + (LINE - TEXT) // 2
            canvas.add_text(line, MIDDLE, top, ACCENT if at < words else INK, "centre", 1)
