"""A code is cracked: its padlock springs open, and each star that was earned throws confetti."""

from __future__ import annotations

from micropython import const

from nibblebox.core.dice import Dice
from nibblebox.games.codebreaker.layout import ART, BALL, STAR, STARS
from nibblebox.games.codebreaker.pegs import Pegs
from nibblebox.hal import panel
from nibblebox.ui import draw, font, tunes
from nibblebox.ui.art import Sheet
from nibblebox.ui.layout import FOOTER_TOP, LINE, MIDDLE, PAD, TEXT, WIDTH
from nibblebox.ui.theme import ACCENT, BAR, EXACT, INK, PAGE, QUIET, pixel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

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
_SCRAP = _SCALE + 1  # a scrap of confetti's width
_SHACKLE_WIDTH, _SHACKLE_HEIGHT = 18 * _SCALE, 13 * _SCALE
_WIDTH = 13 * TEXT + PAD  # of the padlock's body, whose parts are then measured from its top
_STARS_DOWN = 2 * PAD + BALL + PAD
_VERDICT_DOWN = _STARS_DOWN + 2 * STAR + PAD
_WORDS_DOWN = _VERDICT_DOWN + 2 * TEXT + PAD // 2
_HEIGHT = _WORDS_DOWN + 2 * LINE + PAD
_LEFT, _TOP = MIDDLE - _WIDTH // 2, (FOOTER_TOP - _HEIGHT + _SHACKLE_HEIGHT) // 2

_CONFETTI = (0xFF4048, 0xFFE040, 0x50A0FF, 0x48E060, 0xE0E8FF, 0xFF58E8)
_FINE = 192 // TEXT  # A scrap's place and speed are in such parts of a pixel, so it flies alike on any glass.
_A_THROW = const(10)  # scraps
_BETWEEN_THROWS = const(6)  # frames
_FRAME_MS = const(30)


def celebrate(code: str, stars: int, words: str) -> Iterator[int]:
    """Takes the whole glass but the footer."""
    art = Sheet(__file__, ART, ("shut", "open", "star", "nostar"))
    pegs = Pegs(["big" + peg for peg in code] + ["ball", "shades"])
    draw.box(0, 0, WIDTH, FOOTER_TOP)
    draw.card(_LEFT, _TOP, _WIDTH, _HEIGHT, BAR)
    draw.frame(_LEFT, _TOP, _WIDTH, _HEIGHT, ACCENT)
    _draw_shackle(art, "shut")
    for star in range(STARS):
        _draw_star(art, "nostar", star)
    draw.centred(_TOP + _WORDS_DOWN, words, INK, BAR)
    pitch = BALL + PAD // 2
    for place, peg in enumerate(code):
        x = MIDDLE - pitch * len(code) // 2 + pitch * place + 1
        pegs.draw_ball("ball", peg, peg, x, _TOP + 2 * PAD, BAR)
    draw.centred(_TOP + _WORDS_DOWN + LINE, "Play again?", QUIET, BAR)
    yield 180
    _draw_shackle(art, "open")
    tunes.play(_CLUNK)
    yield 180
    yield from _shower(art, stars)


def _shower(art: Sheet, stars: int) -> Iterator[int]:
    """A throw for each star, and with the fanfare two more for each star past the second."""
    dice, frame, throws = Dice(stars), 0, stars + 2 * max(0, stars - 2)
    scraps: list[list[int]] = []
    while scraps or frame <= stars * _BETWEEN_THROWS:
        beat, off_beat = divmod(frame, _BETWEEN_THROWS)
        if not off_beat:
            if beat < stars:
                _draw_star(art, "star", beat)
                tunes.play(_CHIMES[beat], 90)
            elif beat == stars:
                _draw_verdict(_VERDICTS[stars - 1])
                tunes.play(_FANFARES[stars - 1], 90)
            if beat < throws:
                scraps += [_scrap(dice) for _ in range(_A_THROW)]
        for count, scrap in enumerate(scraps):
            _fly(scrap, frame + count)
            if count % _A_THROW == _A_THROW - 1:
                yield 0
        scraps = [scrap for scrap in scraps if scrap[1] < FOOTER_TOP * _FINE]
        frame += 1
        yield _FRAME_MS


def _scrap(dice: Dice) -> list[int]:
    """Its place, its speed across and down, and its colour. It starts behind the padlock."""
    across = (30 + dice.below(32)) * (1 - 2 * dice.below(2))
    return [MIDDLE * _FINE + 16 * across, (_TOP + BALL) * _FINE, across, -70 - dice.below(70), dice.below(6)]


def _fly(scrap: list[int], turn: int) -> None:
    """It slows in the air, and flutters."""
    x, y, across, down, colour = scrap
    _draw_scrap(x, y, _SCRAP, PAGE)
    x, y = x + across, y + down
    scrap[:4] = x, y, across - across // 16 if across > 0 else across + -across // 16, min(64, down + 8)
    _draw_scrap(x, y, _SCRAP // 2 if turn & 2 else _SCRAP, EXACT + _CONFETTI[colour])


def _draw_scrap(x: int, y: int, height: int, colour: int) -> None:
    """Unless it is behind the padlock or the footer, or off the glass."""
    x, y = x // _FINE, y // _FINE
    width = _WIDTH if y + _SCRAP > _TOP else _SHACKLE_WIDTH
    behind = abs(2 * (x - MIDDLE) + _SCRAP) < width + _SCRAP
    behind = behind and _TOP - _SHACKLE_HEIGHT - _SCRAP < y < _TOP + _HEIGHT
    if not behind and 0 <= x <= WIDTH - _SCRAP and 0 <= y <= FOOTER_TOP - _SCRAP:
        draw.box(x, y, _SCRAP, height, colour)


def _draw_shackle(art: Sheet, name: str) -> None:
    art.draw(name, MIDDLE - _SHACKLE_WIDTH // 2, _TOP - _SHACKLE_HEIGHT, PAGE, _SCALE)


def _draw_star(art: Sheet, name: str, place: int) -> None:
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
