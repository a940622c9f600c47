"""A code is cracked: its padlock springs open, and each star that was earned throws confetti."""

from __future__ import annotations

from micropython import const

from nibblebox.core.dice import Dice
from nibblebox.games.codebreaker import again
from nibblebox.games.codebreaker.pegs import BALL, STAR, STARS, Pegs
from nibblebox.hal import panel
from nibblebox.ui import draw, font, screen, tunes
from nibblebox.ui.layout import FOOTER_TOP, LINE, MIDDLE, PAD, TEXT, WIDTH
from nibblebox.ui.theme import ACCENT, BAR, EXACT, INK, PAGE, QUIET, pixel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.kit.session import Session

# By stars, from one.
_VERDICTS = ("Cracked!", "Well done!", "Sharp!", "Superb!", "Genius!")
_CHIMES = ("C5", "E5", "G5", "C6", "E6")
_FANFARES = (
    "G5 C6:3",
    "E5 G5 C6:4",
    "C5 E5 G5 C6:2 G5 C6:4",
    "G5 G5 G5 C6:3 G5 C6 E6:5",
    "G5 C6 E6 G6:2 E6 G6:3 F6 E6 D6 E6 G6 C7:6",
)

_CLUNK = "C3:3 -:2 G3:5"

_SCALE = TEXT // 3  # of the shackle
_SCRAP = _SCALE + 2  # a scrap of confetti's width
_SHACKLE_WIDTH, _SHACKLE_HEIGHT = 18 * _SCALE, 13 * _SCALE
_WIDTH = 13 * TEXT + PAD  # of the padlock's body, whose parts are then measured from its top
_STARS_DOWN = 2 * PAD + BALL + PAD
_VERDICT_DOWN = _STARS_DOWN + 2 * STAR + PAD
_WORDS_DOWN = _VERDICT_DOWN + 2 * TEXT + PAD // 2
_HEIGHT = _WORDS_DOWN + 2 * LINE + PAD
_LEFT, _TOP = MIDDLE - _WIDTH // 2, (FOOTER_TOP - _HEIGHT + _SHACKLE_HEIGHT) // 2
_PEAK = _TOP - _SHACKLE_HEIGHT - _SCRAP  # A scrap is clear of the shackle from here up.

_CONFETTI = (0xFF4048, 0xFFE040, 0x50A0FF, 0x48E060, 0xE0E8FF, 0xFF58E8)
_FINE = 192 // TEXT  # A scrap's place and speed are in such parts of a pixel, so it flies alike on any glass.
_A_THROW = const(5)  # scraps for each star. A Pico can move 25 in a frame.
_FRAME_MS = const(36)
_BEAT = const(6)  # frames from one star to the next
_ENCORE = const(18)  # more frames of confetti for each star past the first
_FLASHING_STARS = const(4)


class Celebration(screen.Screen):
    """It closes by itself, or at a key."""

    name = "codebreaker.cracked"

    def __init__(self, session: Session[Game], stars: int, words: str) -> None:
        self._session, self._stars, self._words = session, stars, words

    def draw(self) -> None:
        game = self._session.game
        draw.box(0, 0, WIDTH, FOOTER_TOP)
        draw.card(_LEFT, _TOP, _WIDTH, _HEIGHT, BAR)
        draw.frame(_LEFT, _TOP, _WIDTH, _HEIGHT, ACCENT)
        _draw_code(game.size.spell(game.guesses[-1]))
        art = Pegs(("shut", "open", "star", "nostar"))
        _draw_shackle(art, "shut")
        for star in range(STARS):
            _draw_star(art, "nostar", star)
        draw.centred(_TOP + _WORDS_DOWN, self._words, INK, BAR)
        draw.centred(_TOP + _WORDS_DOWN + LINE, "Play again?", QUIET, BAR)
        draw.footer(again.hints(self._session))
        self.task = self._show(art)
        screen.guard()

    def _show(self, art: Pegs) -> Iterator[int]:
        yield 180
        _draw_shackle(art, "open")
        tunes.play(_CLUNK)
        yield 180
        yield from _shower(art, self._stars)
        screen.close()

    def press(self, key: str) -> None:
        if screen.is_guarded():
            return
        screen.close()
        if key in ("ESC", "q"):
            screen.close_all()
        else:
            again.answer(self._session, key)


