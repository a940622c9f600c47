"""Turning what a board says as it starts into faults, each with its cure."""

from collections.abc import Container
from pathlib import Path

from host_sim.building import proofreading
from host_sim.talking import console
from host_sim.talking.repl import PROMPT
from nibblebox.hal import spare

_REFLASH = "undo your last change on the drive, or run `nibblebox flash`, which keeps a copy of it"
_CURES = {
    "ImportError": "a file is missing: run `nibblebox flash`",
    "MemoryError": "the board ran out of memory: remove what you have added to the firmware or to boot.py",
    "SyntaxError": _REFLASH,
    "IndentationError": _REFLASH,
    "OSError": "a file is missing or the drive is damaged: run `nibblebox flash`",
}
_PIN_CURE = "check NIBBLEBOX_BOARD in settings.toml, the pins in that board's file, and any boot.py"


def safe_mode_fault(reason: str) -> str:
    cure = "use another cable or USB socket" if reason == "BROWNOUT" else "press nothing as it starts"
    return (
        f"the board is in safe mode ({reason}), where it runs nothing; "
        f"eject its drive, unplug it, plug it in and {cure}"
    )


def spare_fault(reason: str) -> str:
    cure = "run `nibblebox flash`"
    if reason == spare.UNWRITABLE:
        cure = "install CircuitPython 10 with `nibblebox flash --model MODEL`"
    return f"the saves have no spare, as {reason}, so a power cut during an erase could lose them; {cure}"


def boot_faults(status: console.Status | None, heard: str, board: str | None) -> list[str]:
    """Empty if the firmware answered, as `board` if that is given, and complained of nothing."""
    faults = [f"it stopped with {console.summary(text)}; {_cure(text)}" for text in console.tracebacks(heard)]
    faults += map(_to_correct, console.complaints(heard))
    faults += console.why_stopped(heard)
    if faults:
        return faults
    if not status:
        if PROMPT in heard:
            return ["code.py ended without starting Nibblebox; run `nibblebox flash`"]
        return ["Nibblebox does not answer on the console; unplug the board, plug it in and try again"]
    if status.screen == "crash":
        return ["it shows its crash screen, which names the error"]
    if board and status.board != board:
        return [f"it runs as {status.board}, not {board}; run `nibblebox flash --board {board}`"]
    return []


def wrong_settings(settings: bytes) -> list[str]:
    """What the firmware will say of this settings.toml as it starts, the board's name apart."""
    return list(map(_to_correct, proofreading.of_settings(settings)))


def wrong_texts(root: Path, outdated: Container[str]) -> list[str]:
    """What the firmware will say of the drive's other text files, as it comes to each."""
    return list(map(_to_correct, proofreading.of_drive(root, outdated)))


def _to_correct(complaint: str) -> str:
    page = "boards" if complaint.startswith(("settings.toml", "boards/")) else "editing"
    return f"{complaint}; correct that file (docs/{page}.md)"


def _cure(traceback: str) -> str:
    error = traceback.splitlines()[-1]
    kind = error.partition(":")[0]
    if kind not in _CURES and ("/boards/" in traceback or "pin" in error.lower() or "in use" in error):
        return _PIN_CURE
    return _CURES.get(kind, f"{_REFLASH}; if you changed nothing, please report it")
