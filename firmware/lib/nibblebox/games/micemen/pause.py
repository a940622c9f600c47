"""The pause menu. Its letters also work from the board."""

from __future__ import annotations

from nibblebox.core.micemen.options import unpack
from nibblebox.games.micemen import words
from nibblebox.ui import menu, prefs, screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.core.micemen.rules import Game
    from nibblebox.games.micemen.ways import Way, WayToGame
    from nibblebox.kit.session import Session


def pause(
    key: str,
    session: Session[Game],
    undo: Callable[[], None],
    hint: Callable[[], None],
    to_game: WayToGame,
    to_opening: Way,
) -> menu.Menu | None:
    def start_again() -> None:
        to_opening(session)
        session.drop()

    def new_game() -> None:
        if session.game.winner is None:
            screen.open(
                "nibblebox.ui.dialog.confirm",
                "micemen.confirm",
                "New game?",
                "This one will be thrown away.",
                start_again,
            )
        else:
            start_again()

    items: list[menu.Item] = [
        ("", "Resume", screen.close),
        ("u", "Undo", undo),
        ("i", "Hint", hint),
        ("v", "Save", lambda: screen.visit("nibblebox.games.micemen.slots.SaveSlots", session, to_game)),
        ("l", "Load", lambda: screen.visit("nibblebox.games.micemen.slots.LoadSlots", session, to_game)),
        ("n", "New game", new_game),
        menu.setting("", session.settings["preview"]),
        menu.setting("a", prefs.ANIMATION),
        menu.setting("s", prefs.SOUND),
        menu.setting("c", prefs.COLOURS),
        ("h", "Help", lambda: screen.visit("nibblebox.games.micemen.directions.Directions")),
        ("q", "Quit", screen.close_all),
    ]
    return menu.Menu("micemen.pause", words.heading(unpack(session.options)), items).for_key(key)
