"""The one reader of the files that people edit, for the firmware, the simulator and `doctor` alike.

A file is UTF-8, with or without a byte order mark, and its lines come out as plain ASCII. This never
raises: a fault goes to drive.report(), and reading goes on with what is sound.
"""

from __future__ import annotations

from io import BytesIO

from micropython import const

from nibblebox.hal.drive import report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_LONGEST_LINE = const(1000)
_LONGEST_FILE = const(32_000)
_PIECE = const(256)  # A heap that has been in use has few large blocks.
_NO_LETTER = const(0x7F)  # stands for one that the font lacks, until its line is known
_ACCENTED = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"  # from U+00C0
_TYPOGRAPHIC = '------||\'\',\'""""++*>....'  # from U+2010


def lines(
    path: str, comment: bytes = b";", prose: bool = False, data: bytes | None = None, shown: bool = True
) -> Iterator[tuple[int, bytes]]:
    """Each line's number and its text, stripped. Comments are left out; in `prose` only whole lines are.

    `data` is the file's contents, for a caller that has them already. Unless the file is `shown`, any
    letter that the font lacks becomes a question mark with no complaint.
    """
    number, rest = 0, b""
    for piece in _pieces(path, data):
        text = rest + piece
        whole = text.splitlines()
        # The last line waits for its end, and a CR may be half of a CR LF.
        rest = b"" if text.endswith(b"\n") else whole.pop() + b"\r" * text.endswith(b"\r")
        if len(whole[0] if whole else rest[:-1]) > _LONGEST_LINE:
            report(path, number + 1, f"reading stops at a line of over {_LONGEST_LINE} bytes")
            return
        # Most pieces are simple, and need no more thought.
        simple = max(text) < _NO_LETTER and b"\0" not in text
        for line in whole:
            number += 1
            before, marked, _ = line.partition(comment)
            before = before.strip() if simple else _ascii(before, path, number)
            if marked and not before:
                continue
            if simple:
                yield number, line.strip() if prose else before
            else:
                line = _ascii(line, path, number) if prose else before
                if shown and b"\x7f" in line:
                    report(path, number, "the font lacks a letter of this line")
                yield number, line.replace(b"\x7f", b"?")


def colour(word: bytes) -> int | None:
    """The value of RRGGBB, or None. int() alone would take other things, and not the same on every Python."""
    word = word.lstrip(b"#")
    return int(word, 16) if len(word) == 6 and not word.strip(b"0123456789abcdefABCDEF") else None


def plain(words: str) -> str:
    """The nearest that the font has: no accents, straight quotes and plain dashes."""
    if len(bytes(words, "utf-8")) > len(words):
        words = "".join([_plain_letter(ord(letter)) for letter in words])
    return words.replace("\x7f", "?")


def _plain_letter(code: int) -> str:
    if code < 128:
        return chr(code)
    if 0xC0 <= code <= 0xFF:
        return _ACCENTED[code - 0xC0]
    if code == 0x2026:
        return "..."
    if 0x2010 <= code <= 0x2027:
        return _TYPOGRAPHIC[code - 0x2010]
    if code in (0xA0, 0x202F, 0x3000) or 0x2000 <= code <= 0x200A:
        return " "
    if code in (0xAD, 0xFEFF) or 0x200B <= code <= 0x200F or 0x300 <= code <= 0x36F:
        return ""  # A byte order mark and others that take no room, or an accent on its own.
    return "-" if code == 0x2212 else '"' if code in (0xAB, 0xBB) else "\x7f"


def _ascii(line: bytes, path: str, number: int) -> bytes:
    if line and (max(line) >= _NO_LETTER or not min(line)):
        try:
            # No text holds a zero, which UTF-8 allows and UTF-16 is full of.
            line = "".join(map(_plain_letter, map(ord, line.replace(b"\0", b"\xff").decode()))).encode()
        except UnicodeError:
            report(path, number, "this is not UTF-8. Save the file as UTF-8")
            line = bytes([byte if byte < _NO_LETTER else ord("?") for byte in line if byte])
    return line.strip()


def _pieces(path: str, data: bytes | None) -> Iterator[bytes]:
    """The file, a little at a time, and then a line's end."""
    try:
        with open(path, "rb") if data is None else BytesIO(data) as file:
            piece = file.read(_PIECE)
            for _ in range(_LONGEST_FILE // _PIECE):
                if not piece:
                    break
                yield piece
                piece = file.read(_PIECE)
            if piece:
                report(path, 0, f"only the first {_LONGEST_FILE} bytes are read")
    except OSError:
        report(path, 0, "it is missing, or cannot be read")
    yield b"\n"
