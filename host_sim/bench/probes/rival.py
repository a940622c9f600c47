"""Times CircuitPython's own displayio on ../scene, used as its guides use it: one TileGrid for the map."""

from __future__ import annotations

import sys

import busio
import displayio
import terminalio
from busdisplay import BusDisplay
from fourwire import FourWire
from supervisor import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FRAMES = 8
TICKS = 0x1FFFFFFF
# Reset, wake, 16 bits a pixel, inverted, on; and MADCTL, whose value follows.
START_UP = b"\x01\x80\x96\x11\x80\xff\x3a\x01\x55\x21\x00\x29\x00\x36\x01"


def sheet(pictures: list[list[str]], colours: dict[str, int]) -> dict[str, Any]:
    """A TileGrid's arguments, for these pictures one above another."""
    rows, letters = [row for picture in pictures for row in picture], list(colours)
    size = len(rows[0])
    bitmap, palette = displayio.Bitmap(size, len(rows), len(letters)), displayio.Palette(len(letters))
    for at, letter in enumerate(letters):
        palette[at] = colours[letter]
    if "." in letters:
        palette.make_transparent(letters.index("."))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            bitmap[x, y] = letters.index(letter)
    return {"bitmap": bitmap, "pixel_shader": palette, "tile_width": size, "tile_height": size}


def play(display: Any, set_up: tuple[int, int, int], art: dict[str, list[str]], colours: Any) -> None:
    __import__("games.scene.world")
    scene = sys.modules["games.scene.world"]
    world = scene.World(display.width, display.height)
    world.set_up(*set_up)

    cells = list(scene.PICTURES)
    tiles = sheet([art[scene.PICTURES[cell]] for cell in cells], colours)
    grid = displayio.TileGrid(width=scene.COLUMNS, height=scene.ROWS, **tiles)
    for y, row in enumerate(scene.MAP):
        for x, cell in enumerate(row):
            grid[x, y] = cells.index(cell)
    colours["."] = 0
    ghost = sheet([art["ghost"]], colours)
    ghosts = [displayio.TileGrid(**ghost) for _ in world.ghosts]
    font, ink = terminalio.FONT, displayio.Palette(2)
    ink[1] = 0xFFFFFF
    ink.make_transparent(0)
    wide, tall = font.get_bounding_box()[:2]
    text = displayio.TileGrid(font.bitmap, pixel_shader=ink, width=7, tile_width=wide, tile_height=tall)
    for at, letter in enumerate("Score 0"):
        text[at] = font.get_glyph(ord(letter)).tile_index  # type: ignore[attr-defined]
    group = display.root_group = displayio.Group()
    for layer in [grid] + ghosts + [text]:  # noqa: RUF005
        group.append(layer)
    display.refresh()

    began = ticks_ms()
    for _ in range(FRAMES):
        world.tick()
        grid.x, grid.y = -world.view[0], -world.view[1]
        for at, layer in enumerate(ghosts):
            layer.x, layer.y = world.ghosts[at][:2]
        display.refresh()
    print("bench:", {"frames": FRAMES, "ms": ticks_ms() - began & TICKS, "napped": 0})


def run(height: int, set_up: tuple[int, int, int], art: dict[str, list[str]], colours: Any) -> None:
    """`height` is the kit's, which leaves out the footer."""
    from nibblebox.hal.wiring import fields

    spi, mode = busio.SPI(fields["SCK"], fields["MOSI"]), fields["SPI_MODE"]
    try:
        bus = FourWire(
            spi,
            command=fields["DC"],
            chip_select=fields["CS"],
            reset=fields.get("RESET"),
            baudrate=fields["SPI_HZ"],
            polarity=mode >> 1,
            phase=mode & 1,
        )
        display = BusDisplay(
            bus,
            START_UP + bytes([fields["MADCTL"]]),
            width=fields["WIDTH"],
            height=height,
            colstart=fields["X_OFFSET"],
            rowstart=fields["Y_OFFSET"],
            backlight_pin=fields.get("BACKLIGHT"),
            auto_refresh=False,
        )
        play(display, set_up, art, colours)
    finally:
        displayio.release_displays()  # A display would keep its pins through a restart.
        spi.deinit()
