"""The pause menu, of every game."""

from __future__ import annotations

from nibblebox.ui import dialog, menu, screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Pause(menu.Menu):
    def __init__(self, game: str, title: str, items: list[menu.Item]) -> None:
        """`game` is its folder's name. Its items go between Resume and Quit."""
        around: list[menu.Item] = [("", "Resume", screen.close), ("q", "Quit", screen.close_all)]
        super().__init__(game + ".pause", title, around[:1] + items + around[1:])

    def put_away(self) -> tuple[int, int]:
        return self.chosen, self.scroll.first

    def take_up(self, state: tuple[int, int]) -> None:
        self.chosen, self.scroll.first = state

    def for_key(self, key: str) -> Pause | None:
        """The menu to show; or for one of its letters, pressed on the screen below, do that instead."""
        for letter, _, action in self.items:
            if key and letter == key and callable(action):
                action()
                return None
        return self


def new_game(game: str, start: Callable[[], object], under_way: bool) -> menu.Item:
    return "n", "New game", lambda: replace_game(game, start, under_way)


def replace_game(game: str, start: Callable[[], object], under_way: bool) -> None:
    """It asks first if one is `under_way`."""
    if under_way:
        dialog.confirm(game + ".confirm", "New game?", "This one will be thrown away.", start)
    else:
        start()
