"""What the kit paints, against frames that are worked out the plain way."""

import random
import sys

import numpy as np
import pytest

from host_sim.font import LARGE, SMALL, glyphs
from tests.firmware import glass
from tests.making.games import made, playing

COLOURS = {"G": 0x30C040, "R": 0xF80000, "B": 0x0000F8, "K": 0x000000}
CLEAR, BACKGROUND = -1, glass.as_shown(0x181425)
# It draws whatever the test puts in `calls`.
PUPPET = """
    calls = []
    def draw(self):
        for name, *arguments in self.calls:
            getattr(kit, name)(*arguments)
"""


def picture(chance, width, height):
    return ["".join(chance.choices("GRBK..", k=width)) for _ in range(height)]


def puppet(tmp_path, art):
    game = made(tmp_path, PUPPET, "TurnBased")
    colours = " ".join(f"{letter} {colour:06x}" for letter, colour in COLOURS.items())
    parts = [f"colours\n{colours}", *("\n".join([name, *rows]) for name, rows in art.items())]
    (game / "art.txt").write_text("\n\n".join(parts))
    return game


def shown(player, calls):
    player.module("games.demo.main").Game.calls = calls
    player.run("type:k idle:30")
    return player.pixels[: player.module("nibblebox.kit").HEIGHT]


def expected(shape, art, calls):
    frame = np.full(shape, BACKGROUND)

    def put(pixels, x, y, size=1):
        pixels = np.array(pixels).repeat(size, 0).repeat(size, 1)[max(0, -y) :, max(0, -x) :]
        part = frame[max(0, y) :, max(0, x) :][: len(pixels), : pixels.shape[1]]
        pixels = pixels[: len(part), : part.shape[1]]
        part[pixels != CLEAR] = pixels[pixels != CLEAR]

    colours = {name: np.array([[COLOURS.get(c, CLEAR) for c in row] for row in art[name]]) for name in art}
    for call in sorted(calls, key=lambda call: call[0] != "tiles"):
        match call:
            case "tiles", rows, pictures, x, y, size:
                for down, row in enumerate(rows):
                    for across, cell in enumerate(row):
                        if cell in pictures:
                            height, width = colours[pictures[cell]].shape
                            put(
                                colours[pictures[cell]],
                                x + across * width * size,
                                y + down * height * size,
                                size,
                            )
            case "sprite", name, x, y, flip, size:
                put(colours[name][:: -1 if "y" in flip else 1, :: -1 if "x" in flip else 1], x, y, size)
            case "box", x, y, width, height, colour:
                put(np.full((height, width), colour), x, y)
            case "text", words, x, y, colour, "left", size:
                font = glyphs(SMALL if shape[1] < 240 else LARGE)
                columns = [
                    [int(bit) for bit in column] for letter in words for column in font[ord(letter) - 32]
                ]
                put(np.where(np.array(columns).T, colour, CLEAR), x, y, size)
    return frame


def any_thing(chance, shape):
    x, y = (chance.choice((-9, 0, 40, 44, side - 12)) + chance.randrange(12) for side in shape[::-1])
    colour, size = chance.choice(list(COLOURS.values())), chance.choice((1, 1, 2, 3, 4))
    return chance.choice(
        [
            (
                "sprite",
                chance.choice(("odd", "wide", "large")),
                x,
                y,
                chance.choice(("", "x", "y", "xy")),
                size,
            ),
            ("box", x, y, chance.randrange(90), chance.randrange(50), colour),
            ("text", chance.choice(("odd", " A  b", "Magnificently 12")), x, y, colour, "left", size),
        ]
    )


@pytest.mark.parametrize(
    ("board", "heap_kb", "width", "height", "size", "kind"),
    [
        ("pico-lcd13", 167, 16, 16, 1, str),
        ("pico-lcd13", 9, 8, 8, 2, list),
        ("diy", 167, 12, 7, 3, bytearray),
        ("pico-st7735", 167, 9, 15, 1, "é"),
        ("pico-st7735", 1, 3, 4, 1, str),
        ("pico-st7735", 167, 40, 33, 2, list),
    ],
)
def test_each_frame_is_right_whatever_scrolls_moves_or_changes(
    tmp_path, board, heap_kb, width, height, size, kind
):
    chance = random.Random(width)
    art = {name: picture(chance, width, height) for name in ("one", "two", "three")}
    art |= {"odd": picture(chance, 5, 7), "wide": picture(chance, 30, 4), "large": picture(chance, 35, 33)}
    cells = {str: "ab ", "é": "é█ ", list: ["a", 7, None], bytearray: b"\0\1\2"}[kind]
    pictures = {cells[0]: "one", cells[1]: "two"}
    grid = [chance.choices(cells, k=chance.choice((0, 5, 24, 24))) for _ in range(18)]
    x, y, things = 0, 0, []
    with playing(puppet(tmp_path, art), board) as player:
        player.module("gc").mem_free = lambda: heap_kb * 1024
        shape = shown(player.press(), []).shape
        for _ in range(30):
            match chance.randrange(8):
                case 0 | 1:
                    x += chance.randint(-width * size, width * size)
                case 2:
                    x, y = x + chance.randint(-3, 3), y + chance.randint(-height * size, height * size)
                case 3:
                    x, y = chance.randint(-120, 60), chance.randint(-90, 40)
                case 4:
                    pictures[cells[1]] = chance.choice(("two", "three"))
                case 5:
                    for row in filter(None, chance.sample(grid, 9)):
                        row[chance.randrange(5)] = chance.choice(cells)
            things = [thing for thing in things if chance.random() < 0.8]
            things.insert(chance.randint(0, len(things)), any_thing(chance, shape))
            rows = (
                grid
                if kind is list
                else [bytearray(row) if kind is bytearray else "".join(row) for row in grid]
            )
            calls = things + [("tiles", rows, pictures, x, y, size)] * (chance.random() < 0.95)
            assert (shown(player, calls) == expected(shape, art, calls)).all()
        assert not player.crashed


