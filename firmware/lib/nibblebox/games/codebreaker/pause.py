"""What is in the pause menu. Its letters also work from the board."""

from __future__ import annotations

from nibblebox.games.codebreaker import main
from nibblebox.ui import menu, prefs, screen
from nibblebox.ui.pause import Pause, new_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session


def pause(key: str, session: Session[Game], press: Callable[[str], None]) -> Pause | None:
    """`press` is the board's."""

    def aid(letter: str, label: str, board_key: str) -> menu.Item:
        def give() -> None:
            screen.close()
            press(board_key)

        return letter, label, give

    game = session.game
    items: list[menu.Item] = []
    if main.is_over(game):
        items.append(("v", "Review", lambda: main.to_review(session)))
    elif game.secret is not None:
        items.append(aid("i", "Hint", "X"))
        if game.guesses:
            items.append(aid("p", "Copy previous guess", "p"))
        items.append(aid("k", "Hold or cross out", "k"))
    items += [
        new_game("codebreaker", lambda: main.start(session), main.is_under_way(session)),
        menu.link("o", "Other games", "nibblebox.games.codebreaker.other_games.OtherGames", session),
        menu.setting("", session.settings["counting"]),
        menu.setting("s", prefs.SOUND),
        menu.setting("c", prefs.COLOURS),
        menu.link("h", "Help", "nibblebox.games.codebreaker.directions.Directions"),
    ]
    size = game.size
    return Pause("codebreaker", "Codebreaker" if size.is_classic else size.words(), items).for_key(key)
