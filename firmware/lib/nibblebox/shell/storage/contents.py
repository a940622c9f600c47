"""What the saves hold, whatever their format, and what each kind of change does to it.

Play and start-up both go through apply(), so what is read back is what was played. PATCH and TOTALS are only
shorter ways to write other changes, so the reader alone knows them.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The kinds of change. The first four are to the game in progress, so they make sense only in an unbroken run.
MOVE = const(0)
TRUNCATE = const(1)
REBASE = const(2)
NOTES = const(3)
SETTING = const(4)
KEEP = const(5)
BLOCK = const(6)
TOTALS = const(7)
COUNT = const(8)
PATCH = const(9)
NAME = const(10)
DELETE = const(11)
SCREEN = const(12)
CLEAR_COUNTS = const(13)
SEAL = const(14)

SETTINGS = const(16)
SLOTS = const(4)
MAX_OPTIONS = const(32)
MAX_START = const(255)
MAX_NOTES = const(16)
MAX_BLOCK = const(512)
OVERHEAD = const(5)  # a record's bytes besides its body
_FRAME = const(13)  # the header and the seal

CONSOLE = ""
UNCLAIMED = "game "  # starts the name of what format 1 held under a number that no game has claimed


def checksum(at: int, data: bytes | bytearray) -> int:
    """Below 0x8000, so a record whose last byte is still blank never passes."""
    return (int.from_bytes(data, "little") % 32749 * 20231 + at) % 32749


def check(data: bytes | bytearray, most: int) -> None:
    if len(data) > most:
        raise ValueError("%d bytes to save, where %d is the most" % (len(data), most))


def word(value: int) -> bytes:
    return value.to_bytes(2, "little")


def word_at(data: bytes | bytearray, at: int) -> int:
    return data[at] | data[at + 1] << 8


class Kept:
    """A game as it is stored: its options, a start and the moves since. Only apply() changes them."""

    def __init__(
        self,
        options: bytes,
        start: bytes,
        moves: bytes | bytearray = b"",
        counted: bool = False,
        notes: bytes = b"",
    ) -> None:
        self.options, self.start, self.moves = bytes(options), bytes(start), bytearray(moves)
        self.counted, self.notes = counted, bytes(notes)
        # Given when it is first kept, and shared by its copies, so that counting one counts them all.
        self.serial = 0

    def apply(self, kind: int, body: bytes) -> None:
        if kind == MOVE:
            self.moves.extend(body)
        elif kind == TRUNCATE:
            self.moves[word_at(body, 0) :] = b""
        elif kind == REBASE:
            self.start, self.moves[: word_at(body, 0)] = body[2:], b""
        else:
            self.notes = body

    def copy(self) -> Any:
        return unpack(pack(0, self))

    def size(self) -> int:
        """Of its KEEP record."""
        return OVERHEAD + 5 + len(self.options) + len(self.start) + len(self.notes) + len(self.moves)


def pack(slot: int, kept: Kept | None) -> bytes:
    """The body of a KEEP record."""
    if kept is None:
        return bytes((slot,))
    sizes = slot, kept.serial * 2 + kept.counted, len(kept.options), len(kept.start), len(kept.notes)
    return bytes(sizes) + kept.options + kept.start + kept.notes + kept.moves


def unpack(body: bytes) -> Kept | None:
    if len(body) == 1:
        return None
    start = 5 + body[2]
    notes = start + body[3]
    moves = notes + body[4]
    kept = Kept(body[5:start], body[start:notes], body[moves:], body[1] % 2 == 1, body[notes:moves])
    kept.serial = body[1] // 2
    return kept


class Holding:
    """What is on one shelf."""

    def __init__(self) -> None:
        self.settings = bytearray(SETTINGS)
        self.slots: list[Kept | None] = [None] * SLOTS
        self.counts: dict[int, int] = {}
        self.block = b""

    def apply(self, kind: int, body: bytes) -> None:
        playing = self.slots[0]
        if kind == SETTING:
            self.settings[body[0]] = body[1]
        elif kind == KEEP:
            self.slots[body[0]] = unpack(body)
        elif kind == BLOCK:
            self.block = body
        elif kind == COUNT:
            self.counts[body[0]] = min(self.counts.get(body[0], 0) + 1, 0xFFFF)
            for kept in self.slots:
                if kept and playing and kept.serial == playing.serial:
                    kept.counted = True
        elif playing:
            playing.apply(kind, body)


EMPTY = Holding()


def name_size(name: str) -> int:
    """A shelf's name is written twice: were it lost, so would be all that is on the shelf."""
    return 0 if name == CONSOLE else 2 * (OVERHEAD + len(name.encode()))


class Contents:
    def __init__(self) -> None:
        self.holdings: dict[Any, Holding] = {}  # by name; by number while a reader is at work
        self.on_screen = self.last_played = ""

    def apply(self, name: str | int, kind: int, body: bytes) -> None:
        if kind == SCREEN:
            self.last_played = body[1:].decode()
            self.on_screen = self.last_played if body[0] else ""
        elif kind == CLEAR_COUNTS:
            for holding in self.holdings.values():
                holding.counts = {}
        elif kind == DELETE:
            self.holdings.pop(name, None)
        else:
            if name not in self.holdings:
                self.holdings[name] = Holding()
            self.holdings[name].apply(kind, body)

    def size(self, name: str) -> int:
        """The bytes that a shelf takes after an erase."""
        holding = self.holdings.get(name, EMPTY)
        size = (OVERHEAD + 2) * sum(map(bool, holding.settings))
        for kept in holding.slots:
            size += kept.size() if kept else 0
        for body in len(holding.block), 3 * len(holding.counts):
            size += body and OVERHEAD + body
        return size and size + name_size(name)

    def used(self) -> int:
        """The bytes that everything takes after an erase."""
        screen = len(self.last_played.encode())
        return _FRAME + (screen and OVERHEAD + 1 + screen) + sum(map(self.size, self.holdings))
