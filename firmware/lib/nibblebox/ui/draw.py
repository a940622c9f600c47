"""Rectangles and text, clipped to the glass. Text paints its own background, so nothing flickers."""

from __future__ import annotations

from micropython import const

from nibblebox.hal import panel
from nibblebox.ui import font, layout, legend
from nibblebox.ui.theme import ACCENT, BAR, INK, PAGE, pixel

# Where text lies in its width.
FLUSH_LEFT = const(0)
CENTRED = const(1)
FLUSH_RIGHT = const(2)

BORDER = const(2)  # a frame's thickness


def box(x: int, y: int, width: int, height: int, colour: int = PAGE) -> None:
    if width > 0 and height > 0:
        panel.fill(x, y, width, height, pixel(colour))


def card(x: int, y: int, width: int, height: int, colour: int) -> None:
    """A box whose corners are left as they were."""
    box(x + 1, y, width - 2, height, colour)
    box(x, y + 1, 1, height - 2, colour)
    box(x + width - 1, y + 1, 1, height - 2, colour)


def frame(x: int, y: int, width: int, height: int, colour: int) -> None:
    """The edge of a card."""
    box(x + 1, y, width - 2, BORDER, colour)
    box(x, y + 1, BORDER, height - 2, colour)
    box(x + width - BORDER, y + 1, BORDER, height - 2, colour)
    box(x + 1, y + height - BORDER, width - 2, BORDER, colour)


def text(
    x: int, y: int, words: str, ink: int = INK, back: int = PAGE, width: int = 0, align: int = FLUSH_LEFT
) -> int:
    """Draw one line, cut or padded to `width` if that is given. Returns the x at which it ends."""
    length = font.measure(words)
    if length > width > 0:
        words = words[: font.fitting(words, width)]
        length = font.measure(words)
    spare = width and width - length
    before = spare * align // 2
    # Column by column, a line is its glyphs end to end.
    panel.send(x + before, y, length, font.HEIGHT, font.columns(words, pixel(ink), pixel(back)), True)
    if spare:
        box(x, y, before, font.HEIGHT, back)
        box(x + before + length, y, spare - before, font.HEIGHT, back)
    return x + length + spare


def centred(y: int, words: str, ink: int = INK, back: int = PAGE) -> None:
    """In the middle of the glass, on a background that is already clear."""
    text((layout.WIDTH - font.measure(words)) // 2, y, words, ink, back)


def key_cap(x: int, y: int, key: str, use: str) -> int:
    """A key and what it does, on a bar. Returns the x at which it ends."""
    x = text(x, y, "{" + key + "}", BAR, ACCENT)
    return text(x - 1, y, " " + use, INK, BAR)  # The cap is drawn in reverse, so its blank column must go.


def footer(hints: str, height: int = layout.FOOTER, width: int = layout.WIDTH) -> None:
    """Say what the keys do: "A:Play,B:Back". If they do not all fit, the first go."""
    legend.shown = legend.names, hints, height, width
    pairs = legend.pairs(hints)
    widths = [font.measure("{" + key + "} " + use) for key, use in pairs]
    while len(pairs) > 1 and width - sum(widths) < (layout.PAD - 1) * len(pairs):
        del pairs[0], widths[0]
    spare, top = max(0, width - sum(widths)), layout.HEIGHT - height
    gap = min(layout.LINE - 1, spare // (len(pairs) + 1))
    x, y = (spare - gap * (len(pairs) - 1)) // 2, top + (height - font.HEIGHT + 1) // 2
    # Round the words and not under them, or they would flicker when the hints change.
    box(0, top, width, y - top, BAR)
    box(0, y + font.HEIGHT, width, layout.HEIGHT - y - font.HEIGHT, BAR)
    end = 0
    for key, use in pairs:
        box(end, y, x - end, font.HEIGHT, BAR)
        end = key_cap(x, y, key, use)
        x = end + gap + 1
    box(end, y, width - end, font.HEIGHT, BAR)


def renew_footer() -> None:
    """If it names buttons and the player has turned to a keyboard, or the other way about."""
    if legend.shown and legend.shown[0] is not legend.names:
        footer(*legend.shown[1:])
