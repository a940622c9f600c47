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
    from collections.abc import Iterator, Sequence

    from nibblebox.shell.storage.contents import Holding
    from nibblebox.shell.storage.journal import Journal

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
    records, names = _draft(held)
    page = _largest_page()
    spare.hold(_pages(records, memoryview(page)[: spare.BLOCK]))
    _replace(journal, records, page)
    journal.end, journal.names = len(HEADER) + sum(map(len, records)), names
    spare.release()
    return True


def restore(journal: Journal, records: bytes) -> bytearray:
    """Finishes an erase that was cut short, from what the spare holds. Returns the saves' image."""
    used = HEADER + records.rstrip(b"\xff")
    image: bytearray = journal.nvm[:SIZE]
    try:
        # Records may have been added since, if it was only the spare that could not be cleared.
        if image[: len(used)] != used:
            image[:] = HEADER + records
            journal.end = 0
            journal.put(image)
        spare.release()
    except (OSError, RuntimeError):
        pass  # The flash is failing, so the spare goes on holding them.
    return image


def _catch_up(held: Contents, journal: Journal) -> None:
    """Adds all that failed writes have left out."""
    found = memory.call("nibblebox.shell.storage.format2.Reading", journal.nvm[:SIZE])
    if not (found.go_on(journal) and all(journal.add(*each) for each in _changes(held, found.contents))):
        raise OSError


def _draft(held: Contents) -> tuple[list[bytes], list[str | None]]:
    """A new journal's records, and its shelves' names. Nothing is erased until all of them are made."""
    names: list[str | None] = [CONSOLE]
    records: list[bytes] = []

    def add(number: int, kind: int, body: bytes) -> None:
        records.append(record(len(HEADER) + sum(map(len, records)), number, kind, body))

    for name, kind, body in _changes(held, Contents()):
        if name not in names:
            add(len(names), contents.NAME, name.encode())
            names.append(name)
        add(names.index(name), kind, body)
    for number, again in enumerate(names):
        if again:  # each name's second copy, far from its first
            add(number, contents.NAME, again.encode())
    add(0, contents.SEAL, b"\0\0")
    return records, names


def _largest_page() -> bytearray:
    """Each write over old records costs an erase, so a heap with no 4 KB in one piece costs two or more."""
    size = SIZE
    while size > spare.BLOCK:
        try:
            return bytearray(size)
        except MemoryError:
            size //= 2
    return bytearray(size)


def _replace(journal: Journal, records: list[bytes], page: bytearray) -> None:
    # In pieces it is all made blank first, so that no old record can be read after the new ones.
    blank: list[bytes] = []
    for pieces in [blank] * (len(page) < SIZE) + [[HEADER] + records]:
        journal.end = 0
        for _ in _pages(pieces, memoryview(page)):
            journal.put(page)


def _pages(pieces: Sequence[bytes], page: memoryview) -> Iterator[memoryview]:
    """The pieces end to end and then blank, to the size of a sector. `page` is filled again and again."""
    blank, filled, done = b"\xff" * 64, 0, 0
    for piece in list(pieces) + [blank] * (SIZE // len(blank)):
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
    # Settings, games in progress, slots, blocks and statistics: the order of their kinds, then of slots.
    ranked = []
    for name, holding in held.holdings.items():
        for kind, body in _differences(holding, stored.holdings.get(name, EMPTY)):
            ranked.append((kind, body[0] if kind == contents.KEEP else 0, name, body))
    ranked.sort()
    while ranked:
        kind, _, name, body = ranked.pop(0)
        yield name, kind, body
    for name in stored.holdings:
        if name not in held.holdings and stored.size(name):
            yield name, contents.DELETE, b""


def _differences(holding: Holding, other: Holding) -> Iterator[tuple[int, bytes]]:
    """The kind and body of the fewest records that would make `other` the same as `holding`."""
    for index, value in enumerate(holding.settings):
        if value != other.settings[index]:
            yield contents.SETTING, bytes((index, value))
    for slot, kept in enumerate(holding.slots):
        body = pack(slot, kept)
        if body != pack(slot, other.slots[slot]):
            yield contents.KEEP, body
    if holding.block != other.block:
        yield contents.BLOCK, holding.block
    if holding.counts != other.counts:
        totals = [bytes((counter,)) + word(holding.counts[counter]) for counter in sorted(holding.counts)]
        yield contents.TOTALS, b"".join(totals)