@pytest.mark.parametrize("tiles", [[], [("tiles", ["a"], {"a": "one"})]])
def test_a_new_background_is_painted_and_shows_through_the_tiles(tmp_path, tiles):
    with playing(puppet(tmp_path, {"one": ["G.", ".."]})) as player:
        shown(player, tiles)
        player.module("games.demo.main").Game.BACKGROUND = 0x0000F8
        assert (shown(player, tiles) != 0x0000F8).sum() == len(tiles)


def test_a_heap_with_no_hole_for_a_stamp_gives_the_same_frame(tmp_path):
    art = {"one": picture(random.Random(1), 16, 16), "odd": picture(random.Random(2), 5, 7)}
    calls = [("tiles", ["a" * 20] * 20, {"a": "one"}, -3, -5, 1), ("sprite", "one", 40, 37, "x", 2)]
    calls += [("sprite", "odd", 50, 40, "y", 3), ("text", "Hi", 45, 45, 0xF80000, "left", 2)]
    with playing(puppet(tmp_path, art)) as player:
        stamps = player.press().module("nibblebox.kit.stamps")
        player.module("nibblebox.kit.canvas").make_room()
        bitmap = stamps.Bitmap

        def only_for_the_painter(*arguments):
            if "_bitmap_for" in (sys._getframe(1).f_code.co_name, sys._getframe(2).f_code.co_name):
                raise MemoryError
            return bitmap(*arguments)

        stamps.Bitmap = only_for_the_painter
        frame = shown(player, calls)
        assert (frame == expected(frame.shape, art, calls)).all()


def test_on_a_small_heap_only_the_tiles_in_view_are_kept(tmp_path):
    chance = random.Random(1)
    art = {f"p{kind}": picture(chance, 16, 16) for kind in range(40)}
    rows, pictures = [[kind // 4 for kind in range(160)]], dict(enumerate(art))
    with playing(puppet(tmp_path, art)) as player:
        player.module("gc").mem_free = lambda: 12_000
        player.module("nibblebox.kit.canvas").make_room()
        for x in *range(0, -2400, -200), -8:
            frame = shown(player.press(), calls := [("tiles", rows, pictures, x, 0, 1)])
            assert (frame == expected(frame.shape, art, calls)).all()
            assert len(player.module("nibblebox.kit.canvas")._painter.tiles) <= 12


def test_text_takes_its_arguments_by_place(tmp_path):
    with playing(puppet(tmp_path, {})) as player:
        right = shown(player, [("text", "a", 100, 0, 0xFFFFFF, "right", 2)])
        left = 100 - player.module("nibblebox.kit").text_width("a", 2)
        assert (right == expected(right.shape, {}, [("text", "a", left, 0, 0xF8FCF8, "left", 2)])).all()


def test_fractions_round_down(tmp_path):
    with playing(puppet(tmp_path, {})) as player:
        row = shown(player, [("box", 7.5, 0, 8, 8, 0x30C040), ("box", -0.5, 0, 8, 8, 0xF80000)])[0]
        assert list(row[:16]) == [0xF80000] * 7 + [0x30C040] * 8 + [BACKGROUND]


def test_only_what_has_changed_is_sent(tmp_path):
    art = {"one": picture(random.Random(1), 16, 16)}
    grid = ("tiles", ["a" * 20] * 20, {"a": "one"}, 0, 0, 1)
    with playing(puppet(tmp_path, art)) as player:
        shown(player, [grid, ("sprite", "one", 40, 32), ("text", "Score 1", 4, 100)])
        before = player.panel.bytes_sent
        shown(player, [grid, ("sprite", "one", 42, 32), ("text", "Score 2", 4, 100)])
        assert player.panel.bytes_sent - before < 2 * 16 * (18 + 7) + 40


def test_a_missing_picture_is_named_and_shows_in_magenta(tmp_path):
    with playing(puppet(tmp_path, {"one": ["GG", "GG"]})) as player:
        player.module("nibblebox.hal.drive").report = lambda *fault: faults.append(fault[2])
        faults = []
        frame = shown(
            player, [("tiles", ["ab"], {"a": "one", "b": "tow"}, 0, 0, 2), ("sprite", "rign", 0, 9)]
        )
        assert list(frame[0, :9]) == [0x30C040] * 4 + [0xF800F8] * 4 + [BACKGROUND]
        assert frame[9, 0] == 0xF800F8
        assert list(dict.fromkeys(faults)) == [
            "it has no picture called tow",
            "it has no picture called rign",
        ]


def test_150_things_may_be_drawn_however_many_words_they_have(tmp_path):
    calls = [("text", "a b c", n, n) for n in range(150)]
    with playing(puppet(tmp_path, {})) as player:
        shown(player, calls)
        assert not player.crashed
        shown(player, [*calls, ("box", 0, 0, 1, 1, 0)])
        assert "over 150 things" in player.console
