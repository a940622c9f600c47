"""The surprise: fireworks in the pegs' colours, over a town under a moon of cheese."""

from __future__ import annotations

import math

from micropython import const

from nibblebox.core.dice import Dice
from nibblebox.ui import draw, screen, tunes
from nibblebox.ui.art import Sheet
from nibblebox.ui.layout import FOOTER_TOP, MIDDLE, TEXT, WIDTH
from nibblebox.ui.theme import EXACT, PAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_SCALE = TEXT // 6
_TOWN_WIDTH, _TOWN_HEIGHT = 40 * _SCALE, 24 * _SCALE
_ROOFS = FOOTER_TOP - _TOWN_HEIGHT
_UNIT = _ROOFS / 172  # The show is drawn for a sky of that many rows.
_RAYS = const(14)
_SPARKS = const(9)
_SKY, _STAR, _FLASH = EXACT + 0x080820, EXACT + 0x8088C0, EXACT + 0xFFFFFF
_COLOURS = (0xFF4048, 0xFFE040, 0x50A0FF, 0x48E060, 0xE0E8FF, 0xFF58E8)
_BANG = "C2:3 G2:2 A1:4 -:8 C7 -:5 F7 -:6 D7"


def _point(across: int, down: int) -> tuple[int, int]:
    return MIDDLE + round(across * _UNIT), round(down * _UNIT)


_MOON = _point(56, 12)
# Where bursts open, in turn. They are far enough apart never to touch.
_PLACES = (_point(-66, 58), _point(78, 112), _point(4, 98))


def _sparks(place: int, ring: int) -> Iterator[tuple[int, int]]:
    """Sparks slow as they fly, and gravity bends them down."""
    x, y = _PLACES[place]
    reach = ring * (2 * _SPARKS + 2 - ring) * (0.44, 0.36, 0.33)[place] * _UNIT
    for ray in range(_RAYS):
        angle, far = (ray + place / 3) * 2 * math.pi / _RAYS, reach * (1 - ray % 2 / 4)
        yield x + round(far * math.cos(angle)), y + round(far * math.sin(angle)) + ring * ring // 9


class Surprise(screen.Screen):
    name = "codebreaker.surprise"

    def draw(self) -> None:
        sheet, dice = Sheet(__file__, "town.txt"), Dice(1993)
        draw.box(0, 0, WIDTH, _ROOFS, _SKY)
        for _ in range(50):
            draw.box(dice.below(WIDTH), dice.below(_ROOFS), 1, 1, _STAR)
        sheet.draw("moon", _MOON[0], _MOON[1], PAGE, _SCALE)
        for x in range(0, WIDTH, _TOWN_WIDTH):
            sheet.draw("mice" if x == _TOWN_WIDTH else "town", x, _ROOFS, PAGE, _SCALE)
        draw.footer("A:Thanks for playing!")
        self.task = self.show(dice)

    def show(self, dice: Dice) -> Iterator[int]:
        turn = 0
        while True:
            place, colour = (
                turn % 3,
                EXACT + _COLOURS[turn if turn < len(_COLOURS) else dice.below(len(_COLOURS))],
            )
            x, top = _PLACES[place]
            for ring in range(1, _SPARKS + 1) if turn >= 3 else ():
                self.ring(place, ring, _SKY)
                yield 30
            for y in range(_ROOFS - 8, top, -4):
                tunes.play("A#8", 30, -(y // 4))
                draw.box(x, y, 2, 6, colour)
                yield 16
                draw.box(x, y, 2, 6, _SKY)
            tunes.play(_BANG)
            for ring in range(1, _SPARKS + 1):
                self.ring(place, ring - 1 or 1, colour)
                self.ring(place, ring, _FLASH)
                yield 35
            yield 700
            turn += 1

    def ring(self, place: int, ring: int, colour: int) -> None:
        size = _SCALE + (ring > 5)
        for x, y in _sparks(place, ring):
            draw.box(x, y, size, size, colour)

    def press(self, key: str) -> None:
        screen.close_all()
