"""Brings the flash up to date when a record cannot simply be added: by catching up, or by an erase.

An erase replaces the journal with the fewest records that say the same, which also converts format 1.
The spare holds those records for as long as the flash does not.
"""

from __future__ import annotations

from micropython import const

from nibblebox.hal import memory, spare
from nibblebox.shell.storage import contents
from nibblebox.shell.storage.contents import CONSOLE, EMPTY, Contents, pack, word
from nibblebox.shell.storage.journal import HEADER, SHELVES, SIZE, record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from nibblebox.shell.storage.journal import Journal

_BLANK = b"\xff" * 256
_LEAST_FREED = const(128)  # an erase that leaves less room than this would soon be followed by another


def mend(held: Contents, journal: Journal, at_any_cost: bool) -> bool:
    """False if it does not fit. Raises OSError if the flash is failing, which is erased only if need be."""
    room = SIZE - (_LEAST_FREED if journal.nvm[: len(HEADER)] == HEADER else 0)
    if held.used() > room or sum([bool(name and held.size(name)) for name in held.holdings]) >= SHELVES:
        return False
    if journal.end < SIZE:
        try:
            _catch_up(held, journal)
            spare.release()  # It may hold what an erase failed to write.
            return True
        except (OSError, MemoryError):
            journal.end = 0
            if not at_any_cost:
                raise
    # The records are made afresh for each copy, since a heap that is in use has no room for them all.
    names: list[str | None] = []
    page = _spared(held, names)
    if len(page) < SIZE:
        _put(journal, page)  # all blank first, so that no old record can be read after the new ones
    _put(journal, page, [HEADER], _records(held, names))
    journal.end, journal.names = held.used(), names
    spare.release()
    return True


def _catch_up(held: Contents, journal: Journal) -> None:
    """Adds all that failed writes have left out."""
    found = memory.call("nibblebox.shell.storage.format2.Reading", journal.nvm[:SIZE])
    if not (found.go_on(journal) and all(journal.add(*each) for each in _changes(held, found.contents))):
        raise OSError


def _records(held: Contents, names: list[str | None]) -> Iterator[bytes]:
    """Those of a new journal. `names` is given its shelves' names."""
    at = len(HEADER)
    for number, kind, body in _numbered(held, names):
        data = record(at, number, kind, body)
        at += len(data)
        yield data


def _numbered(held: Contents, names: list[str | None]) -> Iterator[tuple[int, int, bytes]]:
    names[:] = [CONSOLE]
    for name, kind, body in _changes(held, Contents()):
        if name not in names:
            yield len(names), contents.NAME, name.encode()
            names.append(name)
        yield names.index(name), kind, body
    for number, again in enumerate(names):
        if again:  # each name's second copy, far from its first
            yield number, contents.NAME, again.encode()
    yield 0, contents.SEAL, b"\0\0"


def _spared(held: Contents, names: list[str | None]) -> bytearray:
    """Fills the spare, and returns the largest page that leaves memory enough for making the records.

    Each write over old records costs an erase, so a heap with no 4 KB in one piece costs two or more.
    """
    size = SIZE
    while True:
        try:
            page = bytearray(size)
            spare.hold(_pages(memoryview(page)[: spare.BLOCK], _records(held, names)))
            return page
        except MemoryError:
            page, size = bytearray(0), size // 2
            if size < spare.BLOCK:
                raise


def _put(journal: Journal, page: bytearray, *runs: Iterable[bytes]) -> None:
    journal.end = 0
    for _ in _pages(memoryview(page), *runs):
        journal.put(page)


def _pages(page: memoryview, *runs: Iterable[bytes]) -> Iterator[memoryview]:
    """The pieces end to end and then blank, to the size of a sector. `page` is filled again and again."""
    filled = done = 0
    for run in runs + ([_BLANK] * (SIZE // len(_BLANK)),):
        for piece in run:
            rest = memoryview(piece)
            while rest and done < SIZE:
                count = min(len(rest), len(page) - filled)
                page[filled : filled + count] = rest[:count]
                rest, filled, done = rest[count:], (filled + count) % len(page), done + count
                if not filled:
                    yield page


def _changes(held: Contents, stored: Contents) -> Iterator[tuple[str, int, bytes]]:
    """The shelf, kind and body of each record that `stored` lacks, with what matters most first."""
    if (held.on_screen, held.last_played) != (stored.on_screen, stored.last_played):
        yield CONSOLE, contents.SCREEN, bytes((held.on_screen != "",)) + held.last_played.encode()
    shelves = [
        (name, held.holdings[name], stored.holdings.get(name, EMPTY)) for name in sorted(held.holdings)
    ]
    for name, ours, theirs in shelves:
        for index, value in enumerate(ours.settings):
            if value != theirs.settings[index]:
                yield name, contents.SETTING, bytes((index, value))
    for slot in range(contents.SLOTS):
        for name, ours, theirs in shelves:
            if (body := pack(slot, ours.slots[slot])) != pack(slot, theirs.slots[slot]):
                yield name, contents.KEEP, body
    for name, ours, theirs in shelves:
        if ours.block != theirs.block:
            yield name, contents.BLOCK, ours.block
    for name, ours, theirs in shelves:
        if ours.counts != theirs.counts:
            totals = [bytes((counter,)) + word(ours.counts[counter]) for counter in sorted(ours.counts)]
            yield name, contents.TOTALS, b"".join(totals)
    for name in stored.holdings:
        if name not in held.holdings and stored.size(name):
            yield name, contents.DELETE, b""
