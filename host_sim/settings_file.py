"""Changing single lines of settings.toml, which also holds the owner's Wi-Fi password and the like."""

import re
from collections.abc import Mapping
from pathlib import Path

from host_sim import text_files
from host_sim.errors import UserError
from nibblebox.hal.board_fields import spelt
from nibblebox.hal.config import entries

NAME = "settings.toml"
LARGEST = 30_000  # bytes, so that with our lines it is within what the firmware reads
BOARD = "NIBBLEBOX_BOARD"
SEED = "NIBBLEBOX_SEED"
STACK = "CIRCUITPY_PYSTACK_SIZE"
STACK_BYTES = 3072  # for Python's calls. CircuitPython's default leaves a maker's game about five.

_BEFORE_COMMENT = re.compile(rb"[^#]*[^#\s]")


def load(root: Path) -> bytes:
    return _checked(text_files.read(root, NAME, LARGEST), root / NAME)


def load_file(path: Path) -> bytes:
    return _checked(text_files.contents(path, LARGEST), path)


def _checked(data: bytes, path: Path) -> bytes:
    """Ready to be edited. A comment may hold any bytes."""
    try:
        # No text holds a zero, which UTF-8 allows and UTF-16 is full of.
        re.sub(rb"#[^\r\n]*", b"", data).replace(b"\0", b"\xff").decode()
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8; save it as UTF-8") from None
    return text_files.plain_utf8(data)


def board_in(data: bytes) -> str:
    """The board that the firmware will read from these settings, spelt as `--board` takes it."""
    return spelt(parse(data).get(BOARD, ""))


def fresh(board: str, seed: int | None) -> bytes:
    return for_a_drive(b"", {BOARD: board, SEED: seed})


def for_a_drive(data: bytes, changes: Mapping[str, str | int | None]) -> bytes:
    """With these changes, and with a stack that is deep enough. An owner's larger one stays."""
    # CircuitPython does not take a lone CR for the end of a line.
    return edited(re.sub(rb"\r(?!\n)", b"\n", data), {**changes, STACK: max(stack_in(data), STACK_BYTES)})


def stack_in(data: bytes) -> int:
    """0 if it gives none."""
    try:
        return int(parse(data)[STACK], 0)
    except (KeyError, ValueError):
        return 0


def gives_the_stack(root: Path) -> bool:
    """As CircuitPython reads the file: by its first such line, in capitals, with no quotes or mark before."""
    path = text_files.find(root, NAME)
    data = text_files.contents(path, LARGEST) if path.exists() else b""
    line = re.search(rb"^[ \t]*%s[ \t]*=([^#\n]*)|^[ \t]*\[" % STACK.encode(), data, re.MULTILINE)
    return bool(line and line[1] and line[1].strip().isalnum() and stack_in(line[0]) >= STACK_BYTES)


def parse(data: bytes) -> dict[str, str]:
    """Keys, in upper case, and their values, as the firmware reads them."""
    return {key: text for _, key, text in entries(NAME, data)}


def edited(data: bytes, changes: Mapping[str, str | int | None]) -> bytes:
    """Give each key its value, or comment it out if that is None. Every other line stays as it is."""
    newline = b"\r\n" if b"\r\n" in data else b"\n"
    lines = data.splitlines(keepends=True)
    for key, value in changes.items():
        setting = (f'{key} = "{value}"' if isinstance(value, str) else f"{key} = {value}").encode()
        # In TOML a key that follows a [table] belongs to that table.
        end = next((n for n, line in enumerate(lines) if line.lstrip().startswith(b"[")), len(lines))
        found = [number for number in range(end) if key in parse(lines[number])]
        for number in found:
            line = lines[number]
            lines[number] = b"# " + line if value is None else _BEFORE_COMMENT.sub(setting, line, count=1)
        if not found and value is not None:
            if end and not lines[end - 1].endswith((b"\n", b"\r")):
                lines[end - 1] += newline
            lines.insert(end, setting + newline)
    return b"".join(lines)
