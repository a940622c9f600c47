"""The ladder's eight mice: their faces, how each plays, and the stairs that they stand on."""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.options import LADDER
from nibblebox.games.micemen import progress
from nibblebox.games.micemen.labels import against
from nibblebox.games.micemen.words import NAMES
from nibblebox.ui import draw, font
from nibblebox.ui.art import Sheet
from nibblebox.ui.layout import LINE, PAD, SMALL, WIDTH
from nibblebox.ui.theme import ACCENT, BAR, GAP, INK, PAGE

FACE = const(20)  # pixels square
PORTRAIT = FACE * (2 if SMALL else 3)

_PITCH = min(WIDTH // len(LADDER), 30)
_LEFT = (WIDTH - len(LADDER) * _PITCH) // 2
LEFT = _LEFT + PAD  # of a portrait
_MARK_WIDTH, _MARK_HEIGHT = 9, 7
_FIRST_STEP, _RISE = (_MARK_HEIGHT + 2, 2) if SMALL else (_MARK_HEIGHT + 6, 7)
STAIRS_HEIGHT = _FIRST_STEP + (len(LADDER) - 1) * _RISE + FACE

# By rung. Each tells of a habit in core/micemen/search.py, which is the way to beat that mouse.
_HABITS = (
    "Half asleep. Misses most chances, until nothing has moved for a while.",
    "Loves a chase. While mice are running, forgets the one at the back.",
    "Grabs the longest run, and hardly sees whose mice it lets out.",
    "Checks your reply before each push, but never plans ahead.",
    "Pushes the columns that you share, just to lock you out.",
    "Brings up her stragglers first, even when there is a better push.",
    "Sets traps and holds the wall, five or six pushes ahead.",
    "The queen. Takes her time, and sees the end nine pushes away.",
)


def faces(*rungs: int) -> Sheet:
    """Those rungs', or with none named all, and the marks."""
    return Sheet(__file__, "faces.txt", [_picture(rung) for rung in rungs] or None)


def _picture(rung: int) -> str:
    return NAMES[LADDER[rung - 1]].lower()


def draw_portrait(sheet: Sheet, rung: int, x: int, y: int, back: int, size: int = PORTRAIT) -> None:
    sheet.draw(_picture(rung), x, y, back, size // FACE)


def introduce(sheet: Sheet, rung: int, top: int) -> None:
    """A portrait, and beside it the name and up to three lines on how it plays. It covers the last one."""
    draw_portrait(sheet, rung, LEFT, top, PAGE)
    x = LEFT + PORTRAIT + 2 * PAD
    width = WIDTH - _LEFT - x
    draw.text(x, top, f"{rung}. {against(LADDER[rung - 1])}", ACCENT, PAGE, width)
    for row, line in enumerate((font.wrap(_HABITS[rung - 1], width) + ["", ""])[:3]):
        draw.text(x, top + LINE * (row + 1), line, INK, PAGE, width)


def corner(rung: int, floor: int) -> tuple[int, int]:
    """Of its face, on stairs that stand on `floor`."""
    return _LEFT + _PITCH * (rung - 1) + (_PITCH - FACE) // 2, floor - _FIRST_STEP - _RISE * (rung - 1) - FACE


def draw_step(sheet: Sheet, rung: int, won: list[int], floor: int) -> None:
    """Gold with a star once it is beaten, and with a padlock until it is open."""
    x, y = corner(rung, floor)
    draw_portrait(sheet, rung, x, y, GAP, FACE)
    back, middle, y = ACCENT if rung in won else BAR, x + FACE // 2, y + FACE
    draw.box(middle - _PITCH // 2, y, _PITCH - 1, floor - y, back)
    if rung in won or not progress.is_open(rung, won):
        y += (_FIRST_STEP - _MARK_HEIGHT) // 2
        sheet.draw("star" if rung in won else "lock", middle - _MARK_WIDTH // 2 - 1, y, back)
