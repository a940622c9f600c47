"""The pause menu. Its letters also work from the board."""

from __future__ import annotations

from nibblebox.ui import menu, prefs, screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session


def pause(
    key: str,
    session: Session[Game],
    aids: list[menu.Item],
    start_again: Callable[[int], None],
    to_riddles: Callable[[], None],
) -> menu.Menu | None:
    game = session.game

    def new_game(number: int = 0) -> None:
        if game.won or (game.over and game.secret is not None):
            start_again(number)
        else:
            screen.open(
                "nibblebox.ui.dialog.confirm",
                "codebreaker.confirm",
                "New game?",
                "This one will be thrown away.",
                lambda: start_again(number),
            )

    def other_games() -> None:
        screen.visit("nibblebox.games.codebreaker.other_games.other_games", session, new_game, to_riddles)

    items: list[menu.Item] = [
        ("", "Resume", screen.close),
        ("n", "New game", new_game),
        ("o", "Other games", other_games),
        menu.setting("", session.settings["counting"]),
        menu.setting("s", prefs.SOUND),
        menu.setting("c", prefs.COLOURS),
        ("h", "Help", lambda: screen.visit("nibblebox.games.codebreaker.directions.Directions")),
        ("q", "Quit", screen.close_all),
    ]
    title = "Codebreaker" if game.size.is_classic else game.size.words()
    return menu.Menu("codebreaker.pause", title, items[:1] + aids + items[1:]).for_key(key)
