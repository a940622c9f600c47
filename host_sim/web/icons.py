"""The page's icons, as PNG, which is all that phones take for a home screen."""

import io

from PIL import Image, ImageDraw

SIZES = (180, 192, 512)  # Apple's, and the two that a manifest should have

_DESK, _CHEESE, _HOLE, _PLASTIC, _RED, _BLUE = (
    "#1b1d2a",
    "#fbc440",
    "#e09d20",
    "#343747",
    "#e8504a",
    "#3d84e8",
)
_UNIT = 16  # The cheese is drawn large, on a grid of 64, and smoothed as it shrinks.
_BITES = ((48, 2, 8), (56, 10, 7), (63, 17, 8))
_SPOTS = ((51, 36, 5.5, _RED), (42, 47, 5.5, _BLUE), (15, 14, 5, _HOLE), (31, 17, 3, _HOLE))
_SHARE = 0.62  # of the side, so that a phone can cut the icon to a circle


def files(picture: Image.Image | None) -> dict[str, bytes]:
    """Of a game's own pixel art, or else of Nibblebox."""
    return {f"icon-{size}.png": _png(picture, size) for size in SIZES}


def _png(picture: Image.Image | None, size: int) -> bytes:
    room = int(size * _SHARE)
    if picture:
        scale = max(1, room // max(picture.size))
        picture = picture.resize((picture.width * scale, picture.height * scale), Image.Resampling.NEAREST)
    else:
        picture = _cheese().resize((room, room), Image.Resampling.BOX)
    icon = Image.new("RGBA", (size, size), _DESK)
    icon.alpha_composite(picture, ((size - picture.width) // 2, (size - picture.height) // 2))
    file = io.BytesIO()
    icon.convert("RGB").save(file, "PNG")
    return file.getvalue()


def _cheese() -> Image.Image:
    picture = Image.new("RGBA", (64 * _UNIT, 64 * _UNIT))
    draw = ImageDraw.Draw(picture)

    def grid(*measures: float) -> list[float]:
        return [measure * _UNIT for measure in measures]

    draw.rounded_rectangle(grid(2, 2, 62, 62), 12 * _UNIT, _CHEESE)
    draw.rectangle(grid(17, 26, 25, 50), _PLASTIC)
    draw.rectangle(grid(9, 34, 33, 42), _PLASTIC)
    for x, y, radius, colour in (*_SPOTS, *((*bite, "#0000") for bite in _BITES)):
        draw.ellipse(grid(x - radius, y - radius, x + radius, y + radius), colour)
    return picture
