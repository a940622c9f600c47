"""What the player must be told, unasked."""

from __future__ import annotations

from nibblebox.hal.wiring import fields
from nibblebox.shell.storage.journal import NEWER
from nibblebox.shell.storage.saves import NO_MEMORY, NO_ROOM, NOT_SAVED
from nibblebox.ui import dialog, screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.shell.storage.saves import Saves


def faulty_files(problems: list[str]) -> None:
    others = f"\n{len(problems) - 1} more: see nibblebox doctor" if len(problems) > 1 else ""
    dialog.notice("A file needs mending", problems[0] + others)


def low_battery() -> None:
    dialog.notice(
        "Battery low", "Charge it soon." if fields.get("BATTERY_CHARGER") else "Change the cells soon."
    )


def saving(saves: Saves, trouble: str) -> None:
    if trouble in (NOT_SAVED, NO_MEMORY):
        trouble = "Could not save. You can play on, but switching off may lose it."
    elif trouble == NO_ROOM:
        largest = max(saves.names() or [""], key=lambda name: saves.shelf(name).size())
        trouble = f"No room to save. Delete a game's data under Settings, Saves: {largest} takes the most."
    dialog.notice("Saved games", trouble)


def others_data(saves: Saves) -> None:
    def replace() -> None:
        screen.close()
        saves.unlock()

    if saves.state == NEWER:
        words = "They are from a newer Nibblebox. While they stay, nothing is saved."
        dialog.confirm("newer", "Replace the saves?", words, replace)
    else:
        words = "It is where the saves go, and may be another program's. While it stays, nothing is saved."
        dialog.confirm("foreign", "Erase unknown data?", words, replace)
