"""Links: a game's name, and a value that the game understands, such as a deal. A board never loads this.

A game takes part by naming a module in its description's LINKS, which has `follow(session, value)`, and by
giving a screen the attribute `link`, and perhaps `link_words` to say what it is.
"""

from __future__ import annotations

from nibblebox.hal import memory, textfile
from nibblebox.shell import catalogue
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from nibblebox.shell.routes import Routes

_LONGEST_VALUE = 600


class Links:
    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self._games = {game.name.lower(): game for game in catalogue.installed()}
        self.complaint = ""  # about the last link, in a player's words; whoever passes it on clears it

    def on_screen(self) -> dict[str, str] | None:
        """The open game, with the value of the topmost screen that has one: a pause menu hides no link."""
        game = self._games.get(self._routes.game.lower())
        if not game:
            return None
        link = {"game": game.name, "title": game.title, "value": "", "words": ""}
        try:
            for each in reversed(screen.stack.screens()):
                value = str(getattr(each, "link", "") or "")
                if 0 < len(value) <= _LONGEST_VALUE:
                    link.update(value=value, words=str(getattr(each, "link_words", "")))
                    break
        except Exception as error:  # A game's link may be a property, with a slip in it.
            self._routes.crash(error)
        return link

    def follow(self, name: str, value: str) -> None:
        """From the next tick on. With no value, the game opens as it does from the launcher."""
        game = self._games.get(name.lower())
        if not game:
            self._complain("It names a game that is not on this Nibblebox.")
        elif len(value) > _LONGEST_VALUE:
            self._complain("It is too long to be one of ours.")
        else:
            screen.switch(self._enter, game, value)

    def _enter(self, game: catalogue.Description, value: str) -> None:
        def way(session: Any, resuming: bool) -> None:
            module = getattr(memory.load(game.package), "LINKS", "")
            try:
                if not module:
                    raise ValueError(f"{game.title} has nothing that a link can name.")
                memory.load(game.package + "." + module).follow(session, value)
            except ValueError as error:
                screen.switch(self._refuse, game, str(error))

        self._open(game, False, way if value else None)

    def _refuse(self, game: catalogue.Description, words: str) -> None:
        self._open(game, True)
        self._complain(words)

    def _open(self, game: catalogue.Description, resuming: bool, way: Any = None) -> None:
        self._routes.launcher()  # Never shown, but it is how the game that was open is left and unloaded.
        self._routes.enter(game.package, resuming, way)

    def _complain(self, words: str) -> None:
        self.complaint = words
        screen.show("nibblebox.ui.dialog.notice", "Bad link", textfile.plain(words))
