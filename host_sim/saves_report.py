"""What a saves file holds, as text: in the screens' words, and with games in the engine's notation."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from host_sim.codebreaker import saved as codebreaker
from host_sim.errors import UserError
from host_sim.micemen import saved as micemen
from host_sim.virtual.flash import BLANK, Flash
from nibblebox.hal import drive, memory
from nibblebox.shell import catalogue
from nibblebox.shell.storage.contents import SETTINGS, SLOTS, Kept
from nibblebox.shell.storage.journal import FOREIGN, NEWER
from nibblebox.shell.storage.saves import ASIDE, CONSOLE, Saves, Shelf
from nibblebox.ui import prefs, theme_file

if TYPE_CHECKING:
    from nibblebox.kit.session import Report

# By game: the lines that tell of one saved game. They raise ValueError where the rules refuse it.
NOTATIONS: dict[str, Callable[[Kept], list[str]]] = {
    "codebreaker": codebreaker.describe,
    "micemen": micemen.describe,
}


def report(image: bytes) -> Iterator[str]:
    saves = Saves(Flash(image), catalogue.format_1_numbering)
    if saves.state == NEWER:
        raise UserError(f"these saves are in format {image[4]}, which only a newer Nibblebox can read")
    if saves.state == FOREIGN:
        raise UserError("this is not a save file: nothing in it can be read")
    if image == BLANK:
        yield "Blank: nothing has been saved"
        return
    games = {game.name.lower(): game for game in catalogue.installed() if not game.broken}
    yield f"Saves in format {1 if image[4] == 1 else 2}: {saves.used():,} of {saves.capacity:,} bytes used"
    if saves.trouble:
        yield saves.trouble
    showing = games.get(saves.on_screen.lower())
    on_screen = showing.title if showing else _printable(saves.on_screen)
    yield f"On the screen: {on_screen or 'the launcher'}"
    yield ""
    yield "Settings"
    themes, _ = theme_file.read(drive.PACKAGE + "ui/themes.txt", 0)
    declared = [
        (each.label, themes if each is prefs.COLOURS else each.choices) for each in prefs.CONSOLE_SETTINGS
    ]
    yield from _indented(_settings(saves.shelf(CONSOLE), declared))
    for name in saves.names():
        shelf, game = saves.shelf(name), games.get(name.lower())
        yield ""
        yield f"{game.title if game else _printable(name) + ', not installed here'} ({shelf.size():,} bytes)"
        yield from _indented(_installed(shelf, game) if game else _absent(shelf))
        yield from _indented(_games(shelf, saves.shelf(name + ASIDE).kept()))


def _installed(shelf: Shelf, game: catalogue.Description) -> Iterator[str]:
    yield from _settings(shelf, [(label, choices) for _, label, choices in game.settings])
    if game.statistics:
        yield "Statistics:"
        yield from _indented(
            _statistics(memory.call(game.statistics + ".report", shelf.counts(), shelf.block()))
        )


def _absent(shelf: Shelf) -> Iterator[str]:
    """Without the game's description, there are only numbers."""
    for index in range(SETTINGS):
        if shelf.setting(index):
            yield f"Setting {index}: {shelf.setting(index)}"
    for counter, count in sorted(shelf.counts().items()):
        yield f"Counter {counter}: {count}"
    if shelf.block():
        yield f"Block: {shelf.block().hex()}"


def _settings(shelf: Shelf, declared: Sequence[tuple[str, Sequence[object]]]) -> Iterator[str]:
    for index, (label, choices) in enumerate(declared):
        setting = prefs.Setting(label, choices)
        setting.keep_in(shelf, index)
        yield f"{label}: {setting.words()}"


def _statistics(rows: "Report") -> Iterator[str]:
    headings: Sequence[object] = ()
    for row in filter(None, rows):
        if isinstance(row, str):
            yield row
        elif not isinstance(row, tuple):
            yield ", ".join(f"{label}: {count}" for label, count, _ in row)
        elif not row[0]:
            headings = row[1:]
        else:
            labels = headings if len(headings) == len(row) - 1 else [""] * (len(row) - 1)
            cells = (f"{label} {cell}".strip() for label, cell in zip(labels, row[1:], strict=True))
            yield f"{row[0]}: {', '.join(cells)}"


def _games(shelf: Shelf, finished: Kept | None) -> Iterator[str]:
    slots = {f"Slot {slot}" if slot else "In progress": shelf.kept(slot) for slot in range(SLOTS)}
    for label, kept in (slots | {"Last finished": finished}).items():
        if kept:
            try:
                first, *rest = NOTATIONS.get(shelf.name, _as_bytes)(kept)
            except ValueError as error:
                first, rest = f"not a game that the rules allow ({error})", _as_bytes(kept)
            yield f"{label}: {first}"
            yield from _indented(iter(rest))


def _as_bytes(kept: Kept) -> list[str]:
    parts = {"options": kept.options, "start": kept.start, "moves": bytes(kept.moves), "notes": kept.notes}
    return [", ".join(f"{part} {data.hex()}" for part, data in parts.items() if data) or "just begun"]


def _printable(name: str) -> str:
    """A name comes from the file, and must not be able to steer a terminal."""
    return name if name.isprintable() else repr(name)


def _indented(lines: Iterator[str]) -> Iterator[str]:
    return ("  " + line for line in lines)
