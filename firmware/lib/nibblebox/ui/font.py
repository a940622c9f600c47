"""The shapes and sizes of words. < > ^ ~ are arrows, and { } the ends of a key cap, except in literal()."""

from __future__ import annotations

from array import array

from micropython import const

from nibblebox.hal import memory, panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

if min(panel.WIDTH, panel.HEIGHT) < 240:
    from nibblebox.ui.small_glyphs import GLYPHS as GLYPHS
    from nibblebox.ui.small_glyphs import HEIGHT as HEIGHT
    from nibblebox.ui.small_glyphs import WIDTHS as WIDTHS
else:
    from nibblebox.ui.glyphs import GLYPHS as GLYPHS
    from nibblebox.ui.glyphs import HEIGHT as HEIGHT
    from nibblebox.ui.glyphs import WIDTHS as WIDTHS

# A glyph is its columns from the left, the last one blank. A digit, from a to p, is four pixels of a column.
_DIGITS_A_COLUMN = HEIGHT // 4
_DIGITS = memoryview(GLYPHS)
_FIRST = const(32)  # the space
_LAST = const(126)  # ~
_UNKNOWN = const(63 - _FIRST)  # ?
_STARTS = array("H", [0])
for _width in WIDTHS:
    _STARTS.append(_STARTS[-1] + _DIGITS_A_COLUMN * _width)
# The signs' plain shapes follow the last glyph, and these codes stand for them.
_SIGNS = ("<", "\1"), (">", "\2"), ("^", "\3"), ("{", "\4"), ("}", "\5"), ("~", "\6")

_palette: dict[int, bytes] = {}  # each digit's four pixels, in the colours last used


def literal(words: str) -> str:
    """Someone else's words, to be drawn as they were typed, less any accents."""
    if len(words.encode()) > len(words):
        words = memory.find("nibblebox.hal.textfile.plain")(words)
    for sign, code in _SIGNS:
        if sign in words:
            words = words.replace(sign, code)
    return words


def _odd_place(code: int) -> int:
    return _LAST - _FIRST + code if 0 < code <= len(_SIGNS) else _UNKNOWN


def measure(words: str) -> int:
    width = 0
    for code in words.encode():
        width += WIDTHS[code - _FIRST if _FIRST <= code <= _LAST else _odd_place(code)]
    return width


def columns(words: str, ink: bytes, back: bytes) -> Iterator[bytearray]:
    """Each letter's pixels, column by column. The next letter's overwrite them."""
    pairs = back + back, back + ink, ink + back, ink + ink
    digit = ord("a")
    if _palette.get(digit + 1) != pairs[0] + pairs[1]:
        for high in pairs:
            for low in pairs:
                _palette[digit] = high + low
                digit += 1
    for code in words.encode():
        place = code - _FIRST if _FIRST <= code <= _LAST else _odd_place(code)
        yield panel.expand(_DIGITS[_STARTS[place] : _STARTS[place + 1]], _palette)


def fit(words: str, width: int) -> str:
    """The words, cut short with dots if they are too wide."""
    if measure(words) <= width:
        return words
    return words[: fitting(words, width - measure(".."))].rstrip() + ".."


def wrap(words: str, width: int) -> list[str]:
    """Lines that fit. Only a word that is too wide on its own is broken."""
    lines, space = [], WIDTHS[0]
    for paragraph in words.split("\n"):
        line, room = "", width
        for word in paragraph.split():
            needed = measure(word)
            if line and needed > room:
                lines.append(line[:-1])
                line, room = "", width
            while needed > width:
                cut = max(1, fitting(word, width))
                lines.append(word[:cut])
                word = word[cut:]
                needed = measure(word)
            line, room = line + word + " ", room - needed - space
        lines.append(line[:-1])
    return lines


def fitting(words: str, width: int) -> int:
    """How many of the letters fit."""
    for count, letter in enumerate(words):
        width -= measure(letter)
        if width < 0:
            return count
    return len(words)