def _shower(art: Pegs, stars: int) -> Iterator[int]:
    dice, frame, last_throw = Dice(stars), 0, stars * _BEAT + (stars - 1) * _ENCORE
    scraps: list[_Scrap] = []
    flying = True
    while flying or frame <= last_throw:
        beat = frame // _BEAT
        if frame % _BEAT:
            pass
        elif beat < stars:
            _draw_star(art, "star", beat)
            tunes.play(_CHIMES[beat], 90)
            scraps += [_Scrap(dice) for _ in range(_A_THROW)]
        elif beat == stars:
            _draw_verdict(_VERDICTS[stars - 1])
            tunes.play(_FANFARES[stars - 1], 90)
        elif stars >= _FLASHING_STARS:
            draw.frame(_LEFT, _TOP, _WIDTH, _HEIGHT, EXACT + _CONFETTI[beat % len(_CONFETTI)])
        flying = False
        for scrap in scraps:
            if scrap.fly():
                flying = True
            elif frame < last_throw:
                scrap.throw(dice)
        frame += 1
        yield _FRAME_MS


class _Scrap:
    """Its pixels are made once: on a small heap, garbage would cost more time than the drawing."""

    _blank = (pixel(PAGE) * _SCRAP**2,)

    def __init__(self, dice: Dice) -> None:
        self._pixels = (pixel(EXACT + _CONFETTI[dice.below(len(_CONFETTI))]) * _SCRAP**2,)
        self.throw(dice)

    def throw(self, dice: Dice) -> None:
        """From behind the padlock."""
        self._across = (30 + dice.below(40)) * (1 - 2 * dice.below(2))
        self._x, self._y = MIDDLE * _FINE + 12 * self._across, (_TOP + BALL) * _FINE
        self._down, self._shown = -100 - dice.below(80), False

    def fly(self) -> bool:
        """It slows in the air. False once it has landed."""
        if self._shown:
            panel.send(self._x // _FINE, self._y // _FINE, _SCRAP, _SCRAP, self._blank)
        self._x += self._across
        self._y += self._down
        self._across -= (self._across + 8) // 16
        self._down = min(110, self._down + 12)
        x, y = self._x // _FINE, self._y // _FINE
        hidden_width = _WIDTH if y + _SCRAP > _TOP else _SHACKLE_WIDTH
        behind = abs(2 * (x - MIDDLE) + _SCRAP) < hidden_width + _SCRAP and _PEAK < y < _TOP + _HEIGHT
        self._shown = not behind and 0 <= y <= FOOTER_TOP - _SCRAP and 0 <= x <= WIDTH - _SCRAP
        if self._shown:
            panel.send(x, y, _SCRAP, _SCRAP, self._pixels)
        return y < FOOTER_TOP


def _draw_code(code: str) -> None:
    art, pitch = Pegs(["big" + peg for peg in code] + ["ball", "shades"]), BALL + PAD // 2
    for place, peg in enumerate(code):
        x = MIDDLE - pitch * len(code) // 2 + pitch * place + 1
        art.draw_ball("ball", peg, peg, x, _TOP + 2 * PAD, BAR)


def _draw_shackle(art: Pegs, name: str) -> None:
    art.draw(name, MIDDLE - _SHACKLE_WIDTH // 2, _TOP - _SHACKLE_HEIGHT, PAGE, _SCALE)


def _draw_star(art: Pegs, name: str, place: int) -> None:
    pitch = 2 * STAR + PAD // 2
    art.draw(name, MIDDLE - STAR + pitch * (place - 2), _TOP + _STARS_DOWN, BAR, 2)


def _draw_verdict(words: str) -> None:
    width = font.measure(words)
    panel.send(MIDDLE - width, _TOP + _VERDICT_DOWN, 2 * width, 2 * TEXT, _doubled(words), True)


def _doubled(words: str) -> Iterator[bytearray]:
    """Each pixel twice, and then each column."""
    for letter in font.columns(words, 2 * pixel(ACCENT), 2 * pixel(BAR)):
        for at in range(0, len(letter), 4 * TEXT):
            column = letter[at : at + 4 * TEXT]
            yield column + column  # MicroPython, in the page, cannot multiply a bytearray.
