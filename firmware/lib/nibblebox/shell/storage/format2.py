"""Reads the flash. A journal may have gaps in it: a record torn by a power cut, or damage.

A gap is closed by a SEAL record, which states how many bytes before it are unreadable. If that is
still the number, the player has been told of them, and later moves follow on from what could be read.
"""

from __future__ import annotations

from micropython import const

from nibblebox.hal import spare
from nibblebox.shell.storage import contents
from nibblebox.shell.storage.contents import CONSOLE, OVERHEAD, Contents, checksum, word, word_at
from nibblebox.shell.storage.journal import (
    FOREIGN,
    HEADER,
    LONG_TAG,
    NEWER,
    SALT,
    SAVED,
    SHELVES,
    SHORT_TAG,
    SIZE,
    record,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from nibblebox.shell.storage.journal import Journal

# By kind: the least and the most bytes in a body, and the size of each item after the least.
_BODIES = (
    (0, SIZE, 1),  # MOVE
    (2, 2, 1),  # TRUNCATE
    (2, 2 + contents.MAX_START, 1),  # REBASE
    (0, contents.MAX_NOTES, 1),  # NOTES
    (2, 2, 1),  # SETTING
    (1, SIZE, 1),  # KEEP
    (0, contents.MAX_BLOCK, 1),  # BLOCK
    (0, SIZE, 3),  # TOTALS
    (1, 1, 1),  # COUNT
    (2, SIZE, 3),  # PATCH
    (1, SIZE, 1),  # NAME
    (0, 0, 1),  # DELETE
    (1, SIZE, 1),  # SCREEN
    (0, 0, 1),  # CLEAR_COUNTS
    (2, 2, 1),  # SEAL
)
_BY_CHANCE = const(24)  # in 4,096 bytes of anything, a record or two may pass
_MOVES = "the latest moves"


def start(
    journal: Journal, numbering: Callable[[], object], format_1: Callable[[], Any]
) -> tuple[int, Contents, str | None]:
    """The state, the contents and any words for the player. `journal` is made ready to go on from there.

    `format_1` gives that format's reader, which is seldom needed.
    """
    spared = spare.held()
    data = _restored(journal, spared) if spared else journal.nvm[:SIZE]
    state, held, trouble = _read(journal, data, lambda data: format_1()(data))
    if spared and spare.held():
        journal.end = SIZE  # or else the spare might undo what is added
    if any(name.startswith(contents.UNCLAIMED) for name in held.holdings):
        format_1().adopt(held, journal, numbering())
    return state, held, trouble


def _restored(journal: Journal, records: bytes) -> bytearray:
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


def _read(
    journal: Journal, data: bytearray, as_format_1: Callable[[bytearray], Reading]
) -> tuple[int, Contents, str | None]:
    if data[:4] == HEADER[:4] and data[4] > HEADER[4] and data[4] ^ data[5] == 255:
        return NEWER, Contents(), None
    likelier, other = (as_format_1, Reading) if data[4] == 1 else (Reading, as_format_1)
    found = likelier(data)
    if found.used and not found.headed:
        second = other(data)
        if found.is_torn_header() or second.is_torn_header():
            return SAVED, Contents(), None
        if second.sound > found.sound:
            found = second
    if found.is_foreign():
        return FOREIGN, Contents(), None
    found.go_on(journal)
    return SAVED, found.contents, found.trouble()


class Reading:
    """All that is sound in `data`, and what is not."""

    header, salt = HEADER, SALT

    def __init__(self, data: bytearray) -> None:
        self.data, self.headed = data, data[: len(HEADER)] == self.header
        self.contents = Contents()
        self.names: list[str | None] = [CONSOLE]
        self.sound = 0  # bytes in sound records
        self.used = _written_size(data)
        self._end = len(HEADER)  # where a record could safely be added
        self._sealed = False
        self._lost: list[str] = []  # what the player has not been told of yet
        self._read_records()
        self._needs_seal = bool(self._lost) or self._end < self.used or not self._sealed
        self._pass_the_tail()
        self.name_shelves()

    def _read_records(self) -> None:
        following: set[int] | None = None  # after a gap, the shelves whose next move would follow on
        at = self._end
        while at < self.used:
            end = self.claimed_end(at)
            change = end and self._passes(at, end) and self.decode(at, end)
            if not change:
                at += 1
                continue
            if at > self._end:
                self._lose(self._guess())
                following = set()
            number, kind, body = change
            if kind == contents.SEAL:
                self._sealed = True
                if body == self._seal(at):
                    self._lost, following = [], None
            elif kind == contents.NAME:
                self._note_name(number, body.decode())
            elif kind <= contents.NOTES and following is not None and number not in following:
                self._lose(_MOVES)
            else:
                if kind == contents.MOVE and self.data[at] == SHORT_TAG + number:
                    body += _run_of_moves(self.data, end, SHORT_TAG + number)
                    end = at + 4 * len(body)
                self._apply(number, kind, body)
                if kind == contents.KEEP and not body[0] and following is not None:
                    following.add(number)
            self.sound += end - at
            at = self._end = end

    def _apply(self, number: int, kind: int, body: bytes) -> None:
        holdings = self.contents.holdings
        if kind == contents.PATCH:
            kind, body = contents.BLOCK, _patched(holdings.get(number, contents.EMPTY).block, body)
        if kind == contents.TOTALS:
            totals = {body[at]: word_at(body, at + 1) for at in range(0, len(body), 3)}
            holdings.setdefault(number, contents.Holding()).counts = totals
        else:
            self.contents.apply(number, kind, body)

    def go_on(self, journal: Journal) -> bool:
        """False if records cannot be added to this."""
        if self.used and self.data[: len(HEADER)] != HEADER:
            return False
        journal.names, journal.end = self.names, self._end if self.used else 0
        # New flash is sealed too, so that a cut during the first save isn't taken for one during an erase.
        seal = record(self._end, 0, contents.SEAL, self._seal(self._end)) if self._needs_seal else b""
        journal.owed = seal if self.used else HEADER + seal
        return True

    def trouble(self) -> str | None:
        if self._lost or (self.used and not self.headed):
            lost = ", ".join(self._lost[:3] or ["the header"]) + " and more" * (len(self._lost) > 3)
            return "Damaged: could not read %s. The rest is kept." % lost
        if not self._sealed and (self.sound or self.used > len(HEADER) + OVERHEAD + 2):
            return "The power went during a save. Slots or statistics may be missing."
        return None

    def is_foreign(self) -> bool:
        if self.headed:
            return bool(self._lost) and self.contents.used() == Contents().used()
        return self.used > 0 and self.sound < _BY_CHANCE

    def is_torn_header(self) -> bool:
        last, header = self.used - 1, self.header
        begun = last < len(header) and self.data[:last] == header[:last]
        return begun and self.data[last] & header[last] == header[last]

    # What each format does in its own way

    def kind_at(self, at: int) -> int | None:
        """The kind that the record at `at` says it is, or None if none could start like this."""
        data = self.data
        if SHORT_TAG <= data[at] < SHORT_TAG + SHELVES:
            return contents.MOVE
        long = LONG_TAG <= data[at] < LONG_TAG + SHELVES and at + OVERHEAD <= SIZE
        return data[at + 2] >> 4 if long and data[at + 2] >> 4 < len(_BODIES) else None

    def claimed_end(self, at: int) -> int:
        """Where the record at `at` says that it ends, or 0 if none could start like this."""
        if self.kind_at(at) is None:
            return 0
        end = at + (4 if self.data[at] < LONG_TAG else OVERHEAD + (word_at(self.data, at + 1) & 0xFFF))
        return end if end <= SIZE else 0

    def decode(self, at: int, end: int) -> tuple[int, int, bytes] | None:
        """A record's shelf number, kind and body, if its contents are possible."""
        data = self.data
        if data[at] < LONG_TAG:
            return data[at] - SHORT_TAG, contents.MOVE, bytes((data[at + 1],))
        number, kind, body = data[at] - LONG_TAG, data[at + 2] >> 4, bytes(data[at + 3 : end - 2])
        return (number, kind, body) if _is_possible(number, kind, body) else None

    def name_shelves(self) -> None:
        """One whose name can't be read is kept too, under a made-up one."""
        names, numbered, self.contents.holdings = self.names, self.contents.holdings, {}
        for number in sorted(numbered):
            names.extend([None] * (number + 1 - len(names)))
            if names[number] is None:
                free = number
                while "unnamed %d" % free in names:
                    free += 1
                names[number] = "unnamed %d" % free
            self.contents.holdings[names[number]] = numbered[number]

    # Gaps

    def _passes(self, at: int, end: int) -> bool:
        return checksum(at + self.salt, self.data[at : end - 2]) == word_at(self.data, end - 2)

    def _seal(self, at: int) -> bytes:
        """The body of a SEAL at this address."""
        return word(at - len(HEADER) - self.sound)

    def _note_name(self, number: int, name: str) -> None:
        """A later NAME record overrules an earlier one, of that number or of that name."""
        names = self.names
        if name in names:
            names[names.index(name)] = None
        names.extend([None] * (number + 1 - len(names)))
        names[number] = name

    def _pass_the_tail(self) -> None:
        """Goes past all that a torn record claims: were its blank end filled in, it might come to pass."""
        while self._end < self.used:
            end = self.claimed_end(self._end)
            if self._is_torn(self._end, end):
                self._end = min(end or self._end + OVERHEAD, SIZE)
            else:
                self._lose(self._guess())
                self._end = max(self.used, end)

    def _is_torn(self, at: int, end: int) -> bool:
        """Whether the record at `at` stops short. Writing clears bits, so an unfinished byte has too many."""
        data = self.data
        if not end:
            return data[at] != 255 and not bytes(data[at + 3 : at + OVERHEAD]).strip(b"\xff")
        check, found = checksum(at + self.salt, data[at : end - 2]), word_at(data, end - 2)
        return found >= 0xFF00 or (found != check and found & check == check and not (found ^ check) & 255)

    def _lose(self, what: str) -> None:
        if what not in self._lost:
            self._lost.append(what)

    def _guess(self) -> str:
        """What the damaged record after the last sound one seems to have held."""
        kind, slot = self.kind_at(self._end), self._end + 3
        if kind == contents.KEEP and slot < SIZE:
            return "slot %d" % self.data[slot] if 0 < self.data[slot] < contents.SLOTS else "a game"
        if kind == contents.SETTING:
            return "a setting"
        if kind in (contents.COUNT, contents.TOTALS):
            return "statistics"
        if kind in (contents.BLOCK, contents.PATCH):
            return "a game's progress"
        return _MOVES if kind is not None and kind <= contents.NOTES else "some data"


def _written_size(data: bytearray) -> int:
    """Where the blank flash at the end begins. By pages, since a second copy of it all may not fit in RAM."""
    for at in range(SIZE - 256, -1, -256):
        if size := len(bytes(data[at : at + 256]).rstrip(b"\xff")):
            return at + size
    return 0


def _is_possible(number: int, kind: int, body: bytes) -> bool:
    least, most, item = _BODIES[kind]
    if not least <= len(body) <= most or (len(body) - least) % item:
        return False
    if kind == contents.KEEP:
        whole = len(body) >= 5 and len(body) >= 5 + body[2] + body[3] + body[4]
        fitting = whole and body[2] <= contents.MAX_OPTIONS and body[4] <= contents.MAX_NOTES
        return body[0] < contents.SLOTS and (len(body) == 1 or fitting)
    if kind == contents.SETTING:
        return body[0] < contents.SETTINGS
    if kind == contents.TOTALS:
        return all(word_at(body, at) for at in range(1, len(body), 3))
    if kind in (contents.NAME, contents.SCREEN):
        try:
            body[kind == contents.SCREEN :].decode()
        except UnicodeError:
            return False
    return kind != contents.NAME or number > 0


def _patched(before: bytes, patch: bytes) -> bytes:
    """A patch states the checksum of its result, so after a lost one it makes nothing up."""
    block = bytearray(before)
    for at in range(2, len(patch), 3):
        if word_at(patch, at) < len(block):
            block[word_at(patch, at)] = patch[at + 2]
    return bytes(block) if checksum(0, block) == word_at(patch, 0) else before


def _run_of_moves(data: bytearray, at: int, tag: int) -> bytearray:
    """They are most of a journal, so checksum() is spelt out here: calls and slices take most of the time."""
    moves, last = bytearray(), SIZE - 4
    while at <= last and data[at] == tag:
        move = data[at + 1]
        if ((tag | move << 8) % 32749 * 20231 + at + SALT) % 32749 != data[at + 2] | data[at + 3] << 8:
            break
        moves.append(move)
        at += 4
    return moves
