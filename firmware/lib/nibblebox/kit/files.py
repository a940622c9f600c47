"""Opens a game's data files. It is in memory only while it does so."""

from __future__ import annotations

from io import StringIO

from nibblebox.hal import drive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

_NO_SUCH_FILE = 2
_BYTE_ORDER_MARK = "\ufeff"


def opened(name: str, mode: str) -> IO[Any]:
    if mode not in ("r", "rb"):
        raise ValueError('mode is "r" or "rb": a game keeps things in STATE and PROGRESS, not in files')
    if not drive.exists(drive.game + name):
        raise OSError(_NO_SUCH_FILE, "the game's folder has no file called " + name)
    file = open(drive.game + name, mode)  # noqa: SIM115
    if mode == "rb":
        return file
    try:
        first = file.readline()
    except UnicodeError:
        raise ValueError(name + " is not UTF-8. Save the file as UTF-8")
    file.seek(0)
    if not (first.startswith(_BYTE_ORDER_MARK) or "\r" in first):
        return file
    # As Windows saves it. A board's own files would pass these on to the game.
    text = StringIO()
    with file:
        for line in file:
            text.write(line.replace(_BYTE_ORDER_MARK, "").replace("\r\n", "\n").replace("\r", "\n"))
    text.seek(0)
    return text
