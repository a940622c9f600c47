"""The main loop, and all that the games share: the launcher, saves, undo and sleep.

It may use every other layer, but knows a game only by its description.
"""

from __future__ import annotations

from nibblebox.hal import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_foothold: list[bytes] = []


def start() -> Any:
    """Power on, and return the main loop: for a host, such as a browser, that must call its tick() itself."""
    _foothold.append(memory.call("nibblebox.shell.heap.plan"))
    # By name, so that a computer can import this package's saves with no hardware.
    return memory.find("nibblebox.shell.boot.start")()


def main() -> None:
    start().run()
