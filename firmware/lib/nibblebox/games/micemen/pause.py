"""What is in the pause menu. Its letters also work from the board."""

from __future__ import annotations

from nibblebox.core.micemen.options import unpack
from nibblebox.games.micemen import labels, main
from nibblebox.ui import menu, prefs
from nibblebox.ui.pause import Pause, new_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session


def pause(
    key: str, session: Session[Game], cursors: list[int], undo: Callable[[], None], hint: Callable[[], None]
) -> Pause | None:
    def leave() -> None:
        main.to_opening(session)
        session.drop()

    items: list[menu.Item] = [
        ("u", "Undo", undo),
        ("i", "Hint", hint),
        menu.link("v", "Save", "nibblebox.games.micemen.slots.SaveSlots", session, cursors),
        menu.link("l", "Load", "nibblebox.games.micemen.slots.LoadSlots", session),
        new_game("micemen", leave, session.game.winner is None),
        menu.setting("", session.settings["preview"]),
        menu.setting("a", prefs.ANIMATION),
        menu.setting("s", prefs.SOUND),
        menu.setting("c", prefs.COLOURS),
        menu.link("h", "Help", "nibblebox.games.micemen.directions.Directions"),
    ]
    options = unpack(session.options)
    return Pause("micemen", f"{labels.against(options.level)}, {labels.dealt(options)}", items).for_key(key)
