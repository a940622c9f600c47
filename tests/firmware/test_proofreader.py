"""The proofreader reads every scene in test_pictures.py. Here it is shown careless screens."""

import pytest

from tests.firmware.player import Player
from tests.firmware.proofreader import Proofreader
from tests.firmware.scenes import on_drive

_CARELESS = """
from nibblebox.ui import draw, font, layout, screen


class Careless(screen.Screen):
    def draw(self):
        draw.box(0, 0, layout.WIDTH, layout.HEIGHT)
        {}


def enter(session, resuming):
    screen.show(Careless())
"""


@pytest.mark.parametrize(
    ("mistake", "fault"),
    [
        ("draw.text(0, 0, 'Gorgonzola', width=20)", "cut short: Gorgonzola"),
        ("draw.text(0, 0, font.fit('Gorgonzola', 30))", "cut short: Gorgonzola"),
        ("draw.box(0, 120, 4, 9)", "off the glass: 4x9 at 0,120"),
        ("draw.text(0, 0, 'Brie'); draw.box(0, 6, 9, 9)", "drawn over: Brie"),
        ("draw.text(0, 0, font.wrap('Brie Edam', 30)[0])", "left out: Edam"),
        ("draw.footer('A:Brie,' * 7)", "keys left out: " + "A:Brie," * 7),
    ],
)
def test_each_kind_of_fault_is_found(mistake, fault, tmp_path):
    files = {"games/careless/__init__.py": "KEY = 'z'", "games/careless/main.py": _CARELESS.format(mistake)}
    drive = on_drive(tmp_path, files)
    with Player("pico-st7735", overlay=drive, keyboard=True) as player:
        proofreader = Proofreader(player)
        player.press("z")
        assert fault in proofreader.read()
