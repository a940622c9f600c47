"""Refuses to start a mixture of two versions, which an update by hand or one cut short can leave.

Any other module of ours may be an old one, so this and last_words import none.
"""

from __future__ import annotations

import os
import sys

_PACKAGE = "lib/nibblebox"
_LONGEST_LINE = 200
_RUN_FLASH = "\n\nOn your computer,\nrun this:\n\n  nibblebox flash\n\nSaves are safe."


def check() -> None:
    root = __file__[: __file__.rindex(_PACKAGE)]
    if "unfinished.txt" in os.listdir(root + _PACKAGE):
        _stop("The last update\nwas cut short." + _RUN_FLASH, "The last update was cut short.")
    for name in _hidden(root):
        if _is_ours(name, root + _PACKAGE + "/installed.txt"):
            cause = f"Old files hide this update. One of them hides {name}."
            _stop("Old files hide\nthis update." + _RUN_FLASH, cause)
    # Needed only once, so give the memory back.
    del sys.modules[__name__]
    delattr(sys.modules["nibblebox.hal"], "leftovers")


def _is_ours(name: str, record: str) -> bool:
    """Not so an old .mpy that an update with --source has rightly hidden."""
    try:
        # As bytes, and a little at a time, whatever has become of the file.
        with open(record, "rb") as file:
            while line := file.readline(_LONGEST_LINE):
                if line.split()[-1:] == [name.encode()]:
                    return True
        return False
    except OSError:
        return True


def _hidden(root: str) -> list[str]:
    """Modules that can't be imported: of one name, a folder comes before a .py, and that before a .mpy."""
    hidden = []
    folders = [_PACKAGE]
    while folders:
        folder = folders.pop()
        try:
            names = os.listdir(root + folder)
        except OSError:
            continue  # a file with no suffix
        for name in [name for name in names if "." not in name or name.endswith(".py")]:
            if "." in name:
                rivals = [name[:-2] + "mpy"]
            else:
                folders.append(folder + "/" + name)
                rivals = [name + ".py", name + ".mpy"]
            hidden += [folder + "/" + rival for rival in rivals if rival in names]
    return hidden


def _stop(on_screen: str, cause: str) -> None:
    console = f"nibblebox: stopped: {cause} Run `nibblebox flash`"
    print(console)  # First, since the simulator lacks what the screen needs.
    from nibblebox.hal.last_words import say

    say(on_screen, console)
