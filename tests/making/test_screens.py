"""What the kit shows around a game: its title, cards and pause menu."""

import pytest

from tests.firmware.player import SIZES
from tests.firmware.proofreader import Proofreader
from tests.making.games import made, playing, said

STORY = """
    STATE, n = ["n"], 0
    def start(self):
        kit.title_screen("red")
        kit.card("Level 1", "The <first> of many")
    def tick(self): self.n += 1
    def play(self, move): kit.card("Level 2")
    def press(self, key):
        print(key, self.n)
        if key == "DOWN": self.score = 7; self.end()
        if key == "RIGHT": return 1
"""


def typed(words):
    """As the tests' font has the signs that are not arrows."""
    return words.translate({ord(sign): 127 + at for at, sign in enumerate("<>^{}~")})


def described(game, **constants):
    (game / "__init__.py").write_text("".join(f"{name} = {value!r}\n" for name, value in constants.items()))
    return game


@pytest.mark.parametrize("kind", ["RealTime", "TurnBased"])
def test_the_game_waits_behind_its_title_and_each_card(tmp_path, kind):
    with playing(described(made(tmp_path, STORY, kind), ABOUT="Once upon a time")) as player:
        assert (player.screen, player.sees("Once upon a time")) == ("demo.card", True)
        assert said(player, "UP B wait:300 A") == []
        assert player.sees(typed("The <first> of many"))
        assert said(player, "Y idle Y idle A UP") in (["UP", "0"], ["UP", "2"], ["UP", "3"])
        assert player.screen == "demo.play"


def test_the_title_is_for_the_first_game_of_a_visit_and_shows_the_best_score(tmp_path):
    with playing(made(tmp_path, STORY)) as player:
        player.run("idle A A DOWN wait:600 A idle A DOWN")
        assert player.screen == "demo.over"
        for leaving in "Y idle type:q idle A", "Y idle type:q idle A", "cycle":
            player.run(leaving + " idle")
            assert (player.screen, player.sees("Best 7")) == ("demo.card", True)


@pytest.mark.parametrize(("kind", "screen"), [("RealTime", "demo.pause"), ("TurnBased", "demo.play")])
def test_a_resumed_game_shows_no_card_again(tmp_path, kind, screen):
    with playing(made(tmp_path, STORY, kind)) as player:
        player.run("idle A A RIGHT Y idle cycle idle")
        assert player.screen == screen
        player.run("B idle")
        assert player.screen == "demo.play"


def test_a_card_stops_the_ticks_at_once_and_is_deaf_for_a_moment(tmp_path):
    body = "n = 0\ndef tick(self):\n    self.n += 1; print(self.n)\n    if self.n == 20: kit.card('Rest')"
    with playing(made(tmp_path, body)) as player:
        player.until("20")
        assert said(player, "A wait:900") == []
        assert said(player, "A")[0] == "21"


@pytest.mark.parametrize("board", SIZES)
def test_long_words_on_a_card_stay_on_the_screen(tmp_path, board):
    body = "def start(self): kit.card('Heading ' * 9, 'words ' * 99 + 'last', 'ring')"
    with playing(made(tmp_path, body), board) as player:
        assert player.press().sees("Heading") and player.sees("..") and not player.sees("last")
        frame = player.pixels[: player.module("nibblebox.kit").HEIGHT]
        assert (frame[[0, -1]] == frame[0, 0]).all() and (frame[:, 0] == frame[:, -1]).all()


def test_a_title_and_its_settings_show_as_they_were_typed(tmp_path):
    words = {"TITLE": "a<b>", "ABOUT": "2^3", "SETTINGS": [("n", "n>", ["<5"])]}
    with playing(described(made(tmp_path, "pass", "TurnBased"), **words)) as player:
        assert all(map(player.press("Y").sees, map(typed, ("a<b>", "n>", "<5"))))
        assert all(map(player.press("q").sees, map(typed, ("a<b>", "2^3"))))
        assert player.press("s").choose("Saves").sees(typed("a<b>"))


@pytest.mark.parametrize("board", SIZES)
def test_a_long_label_is_fitted_and_a_setting_says_when_it_will_count(tmp_path, board):
    body = "def press(self, key): print(self.settings['n'])"
    label = "How many of the little things there are to be"
    game = described(made(tmp_path, body, "TurnBased"), SETTINGS=[("n", label, ["Few", "Many"])])
    with playing(game, board) as player:
        proofreader = Proofreader(player)
        assert not player.press("Y").sees("From the next game")
        player.press("DOWN DOWN RIGHT")
        assert all(map(player.sees, ("From the next game", "How many", "..", "< Many >")))
        assert proofreader.read() == []
        assert said(player, "B idle UP") == ["Few"]
        player.press("Y n y")
        assert said(player, "UP") == ["Many"]


def test_z_plays_a_real_time_game_again(tmp_path):
    body = "def start(self):\n    print('started')\ndef tick(self):\n    self.end('Over')"
    with playing(made(tmp_path, body)) as player:
        said(player, "wait:2000")
        assert said(player, "type:x idle") == []
        assert said(player, "type:z idle") == ["started"]
