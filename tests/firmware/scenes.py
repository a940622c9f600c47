"""Every screen, and how to get there: the flash to start from, and the keys to press."""

from pathlib import Path

from host_sim.virtual.flash import Flash
from tests.firmware import codebreaker_scenes, mice_men_scenes
from tests.firmware.player import CODEBREAKER, MICE_MEN, saves_on

FORMAT_2 = Path(__file__).parents[1] / "saves" / "format2.bin"


def well_played():
    flash = Flash()
    saves = saves_on(flash)
    for game, counts in (
        (CODEBREAKER, (2, 0, 1, 3, 9, 14, 8, 4, 2, 1)),
        (MICE_MEN, (12, 1, 0, 7, 5, 1, 2, 11, 0)),
    ):
        for counter, times in enumerate(counts):
            for _ in range(times):
                saves.shelf(game).count(counter)
    return flash


def on_drive(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


_SMALL_GAME = """
from nibblebox.ui import menu, screen

from . import TITLE


def enter(session, resuming):
    items = [("", f"Level {number}", screen.close) for number in range(1, 25)]
    screen.show(menu.Menu("small.menu", "This is " + TITLE, items))
"""


def added_games(folder):
    """Six, to make eight. One is broken, and each of the others is a menu that is longer than the screen."""
    games = {
        "Snake": "Eat and grow",
        "Sokoban": "Push the crates",
        "Tiles": "",
        "Lights out": "A line that is far too long for its card",
        "The caf\u00e9 at the end of the pier": "Serve the tea",
    }
    files = {
        f"games/game{place}/__init__.py": f"TITLE, ABOUT = {title!r}, {about!r}"
        for place, (title, about) in enumerate(games.items())
    }
    files |= {f"games/game{place}/main.py": _SMALL_GAME for place in range(len(games))}
    return on_drive(folder, files | {"games/breakout/__init__.py": "def enter(:"})


SCENES = {
    "launcher": (Flash, ""),
    "settings": (Flash, "s DOWN"),
    "statistics": (well_played, "t"),
    "saves": (lambda: Flash(FORMAT_2.read_bytes()), "ESC s v DOWN"),
    "testcard": (Flash, "s t"),
    "testcard-advice": (Flash, "s t h"),
    "damaged-saves": (lambda: Flash(bytes(range(256)) * 16), ""),
    "newer-saves": (lambda: Flash(b"NIBL\x03\xfc".ljust(4096, b"\xff")), ""),
    **codebreaker_scenes.SCENES,
    **mice_men_scenes.SCENES,
}
