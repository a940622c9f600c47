"""Finds the games and reads their descriptions. It touches no hardware, so the host uses it too.

A game is a package in lib/nibblebox/games or in /games. Its description is the constants of its
__init__.py, which docs/games.md lists; each has a default.
"""

from __future__ import annotations

from nibblebox.hal import drive, memory, textfile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from nibblebox.ui.prefs import Declared

LONGEST_NAME = 24  # bytes, in the saves
MOST_SETTINGS = 16

_BUILT_IN, _ADDED = "nibblebox.games.", "games."
_FOLDERS = ((_BUILT_IN, drive.PACKAGE + "games"), (_ADDED, drive.ROOT + "games"))
_FIRST_ADDED = 3  # in format 1, which knew games by number
_UNNUMBERED = 16
_TAKEN_KEYS = "ist"  # the hint key, Settings and Statistics


class Description:
    """What is known of a game from its folder's name alone, until read() fills it in."""

    def __init__(self, package: str) -> None:
        self.package = package
        self.name = package.rpartition(".")[2]
        self.title = textfile.plain(self.name[:1].upper() + self.name[1:].replace("_", " "))
        self.about = self.key = self.file = self.main = self.statistics = ""
        self.settings: Sequence[Declared] = ()
        self.number = _UNNUMBERED
        self.format_1_settings: Sequence[int] = ()
        self.broken = True

    def read(self) -> None:
        """Raises whatever importing the package does, or ValueError if it is not a game's."""
        if len(self.name.encode()) > LONGEST_NAME or "." in self.package[len(self._prefix()) :]:
            raise ValueError(f"a game's folder needs a name of up to {LONGEST_NAME} letters, with no dot")
        if package_of(self.name) != self.package:
            raise ValueError(f"another game is called {self.name}: rename this one's folder")
        module = memory.load(self.package)
        given = module.__dict__
        self.file = module.__file__
        self.main = self.package + "." + given.get("MAIN", "main")
        self.statistics = self.package + "." + given["STATISTICS"] if "STATISTICS" in given else ""
        self.title = textfile.plain(given.get("TITLE", self.title))
        self.about = textfile.plain(given.get("ABOUT", self.about))
        self.key = given.get("KEY", self.key).lower()
        self.settings = given.get("SETTINGS", ())
        if len(self.settings) > MOST_SETTINGS or not all(choices for _, _, choices in self.settings):
            raise ValueError(f"SETTINGS may have {MOST_SETTINGS} rows at most, and each needs a choice")
        self.number, self.format_1_settings = given.get("FORMAT_1", (_UNNUMBERED, ()))
        self.broken = False

    def load(self, saves: Any, seed: int) -> Any:
        """Loads the game's code, and returns a session of it that has yet to be replayed."""
        drive.game = drive.beside(memory.load(self.package).__file__, "")
        rules = memory.load(self.main)
        if not hasattr(rules, "enter"):
            rules = memory.find(memory.call("nibblebox.kit.entry.prepare", rules))(rules.Game, self.package)
        dice = memory.find("nibblebox.core.dice.Dice")(seed)
        return memory.find("nibblebox.shell.session.Session")(saves, self.name, rules, self.settings, dice)

    def _prefix(self) -> str:
        return _BUILT_IN if self.package.startswith(_BUILT_IN) else _ADDED


def package_of(name: str) -> str | None:
    for prefix, folder in _FOLDERS:
        if drive.is_folder(folder + "/" + name):
            return prefix + name
    return None


def described(package: str) -> Description:
    game = Description(package)
    game.read()
    return game


def installed() -> list[Description]:
    """Every game, broken ones too, in the launcher's order and each with a key of its own or none."""
    found = []
    for prefix, folder in _FOLDERS:
        for name in drive.listing(folder):
            if drive.is_folder(folder + "/" + name):
                found.append(_glance_at(prefix + name))
    _number_a_lone_game(found)
    found.sort(key=lambda game: (game.number, game.package.startswith(_ADDED), game.name))
    taken = _TAKEN_KEYS
    for game in found:
        free = [key for key in game.key[:1] + game.title.lower() if "a" <= key <= "z" and key not in taken]
        game.key = free[0] if free else ""
        taken += game.key
    return found


def _glance_at(package: str) -> Description:
    """Each is unloaded before the next is read, since there may be many."""
    game, before = Description(package), memory.loaded()
    try:
        game.read()
    except Exception:  # It is raised again, and shown, if the player chooses the game.
        pass
    memory.trim(before)
    return game


def _number_a_lone_game(found: list[Description]) -> None:
    """Format 1 numbered games in the order that they were added beside ours. One alone needs no FORMAT_1."""
    added = [game for game in found if game.number >= _FIRST_ADDED and game.package.startswith(_BUILT_IN)]
    if len(added) == 1 and added[0].number == _UNNUMBERED and not added[0].broken:
        added[0].number = _FIRST_ADDED


def format_1_numbering() -> list[tuple[int, str, Sequence[int]]]:
    return [
        (game.number, game.name, game.format_1_settings) for game in installed() if game.number != _UNNUMBERED
    ]
