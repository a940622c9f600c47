"""The flash, as a run of records. Each is written to blank space and read back."""

from __future__ import annotations

from micropython import const

from nibblebox.shell.storage.contents import CONSOLE, MOVE, NAME, checksum, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SIZE = const(4096)
HEADER = b"NIBL\x02\xfd"  # the format's number and its complement, so that damage can't pass for a newer one
SALT = const(4096)  # added to a record's address, so that none of format 1 passes as one of these

# A record's first byte is one of these plus the number of its shelf.
SHORT_TAG = const(0x40)  # a move of one byte, which is most of a journal
LONG_TAG = const(0x80)  # then its kind and length
SHELVES = const(64)

# How the flash stands to what has been played.
SAVED = const(0)
BEHIND = const(1)  # it lacks a change, so one more record would not follow on
NEWER = const(2)  # it holds a newer format, and is left alone
FOREIGN = const(3)  # it holds another program's data, and is left alone

_PAGE = const(256)


def record(at: int, number: int, kind: int, body: bytes) -> bytes:
    """The bytes to write at address `at`, for the shelf of this number. They pass nowhere else."""
    if kind == MOVE and len(body) == 1:
        data = bytes((SHORT_TAG + number,)) + body
    else:
        data = bytes((LONG_TAG + number,)) + word(kind << 12 | len(body)) + body
    return data + word(checksum(at + SALT, data))


class Journal:
    def __init__(self, nvm: Any) -> None:
        self.nvm = nvm
        self.end = SIZE  # where the next record goes; SIZE whenever only an erase can make way for one
        self.names: list[str | None] = [CONSOLE]  # by number. None is used again before an erase.
        self.owed = b""  # a header or a seal, left until there is a change to write after it

    def add(self, name: str, kind: int, body: bytes) -> bool:
        """Writes a change to a shelf. False if there is no room."""
        changes = [(kind, body)]
        if name not in self.names:
            self.names.append(name)
            naming = [(NAME, name.encode())]
            changes = naming + changes + naming
        number, data = self.names.index(name), self.owed
        for kind, body in changes:
            if number >= SHELVES or len(body) >= SIZE:
                self.end = SIZE
                return False
            data += record(self.end + len(data), number, kind, body)
        return self.put(data)

    def put(self, data: bytes | bytearray) -> bool:
        """Raises OSError if it did not take, which the chip never tells. By pages, to need no big buffer."""
        start, end = self.end, self.end + len(data)
        if end > SIZE:
            self.end = SIZE
            return False
        self.nvm[start:end] = data
        for at in range(0, len(data), _PAGE):
            if self.nvm[start + at : min(start + at + _PAGE, end)] != data[at : at + _PAGE]:
                raise OSError
        self.end, self.owed = end, b""
        return True
