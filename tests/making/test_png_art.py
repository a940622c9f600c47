"""Art from a pixel editor."""

import io
import shutil
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from host_sim import game_files, png_art
from host_sim.diagnosis.findings import Findings
from host_sim.diagnosis.games import examine_games
from host_sim.errors import UserError
from host_sim.making.reloading import Reloader
from tests.firmware.player import Player
from tests.making.games import made, playing

BACKGROUND = 0x181420
RGBA = np.array(
    [[(248, 0, 0, 255), (0, 0, 0, 0), (0, 0, 0, 255)], [(0, 252, 0, 200), (9, 9, 9, 90), (0, 0, 248, 255)]]
)
SHOWN = [[0xF80000, BACKGROUND, 0], [0x00FC00, BACKGROUND, 0x0000F8]]


def png(pixels, **options):
    image = pixels if isinstance(pixels, Image.Image) else Image.fromarray(np.array(pixels, np.uint8))
    image.save(file := io.BytesIO(), "PNG", **options)
    return file.getvalue()


def with_art(tmp_path, files, body="pass"):
    game = made(tmp_path, body, "TurnBased")
    (game / "art").mkdir()
    for name, data in files.items():
        (game / "art" / name).write_bytes(data)
    return game


def test_each_kind_of_png_gives_its_pixels(tmp_path):
    indexed = Image.fromarray(np.array([[0, 1, 2], [3, 1, 4]], np.uint8), "P")
    indexed.putpalette([248, 0, 0, 7, 7, 7, 0, 0, 0, 0, 252, 0, 0, 0, 248])
    keyed = np.where(RGBA[:, :, 3:] < 128, (1, 2, 3), RGBA[:, :, :3])
    grey = [[0x808080, BACKGROUND, 0], [0xF8FCF8, BACKGROUND, 0x404040]]
    deep = Image.fromarray(np.array([[0x8000, 7, 0], [0xFFFF, 7, 0x4000]], np.uint16))
    kinds = {
        "alpha.png": (png(RGBA), SHOWN),
        "indexed.PNG": (png(indexed, transparency=1, bits=4), SHOWN),
        "keyed.png": (png(keyed, transparency=(1, 2, 3)), SHOWN),
        "grey é.png": (png([[128, 7, 0], [255, 7, 64]], transparency=7), grey),
        "deep.png": (png(deep, transparency=7), grey),
    }
    names = [name[:-4] for name in kinds]
    body = f"def draw(self):\n    for at, name in enumerate({names}): kit.sprite(name, 0, 2 * at)"
    files = {name: data for name, (data, _) in kinds.items()} | {
        "._alpha.png": b"litter",
        "hero.aseprite": b"",
    }
    with playing(with_art(tmp_path, files, body)) as player:
        assert player.pixels[:10, :3].tolist() == [row for _, rows in kinds.values() for row in rows]


def test_a_sheet_gives_its_frames_row_by_row_with_any_number_of_colours_beside_art_txt(tmp_path):
    sheet = np.random.default_rng(1).integers(256, size=(32, 24, 3)) & (0xF8, 0xFC, 0xF8)
    body = """
        def draw(self):
            kit.tiles(["ab", "c"], {"a": "level10", "b": "level11", "c": "level13"})
            kit.sprite("level15", 8, 16)
            kit.sprite("red", 50, 0)
    """
    with playing(with_art(tmp_path, {"level1.8x16.png": png(sheet)}, body)) as player:
        assert (
            np.asarray(player.glass())[:32, :16] == np.vstack([sheet[:16, :16], sheet[16:, np.r_[:8, 16:24]]])
        ).all()
        assert player.pixels[0, 50] == 0xF80000


def claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + png(RGBA)[24:29]
    return png(RGBA)[:12] + header + struct.pack(">I", zlib.crc32(header)) + png(RGBA)[33:]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a.png": b"GIF89a"}, "a.png is not a PNG"),
        ({"a.png": b""}, "a.png is not a PNG"),
        ({"a.png": png(np.arange(900).reshape(30, 30))[:-40]}, "a.png is not a PNG, or is damaged"),
        ({"a.2x2.png": png(RGBA)}, "is 3x2, which does not divide into frames of 2x2"),
        ({"a.0x2.png": png(RGBA)}, "does not divide"),
        ({"a.png": png(np.zeros((16, 336)))}, "a picture may be 320x240, and this is 336x16"),
        ({name: png(np.zeros((256, 256))) for name in ("a.8x8.png", "b.8x8.png")}, "b.8x8.png is too large"),
        ({"a.png": claiming(9000, 9000)}, "100,000 pixels in all"),
        ({"a.png": claiming(2**30, 2**30)}, "100,000 pixels in all"),
        ({"a1.png": png(RGBA), "a.1x1.png": png(RGBA)}, "both give a picture called a1"),
        ({f"a{number}.png": b"" for number in range(101)}, "may have 100"),
    ],
)
def test_what_a_board_could_not_show_is_named(tmp_path, files, words):
    with pytest.raises(UserError, match=words):
        png_art.converted(with_art(tmp_path, files))


def test_a_drive_gets_the_pixels_and_neither_the_pngs_nor_an_editors_files(tmp_path):
    game = with_art(tmp_path, {"a.png": png(RGBA), "a.aseprite": b""})
    assert [name for name in game_files.contents(game) if name.startswith("art")] == ["art.txt", "art.pixels"]
    assert "art/a.png" in game_files.sources(game)


def test_a_folder_that_was_copied_by_hand_says_what_it_needs(tmp_path):
    shutil.copytree(with_art(tmp_path, {"a.png": png(RGBA)}), tmp_path / "drive/games/demo")
    with Player(overlay=tmp_path / "drive") as player:
        assert player.press("d").screen == "crash"
        assert "nibblebox flash --game" in player.console


def test_doctor_names_pngs_until_their_pixels_lie_beside_them(tmp_path):
    game = with_art(tmp_path / "games", {"a.png": png(RGBA)}, "def draw(self): kit.sprite('a', 0, 0)")

    def faults():
        examine_games(tmp_path, findings := Findings())
        return " ".join(findings.faults)

    assert "nibblebox flash --game" in faults()
    (game / png_art.CONVERTED).write_bytes(png_art.converted(game)[png_art.CONVERTED])
    assert not faults()
    with Player(overlay=tmp_path) as player:
        assert player.press("d").pixels[:2, :3].tolist() == SHOWN
    (game / "art/a.png").write_bytes(png(RGBA[::-1]))
    assert "nibblebox flash --game" in faults()


def test_a_png_that_is_saved_shows_at_once(tmp_path):
    game = with_art(tmp_path, {"a.png": png(RGBA)}, "def draw(self): kit.sprite('a', 0, 0)")
    with playing(game) as player:
        reloader = Reloader(player, [game])
        (game / "art/a.png").write_bytes(png(RGBA[::-1]))
        assert any(reloader.pass_time(150) for _ in range(500))
        assert player.press().pixels[:2, :3].tolist() == SHOWN[::-1]


def test_a_picture_may_fill_the_screen(tmp_path):
    photo = np.random.default_rng(1).integers(256, size=(240, 320, 3)) & (0xF8, 0xFC, 0xF8)
    with playing(
        with_art(tmp_path, {"a.png": png(photo)}, "def draw(self): kit.sprite('a', 0, 0)"), "diy"
    ) as player:
        assert (np.asarray(player.press().glass())[:220] == photo[:220]).all()
