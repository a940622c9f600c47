"""The ways between the launcher, the games and the crash screen."""

from __future__ import annotations

import traceback

import supervisor
from micropython import const

from nibblebox.hal import memory
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from nibblebox.shell.storage.saves import Saves

# Held while a maker's game runs, so that even one that takes every other byte can be closed.
_RESERVE = const(1024)


def format_1_numbering() -> Any:
    return memory.call("nibblebox.shell.catalogue.format_1_numbering")


class Routes:
    def __init__(self, saves: Saves, seed: int, resident: set[str]) -> None:
        """`resident` are the modules that the shell itself needs."""
        self._saves, self._seed, self._resident = saves, seed, resident
        screen.stack.keep_loaded(resident)
        self.game = ""  # the name of the one that is open
        self._played = False  # since the program started
        self._failed: list[str] = []  # the games whose last visit ended in a crash
        self._reserve = b""
        self.error: BaseException | None = None  # while the crash screen shows it

    def launcher(self) -> Any:
        self._leave_game()
        self.error = None
        # Only a restart frees the names that games have brought in, and mends a heap that is in pieces.
        if self._played and not self._saves.behind and memory.cramped:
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
        self.game, self._played = package.rpartition(".")[2], True
        if self.game in self._failed:
            self._failed.remove(self.game)
        if package.startswith("games."):
            self._reserve = bytes(_RESERVE)
        memory.load(package)  # It stays, as MAIN's package, so it need not be loaded twice.
        main, settings = memory.call("nibblebox.shell.catalogue.main_and_settings", package)
        self._saves.set_on_screen(self.game)
        dice = memory.find("nibblebox.core.dice.Dice")(self._seed)
        self._seed = dice.below(1_000_000)
        game = memory.load(main)
        if not hasattr(game, "enter"):
            game = memory.find("nibblebox.kit.entry.stage_for")(game, package)
        session = memory.find("nibblebox.shell.session.Session")(self._saves, self.game, game, settings, dice)
        screen.stack.keep_loaded(memory.loaded())
        (way or game.enter)(session, resuming)

    def _leave_game(self) -> None:
        self._reserve = b""
        screen.stack.keep_loaded(self._resident)
        if self.game:
            self.game = ""
            self._saves.set_on_screen("")

    def crash(self, error: BaseException) -> None:
        """Show the error. Power-on then goes to the launcher, so a crash cannot come round for ever."""
        if self.error:
            raise error  # The crash screen itself has failed.
        self._reserve = b""
        traceback.print_exception(error)
        game, self.error = self.game, error
        if game:
            self._failed.append(game)
        screen.close_all()
        self._leave_game()
        screen.show("nibblebox.shell.crash.Crash", error, self._saves.shelf(game) if game else None)
