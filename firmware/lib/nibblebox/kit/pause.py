"""The pause menu of a game made with the kit."""

from __future__ import annotations

from nibblebox.hal import drive, textfile
from nibblebox.kit import canvas
from nibblebox.ui import menu, prefs, screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def pause(
    description: Any, settings: dict[str, prefs.Setting], ended: bool, start_again: Callable[[], None]
) -> menu.Menu:
    stem, file = description.__name__.rpartition(".")[2], description.__file__

    def open_help() -> None:
        canvas.make_room(True)
        screen.open("nibblebox.ui.help.Help", stem + ".help", file)

    items: list[menu.Item] = [("", "Resume", screen.close)]
    if ended:
        items.append(("n", "New game", start_again))
    else:
        asking = stem + ".confirm", "New game?", "This one will be thrown away.", start_again
        items.append(menu.link("n", "New game", "nibblebox.ui.dialog.confirm", *asking))
    items += [menu.setting("", settings[row[0]]) for row in getattr(description, "SETTINGS", ())]
    items.append(menu.setting("s", prefs.SOUND))
    if drive.exists(drive.beside(file, "help.txt")):
        items.append(("h", "Help", open_help))
    items.append(("q", "Quit", screen.close_all))
    return menu.Menu(stem + ".pause", textfile.plain(getattr(description, "TITLE", stem)), items)
