"""What the footer calls A, B, X and Y. At a keyboard those letters do other things, such as enter pegs."""

from __future__ import annotations

from nibblebox.hal import buttons

_ON_BUTTONS = {} if "Y" in buttons.NAMES else {"Y": "Hold B"}
_ON_KEYBOARD = {"A": "Enter", "B": "Bksp", "X": "I", "Y": "Tab"}

names = _ON_BUTTONS
letters = True  # whether menus show their keys; a board may have a terminal
shown: tuple[dict[str, str], str, int, int] | None = None  # the footer on the glass: names, hints and size


def follow(key: str) -> bool:
    """True if `key` is the computer saying which is in use. Typing does not count: scripts type too."""
    global names, letters
    if key in ("KEYBOARD", "BUTTONS"):
        letters = key == "KEYBOARD"
        names = _ON_KEYBOARD if letters else _ON_BUTTONS
        return True
    return False


def pairs(hints: str) -> list[tuple[str, str]]:
    """Each key's name and use, from "A:Play,B:Back"."""
    parts = [hint.partition(":") for hint in hints.split(",") if hint]
    return [(names.get(key, key), use) for key, _, use in parts]
