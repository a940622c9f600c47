"""What is in the pause menu. Its letters also work from the board."""

from __future__ import annotations

from nibblebox.games.codebreaker import main
from nibblebox.ui import menu, prefs
from nibblebox.ui.pause import Pause, new_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session


def pause(key: str, session: Session[Game], aids: Callable[[], list[menu.Item]]) -> Pause | None:
    items = aids() + [
        new_game("codebreaker", lambda: main.start(session), main.is_under_way(session)),
        menu.link("o", "Other games", "nibblebox.games.codebreaker.other_games.OtherGames", session),
        menu.setting("", session.settings["counting"]),
        menu.setting("s", prefs.SOUND),
        menu.setting("c", prefs.COLOURS),
        menu.link("h", "Help", "nibblebox.games.codebreaker.directions.Directions"),
    ]
    size = session.game.size
    return Pause("codebreaker", "Codebreaker" if size.is_classic else size.words(), items).for_key(key)
