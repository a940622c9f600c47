"""The ways between the launcher, the games and the crash screen."""

from __future__ import annotations

import traceback

import supervisor
from micropython import const

from nibblebox.hal import clock, memory
from nibblebox.shell.storage.saves import NO_MEMORY
from nibblebox.ui import screen
from nibblebox.ui.screen import stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from nibblebox.shell.storage.saves import Saves

# Held while a maker's game runs, so that even one that takes every other byte can be closed.
_RESERVE = const(1024)
_FRESH_MS = const(10_000)  # A heap that runs out sooner than this would do so again after a restart.


class Routes:
    def __init__(self, saves: Saves, seed: int, resident: set[str]) -> None:
        """`resident` are the modules that the shell itself needs."""
        self._saves, self._seed, self._resident = saves, seed, resident
        stack.keep_loaded(resident)
        self.game = ""  # the name of the one that is open
        self._package = ""
        self._session: Any = None
        self._replaying = False
        self._started = clock.now()
        self._failed: list[str] = []  # the games whose last visit ended in a crash
        self.reserve = b""
        self.error: BaseException | None = None  # while the crash screen shows it

    def leave(self) -> bool:
        """The player may be going, in whatever way: pause a live game and store all. True if it is saved."""
        if stack.is_open() and screen.top().live:
            screen.top().pause()
        self.mark()
        self._saves.flush()
        return self.saved()

    def saved(self) -> bool:
        return self._saves.saved and (not self._session or self._session.whole)

    def mark(self) -> None:
        """Keeps the place of the screen that the player is at. One that is put away keeps the last."""
        placed = stack.placed()
        if self._session and stack.is_open() and placed is not None:
            self._session.mark(placed[-1] if placed else None)

    def make_way(self) -> bool:
        """If an erase lacks memory, the game closes for it and comes back to the same place."""
        needed = self._saves.trouble == NO_MEMORY and self._session and self._session.whole
        if needed:
            screen.switch(self._come_back)
            self._session = stack.on_place = None
            stack.keep_loaded(self._resident)
        return bool(needed)

    def _come_back(self) -> None:
        if self._saves.flush():
            supervisor.reload()
        trouble, self._saves.trouble = self._saves.trouble, None
        self.enter(self._package, True)
        screen.show("nibblebox.shell.news.saving", self._saves, trouble)

    def _take_up_mark(self, opened: screen.Screen) -> None:
        if self._session.bookmark:
            self._session.take_up_mark(opened)

    def launcher(self) -> Any:
        self._leave_game()
        self.error = None
        # Only a restart frees the names that games have brought in, and mends a heap that is in pieces.
        if memory.games and memory.cramped and self.leave():
            supervisor.reload()
        return memory.find("nibblebox.shell.launcher.Launcher")(self._saves, self._failed, self._choose)

    def _choose(self, package: str) -> None:
        screen.switch(self.enter, package, False)

    def resume(self) -> None:
        """Go back to the game that was on the screen when the power went, if it is still there."""
        if package := memory.call("nibblebox.shell.catalogue.package_of", self._saves.on_screen):
            self.enter(package, True)

    def enter(self, package: str, resuming: bool, way: Any = None) -> None:
        """`way` is called in place of the game's own enter()."""
        self.game, self._package = package.rpartition(".")[2], package
        memory.games += 1
        if self.game in self._failed:
            self._failed.remove(self.game)
        if package.startswith("games."):
            memory.room_for_names.clear()  # A maker's game may need all that there is.
            self.reserve = bytes(_RESERVE)
        memory.load(package)  # First, so that it outlasts the catalogue.
        description = memory.call("nibblebox.shell.catalogue.described", package)
        self._saves.set_on_screen(self.game)
        session = description.load(self._saves, self._seed)
        self._seed = session.dice.below(1_000_000)
        stack.keep_loaded(memory.loaded())
        if not memory.cramped:
            memory.shared = {package + "." + name for name in getattr(session.rules, "SHARED", "").split()}
        self._session, stack.on_place, self._replaying = session, self._take_up_mark, True
        if session.begun:
            session.replay()
        self._replaying = False
        if way or not (resuming and session.bookmark and session.go_to_mark()):
            (way or session.rules.enter)(session, resuming)

    def _leave_game(self) -> None:
        self.reserve, self._session, stack.on_place, self._replaying = b"", None, None, False
        memory.shared.clear()
        stack.keep_loaded(self._resident)
        if self.game:
            self.game = ""
            self._saves.set_on_screen("")

    def crash(self, error: BaseException) -> None:
        """Show the error. Power-on then goes to the launcher, so a crash cannot come round for ever."""
        if self.error:
            raise error  # The crash screen itself has failed.
        self.reserve = b""
        sound = self._session.sound if self._replaying else None
        ours = self.game and not self._package.startswith("games.")
        if sound is None or not isinstance(error, ValueError):  # Otherwise it may only be the rules' refusal.
            traceback.print_exception(error)
        screen.close_all()
        if ours and isinstance(error, MemoryError):
            self._restart_if_worn()
        game, self.error = self.game, error
        if game:
            self._failed.append(game)
        self._leave_game()
        shelf = self._saves.shelf(game) if game else None
        if sound is None:
            screen.show("nibblebox.shell.crash.Crash", error, shelf, self._try_again)
        else:
            screen.show("nibblebox.shell.crash.Unreplayed", error, shelf, self._try_again, sound, ours)

    def _restart_if_worn(self) -> None:
        """Long play leaves a heap in pieces. A restart mends it, and comes back to the same place."""
        if clock.since(self._started) > _FRESH_MS and self._saves.flush():
            supervisor.reload()

    def _try_again(self) -> None:
        self.error = None
        self._choose(self._package)
