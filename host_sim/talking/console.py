"""What the firmware says on its console: the `?` line, a complaint about a file, a traceback."""

import re
import time
from dataclasses import dataclass

from host_sim.talking.repl import PROMPT, Repl

# Seconds for a board to compile the firmware and reach its launcher, several times over.
BOOT_SECONDS = 20.0

_STATUS = r"nibblebox (\S+) board=(.+?) screen=(\S+).*\n"
_NO_SPARE = r"nibblebox: no spare: (.*)\n"
_STOPPED = r"nibblebox: stopped: (.*)\n"
_COMPLAINT = re.compile(r"^nibblebox: ([^:\n]+\.(?:toml|txt|py)\b[^:\n]*: .*)\n", re.MULTILINE)
# By its shape, since the words are translated: a heading, indented lines that name a file, the error.
_TRACEBACK = re.compile(r'^\S.*\n(?:  [^"\n]*".*\n)+(\w+).*\n', re.MULTILINE)


@dataclass(frozen=True)
class Status:
    version: str
    board: str
    screen: str


def ask_status(repl: Repl, seconds: float) -> Status | None:
    """Ask until the firmware answers. A prompt means that nothing runs, and our key has opened the REPL."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        repl.send("?")
        if found := repl.listen(f"{_STATUS}|{_STOPPED}|{PROMPT}", min(seconds, 0.5)):
            return Status(*found.group(1, 2, 3)) if found[1] else None
    return None


def why_no_spare(heard: str) -> list[str]:
    """It comes before each answer to `?`."""
    return re.findall(_NO_SPARE, heard)[:1]


def tracebacks(heard: str) -> list[str]:
    """Each one once, and not those that our own Ctrl-C caused."""
    found = (match[0].rstrip() for match in _TRACEBACK.finditer(heard) if match[1] != "KeyboardInterrupt")
    return list(dict.fromkeys(found))


def complaints(heard: str) -> list[str]:
    return list(dict.fromkeys(_COMPLAINT.findall(heard)))


def why_stopped(heard: str) -> list[str]:
    """What the firmware gave as its reason for refusing to start, with the cure."""
    return re.findall(_STOPPED, heard)[:1]


def summary(traceback: str) -> str:
    """The error and where it arose, in one line."""
    *_, place, error = traceback.splitlines()
    return f"{error} ({place.strip()})"
