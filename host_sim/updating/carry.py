"""Carrying an owner's colours over an update."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from host_sim import text_files
from host_sim.building import proofreading
from host_sim.building.payload import THEMES_FILE
from host_sim.building.record import Record
from nibblebox.hal import textfile


class Carried(NamedTuple):
    data: bytes
    note: str


def carried(root: Path, files: Mapping[str, bytes], record: Record) -> dict[str, Carried]:
    """By path, what to leave on the drive in place of the one in `files`."""
    path = root / THEMES_FILE
    theirs = text_files.contents(path) if THEMES_FILE in files and path.is_file() else b""
    is_edited = theirs and theirs != files[THEMES_FILE] and not record.is_ours(THEMES_FILE, theirs)
    if not (is_edited and _only_lacks_rows(path)):
        return {}
    note = f"Your {THEMES_FILE} stays in use; to have ours, delete it and run this again"
    return {THEMES_FILE: Carried(_with_new_colours(theirs, files[THEMES_FILE]), note)}


def _only_lacks_rows(themes: Path) -> bool:
    faults = proofreading.of_themes(themes)
    return all("no row for" in fault for fault in faults) and bool(_table(text_files.contents(themes)))


def _with_new_colours(theirs: bytes, ours: bytes) -> bytes:
    """Add the rows that they lack. A theme that they named themselves takes our first theme's colour."""
    (_, *their_themes), *their_rows = _table(theirs)
    (_, *our_themes), *our_rows = _table(ours)
    columns = [our_themes.index(theme) if theme in our_themes else 0 for theme in their_themes]
    letters = {row[0] for row in their_rows}
    added = [
        "  ".join([letter, *(colours[column] for column in columns)]).encode()
        for letter, *colours in our_rows
        if letter not in letters
    ]
    newline = b"\r\n" if b"\r\n" in theirs else b"\n"
    return newline.join([theirs.rstrip(), *added, b""]) if added else theirs


def _table(themes: bytes) -> list[list[str]]:
    return [line.decode().split() for _, line in textfile.lines(THEMES_FILE, data=themes) if line]
