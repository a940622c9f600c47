"""What the kit lays over a game's picture: its title, a card, or its ending. Seldom shown, so not kept."""

from __future__ import annotations

from nibblebox.kit import canvas, stamps
from nibblebox.kit.canvas import HEIGHT, WIDTH
from nibblebox.ui import font
from nibblebox.ui.layout import LINE, MIDDLE, PAD, TEXT
from nibblebox.ui.theme import ACCENT, BAR, INK, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Line = tuple[str, int, int]  # its words, colour and size

_ROOM = WIDTH - 2 * TEXT
_RULE = PAD // 2


def add(game: Any, best: int, description: Any, ending_quarters_down: int) -> None:
    canvas.allowed += 20  # These are not the game's things.
    if not canvas.cards:
        lines = _wrapped(game.ending, ACCENT, 3)
        if game.score > game.best:
            lines += _wrapped(f"{game.score}: your best yet!", INK, 1)
        elif best:
            lines += _wrapped(f"Score {game.score}, best {best}", INK, 1)
        _add_band(lines, "", 0, ending_quarters_down)
        return
    heading, words, picture = canvas.cards[0]
    if heading is None:
        lines = _heading(getattr(description, "TITLE", description.__name__.rpartition(".")[2]), 3)
        lines += _wrapped(getattr(description, "ABOUT", ""), INK, 2)
        lines += _wrapped(f"Best {best}" if best else "", QUIET, 1)
    else:
        lines = _heading(heading, 2) + _wrapped(words, INK, 5)
    _add_band(lines, picture, _RULE, 1)


def _wrapped(words: str, colour: int, most: int) -> list[Line]:
    lines = font.wrap(font.literal(words), _ROOM) if words else []
    if len(lines) > most:
        lines[most - 1 :] = [font.fit(" ".join(lines[most - 1 : most + 1]), _ROOM)]
    return [(line, colour, 1) for line in lines]


def _heading(words: str, largest: int) -> list[Line]:
    size = min(largest, _ROOM // max(1, font.measure(font.literal(words))))
    return [(words, ACCENT, size)] if size and words else _wrapped(words, ACCENT, 2)


def _add_band(lines: list[Line], picture: str, rule: int, quarters_down: int) -> None:
    """Across the screen. A picture goes above the lines, as large as suits."""
    margin = PAD + 3 * rule
    height = sum([LINE * size for _, _, size in lines]) + 2 * margin
    wide = tall = zoom = 0
    if picture:
        wide, tall = stamps.picture(picture)[:2]
        zoom = max(1, min(4, HEIGHT // 5 // tall, _ROOM // wide))
        height += zoom * tall
    y = (HEIGHT - height) * quarters_down // 4
    canvas.add_box(0, y, WIDTH, height, BAR)
    for top in y, y + height - rule:
        canvas.add_box(0, top, WIDTH, rule, ACCENT)
    y += margin
    if picture:
        canvas.add_sprite(picture, MIDDLE - zoom * wide // 2, y, "", zoom)
        y += zoom * tall
    for words, colour, size in lines:
        canvas.add_text(words, MIDDLE, y + size * (LINE - TEXT) // 2, colour, "centre", size)
        y += size * LINE
