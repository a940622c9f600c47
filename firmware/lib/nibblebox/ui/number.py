"""Entering a number of five digits, such as a deal's, with the d-pad or by typing it."""

from __future__ import annotations

from nibblebox.ui import draw, font, layout, menu, screen, tunes
from nibblebox.ui.layout import LINE, PAD, TEXT
from nibblebox.ui.theme import ACCENT, BAR, INK, PAGE, QUIET, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_DIGITS = 5
_WIDTH, _HEIGHT = 2 * TEXT + PAD, 2 * TEXT + 2 * PAD  # of a digit's card
_PITCH = _WIDTH + PAD
_LEFT = layout.MIDDLE - (_DIGITS * _PITCH - PAD) // 2
_TOP = layout.BODY_TOP + TEXT + PAD + (layout.BODY_BOTTOM - layout.BODY_TOP) // 8
_MEANING_TOP = _TOP + _HEIGHT + PAD + LINE
_WORDS_TOP = _MEANING_TOP + LINE + 2 * PAD


class NumberEntry(screen.Screen):
    def __init__(
        self, name: str, title: str, words: str, number: int, accept: Callable[[int], object], zero: str = ""
    ) -> None:
        """`zero` says what 0 stands for. Without that, 0 cannot be entered."""
        self.name, self._title, self._words = name, title, words
        self._number, self._accept, self._zero = number, accept, zero
        self._place = _DIGITS - 1
        self._typed = 0

    def draw(self) -> None:
        menu.page(self._title)
        for row, line in enumerate(font.wrap(self._words, layout.BODY_WIDTH)):
            draw.centred(_WORDS_TOP + LINE * row, line, QUIET)
        for place in range(_DIGITS):
            draw.card(_LEFT + _PITCH * place, _TOP, _WIDTH, _HEIGHT, BAR)
        self._show()

    def _is_valid(self) -> bool:
        return bool(self._number or self._zero)

    def _show(self) -> None:
        number, valid = self._number, self._is_valid()
        meaning = f"Number {number}" if number else self._zero or "Numbers start at 1"
        draw.text(0, _MEANING_TOP, meaning, ACCENT if valid else WARNING, PAGE, layout.WIDTH, draw.CENTRED)
        draw.footer("<>:Move,^~:Turn," + "A:OK," * valid + ("B:Erase" if self._typed else "B:Back"))
        for place, digit in enumerate(f"{number:05d}"):
            x, chosen = _LEFT + _PITCH * place, place == self._place
            ink = INK if number >= 10 ** (_DIGITS - 1 - place) else QUIET  # Leading zeros are faint.
            draw.frame(x, _TOP, _WIDTH, _HEIGHT, ACCENT if chosen else BAR)
            draw.text(
                x + (_WIDTH + 1 - font.measure(digit)) // 2, _TOP + (_HEIGHT - TEXT) // 2, digit, ink, BAR
            )
            draw.text(x, _TOP - PAD - TEXT, "^" * chosen, ACCENT, PAGE, _WIDTH, draw.CENTRED)
            draw.text(x, _TOP + _HEIGHT + PAD, "~" * chosen, ACCENT, PAGE, _WIDTH, draw.CENTRED)

    def press(self, key: str) -> None:
        if key in ("UP", "DOWN"):
            unit = 10 ** (_DIGITS - 1 - self._place)
            digit = self._number // unit % 10
            self._number += ((digit + (1 if key == "UP" else -1)) % 10 - digit) * unit
            self._typed = 0
        elif key in ("LEFT", "RIGHT"):
            self._place = (self._place + (1 if key == "RIGHT" else -1)) % _DIGITS
        elif key.isdigit() and self._typed < _DIGITS:
            # Typed digits come in from the right, as on a calculator.
            self._number = (self._number * 10 if self._typed else 0) + int(key)
            self._typed += 1
        elif key == "B" and self._typed:
            self._number //= 10
            self._typed -= 1
        elif (key == "A" and self._is_valid()) or key in menu.LEAVING:
            screen.close()
            if key == "A":
                self._accept(self._number)
            return
        else:
            tunes.play(tunes.REFUSE)
            return
        tunes.play(tunes.TICK)
        self._show()
