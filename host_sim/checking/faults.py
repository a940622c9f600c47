"""What went wrong in a game, and at which of its lines."""

import re
from dataclasses import dataclass
from pathlib import Path

from host_sim.talking import console

_FRAME = re.compile(r'^  File "(.*)", line (\d+)', re.MULTILINE)
# CPython quotes each line. With no memory left, a board may print no frames at all.
_ERROR = re.compile(r"^Traceback .*\n(?:  .*\n)*(\w.*)|^(MemoryError.*)", re.MULTILINE)
_FULL = re.compile("\x1echeck: full in (\\w+)")
_REMARK = re.compile(r"^nibblebox: (.*)", re.MULTILINE)
_SHOWN = re.compile(r"\S+(, line \d+)?: ")  # What the player is told of starts with a file or a game.


@dataclass(frozen=True)
class Finding:
    words: str
    at_ms: int | None = None  # of play
    is_fault: bool = True  # and not only a warning


class GameError(Exception):
    def __init__(self, words: str, place: str = "") -> None:
        super().__init__(f"{place}: {words}" if place else words)


def raise_any(heard: str, folder: Path) -> None:
    """`heard` is what a console printed."""
    if stopped := console.why_stopped(heard):
        raise GameError(stopped[0])
    if found := _ERROR.search(heard):
        words = (found[1] or found[2]).rstrip(": ")
        where = place(found[0], folder)
        if words.startswith("MemoryError"):
            words = f"out of memory ({words})"
            if not where and (method := _FULL.search(heard)):
                where = f"{folder}, in {method[1]}()"
        raise GameError(words, where)


def remarks(heard: str, folder: Path) -> list[Finding]:
    """What the firmware said of the game, before it played on."""
    return [
        Finding(
            re.sub(f"^/?games/{folder.name}", lambda _: str(folder), words), None, bool(_SHOWN.match(words))
        )
        for words in dict.fromkeys(_REMARK.findall(heard))
    ]


def place(traceback: str, folder: Path) -> str:
    """The last of the game's own lines in it, if there is one. A board and the simulator give other paths."""
    own = re.compile(f"(?:/?games/{folder.name}|{re.escape(folder.resolve().as_posix())})/(.*)")
    frames = [(own.fullmatch(path.replace("\\", "/")), line) for path, line in _FRAME.findall(traceback)]
    places = [f"{folder / file[1]}, line {line}" for file, line in frames if file]
    return places[-1] if places else ""
