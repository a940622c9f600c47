"""What the owner of a drive has made that an update carries over: rows of games, colours, Python files."""

import ast
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from host_sim import text_files
from host_sim.building import proofreading
from host_sim.building.payload import GAMES_FILE, THEMES_FILE
from host_sim.building.record import Record
from nibblebox.hal import textfile

# Version 0.1.0 listed these in GAMES, ahead of any that were added.
_LISTED_BY_US = ("codebreaker", "micemen")

_Row = tuple[str, ...]  # letter key, folder, title, a line about it


class Carried(NamedTuple):
    data: bytes
    note: str


def carried(root: Path, files: Mapping[str, bytes], record: Record) -> dict[str, Carried]:
    """By path, what to leave on the drive in place of the file that is there, or of the one in `files`."""

    def found(name: str) -> bytes:
        return (root / name).read_bytes() if name in files and (root / name).is_file() else b""

    kept = {}
    for name in own_modules(root, files):
        data = (root / name).read_bytes()
        if (plain := text_files.plain_utf8(data)) != data:
            kept[name] = Carried(plain, f"Saved {name} as plain UTF-8: a board can't read a byte order mark")
    if rows := _added_rows(found(GAMES_FILE), files.get(GAMES_FILE, b"")):
        note = f"Carried over your games in {GAMES_FILE}: {', '.join(row[2] for row in rows)}"
        kept[GAMES_FILE] = Carried(_with_rows(files[GAMES_FILE], rows), note)
    themes = text_files.plain_utf8(edited := found(THEMES_FILE))
    is_edited = edited and edited != files[THEMES_FILE] and not record.is_ours(THEMES_FILE, edited)
    if is_edited and _only_lacks_rows(root / THEMES_FILE):
        note = f"Your {THEMES_FILE} stays in use; to have ours, delete it and run this again"
        kept[THEMES_FILE] = Carried(_with_new_colours(themes, files[THEMES_FILE]), note)
    return kept


def own_modules(root: Path, files: Mapping[str, object]) -> list[str]:
    """The owner's Python among ours, such as a board's file or an added game."""
    paths = (path for path in (root / "lib/nibblebox").rglob("[!.]*.py") if path.is_file())
    return sorted(name for path in paths if (name := path.relative_to(root).as_posix()) not in files)


def _added_rows(old: bytes, new: bytes) -> list[_Row]:
    listed = {*_LISTED_BY_US, *(row[1] for row in _rows(new))}
    return [row for row in _rows(old) if row[1] not in listed]


def _rows(source: bytes) -> Iterator[_Row]:
    """Each row of four strings that is given to GAMES. Nothing is run."""
    for statement in _statements_on_games(text_files.plain_utf8(source)):
        for node in ast.walk(statement):
            if isinstance(node, ast.Tuple | ast.List):
                row = [item.value if isinstance(item, ast.Constant) else None for item in node.elts]
                if len(row) == 4 and all(isinstance(word, str) for word in row):
                    yield tuple(map(str, row))


def _statements_on_games(source: bytes) -> list[ast.stmt]:
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError):
        return []  # No board ran it either. It goes to the backup, as any edited file does.
    return [
        statement
        for statement in statements
        if any(isinstance(node, ast.Name) and node.id == "GAMES" for node in ast.walk(statement))
    ]


def _with_rows(source: bytes, added: list[_Row]) -> bytes:
    """`source` with its GAMES written out again, and these rows at the end."""
    rows = [*_rows(source), *added]
    table = "".join(f"    ({json.dumps(row, ensure_ascii=False)[1:-1]}),\n" for row in rows)
    lines = source.splitlines(keepends=True)
    old = _statements_on_games(source)
    place = slice(old[-1].lineno - 1, old[-1].end_lineno) if old else slice(len(lines), None)
    lines[place] = [f"GAMES = (\n{table})\n".encode()]
    return b"".join(lines)


def _only_lacks_rows(themes: Path) -> bool:
    faults = proofreading.of_themes(themes)
    return all("no row for" in fault for fault in faults) and bool(_table(themes.read_bytes()))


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
