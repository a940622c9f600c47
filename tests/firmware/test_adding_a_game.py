"""Games that people add."""

import pytest

from host_sim import firmware
from host_sim.virtual.flash import Flash
from tests.firmware.player import Player
from tests.firmware.scenes import added_games, on_drive
from tests.saves.store import format1

# A game with no kit, and its rules apart.
RULES = """\
class Game:
    def __init__(self, start):
        if len(start) != 1:
            raise ValueError("no such start")
        self.total = start[0]

    def play(self, move):
        if not 1 <= move <= min(3, 21 - self.total):
            raise ValueError("no such move")
        self.total += move
"""
SCREENS = """\
from nibblebox.core.count.rules import Game
from nibblebox.ui import draw, menu, screen

MOVE_BYTES = 1


def new_game(options, start):
    return Game(start)


def enter(session, resuming):
    if not session.begun:
        session.begin(b"", b"\\0")
    screen.show(Play(session))


class Play(screen.Screen):
    name = "count.play"

    def __init__(self, session):
        self.session = session

    def draw(self):
        menu.page("Count")
        draw.footer("A:Add,B:Undo,Y:Quit")
        self.draw_total()

    def draw_total(self):
        draw.text(10, 40, f"Total: {self.session.game.total}", width=100)

    def press(self, key):
        if key == "A" and self.session.game.total < 21:
            self.session.play(1)
        elif key == "B" and self.session.moves:
            self.session.undo(1)
        elif key in ("Y", "ESC"):
            screen.close()
        self.draw_total()
"""
GAMES = "lib/nibblebox/games/"
COUNT = {
    "lib/nibblebox/core/count/__init__.py": "",
    "lib/nibblebox/core/count/rules.py": RULES,
    GAMES + "count/__init__.py": "",
    GAMES + "count/main.py": SCREENS,
    GAMES + "count/icon.txt": (firmware.PACKAGE / "games/micemen/icon.txt").read_text(),
}


@pytest.mark.parametrize("described", [True, False])
def test_it_plays_saves_and_undoes(tmp_path, described):
    description = {GAMES + "count/__init__.py": "KEY, ABOUT = 'n', 'Get to 21'" * described}
    with Player(overlay=on_drive(tmp_path, COUNT | description)) as player:
        assert player.press().sees("Get to 21") == described
        assert player.press("DOWN DOWN").is_on("Count")
        player.press("A A A A B").cycle()
        assert player.press().sees("Total: 2")
        assert player.press("Y").screen == "launcher"
        assert player.press("n" if described else "o").sees("Total: 2")
        assert not player.crashed


def format_1_with(number):
    in_progress = bytes((0, 0, 0, 1)) + b"\0" + b"\1\2\3"  # slot, counted, sizes; start; moves
    return Flash(format1.image([], (format1.KEEP + number, in_progress), (format1.SETTING, bytes([number]))))


def test_a_lone_added_game_has_format_1s_third_save(tmp_path):
    with Player(flash=format_1_with(3), overlay=on_drive(tmp_path, COUNT)) as player:
        assert player.press().sees("Total: 6")


@pytest.mark.parametrize("folder", [GAMES, "games/"])
def test_one_of_several_claims_its_format_1_save_by_number_however_much_later(tmp_path, folder):
    others = {f"{GAMES}{name}/__init__.py": "" for name in ("a", "b")}
    count = {name.replace(GAMES, folder): text for name, text in COUNT.items()}
    with Player(flash=format_1_with(4), overlay=on_drive(tmp_path, count | others)) as player:
        assert player.press().screen == "launcher"
        player.press("c A rryb ESC")
        on_drive(tmp_path, {folder + "count/__init__.py": "FORMAT_1 = 4, ()\nKEY = 'n'"})
    with Player(flash=player.flash, overlay=tmp_path) as player:
        assert player.press("y q ESC ESC n").sees("Total: 6")


def test_an_added_game_gets_only_an_unused_letter(tmp_path):
    greedy = {f"games/a{key}/__init__.py": f"KEY = {key!r}\nTITLE = 'Mist'" for key in "cmsti"}
    with Player(overlay=on_drive(tmp_path, greedy)) as player:
        for key, name in (
            ("c", "codebreaker.rules"),
            ("m", "micemen.opening"),
            ("s", "settings"),
            ("t", "statistics"),
        ):
            assert player.press(key).screen == name
            player.press("ESC")
        assert player.press("X").screen == "launcher"


def test_eight_games_scroll_and_each_opens_and_unloads(tmp_path):
    with Player(overlay=added_games(tmp_path)) as player:
        before = player.press().passing_code
        assert not player.sees("Statistics")
        for title in "Snake", "Sokoban", "Tiles":
            assert player.choose(title).sees(f"This is {title}")
            assert player.press("B").screen == "launcher"
            assert player.passing_code == before
        assert player.choose("Statistics").screen == "statistics"
        assert player.press("B").matches_a_fresh_redraw()


@pytest.mark.parametrize("folder", [GAMES, "games/"])
@pytest.mark.parametrize(
    ("name", "source", "error"),
    [
        ("odd", "def enter(:", "SyntaxError"),
        ("odd", "import numpy", "no module named"),
        ("odd", "TITLE = 7", "TypeError"),
        ("odd", "SETTINGS = [('a', 'A', ())]", "SETTINGS"),
        ("o" * 25, "", "24 letters"),
    ],
)
def test_a_broken_game_is_a_marked_row_until_it_is_chosen(tmp_path, folder, name, source, error):
    with Player(overlay=on_drive(tmp_path, {f"{folder}{name}/__init__.py": source})) as player:
        assert player.press().sees("It has a fault")
        assert (player.screen, player.crashed) == ("launcher", False)
        assert player.press("DOWN DOWN A").screen == "crash"
        assert error in player.console
        assert player.press("A m").screen == "micemen.opening"


def test_a_game_that_crashes_is_marked_afterwards(tmp_path):
    with Player(overlay=on_drive(tmp_path, {"games/odd/__init__.py": "MAIN = 'missing'"})) as player:
        assert not player.press().sees("It has a fault")
        assert player.press("o A").sees("It has a fault")


def test_a_game_that_has_gone_keeps_its_saves(tmp_path):
    with Player(overlay=on_drive(tmp_path, COUNT)) as player:
        flash = player.press("o A A").flash
    with Player(flash=flash) as player:
        assert player.press().screen == "launcher"
        player.press("c A rryb y q")
    with Player(flash=flash, overlay=tmp_path) as player:
        assert player.press("o").sees("Total: 2")
