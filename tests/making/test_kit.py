"""The kit, through games that use it."""

import contextlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nibblebox.core.packing import pack, unpack
from tests.making.games import made, playing, said

COUNTER = """
    STATE = ("n", "place")
    def start(self): self.n, self.place = 0, (1, -2)
    def tick(self): self.n += 1
    def press(self, key):
        if key == "UP": print(self.n, self.place == (1, -2), self.best)
        if key == "RIGHT": self.score += 1
        if key == "DOWN": self.end()
"""
KEYS = """
    def press(self, key): print("+" + key)
    def release(self, key): print("-" + key)
"""
ROLLS = """
    PROGRESS = ("wins",)
    wins = 0
    def start(self): self.rolls = []
    def press(self, key):
        if key == "UP": print(self.wins, *self.rolls)
        return {"RIGHT": 1, "DOWN": 0}.get(key)
    def play(self, move):
        self.rolls.append(self.dice.below(1000))
        kit.tune("A5")
        if not move:
            self.wins += 1
            self.end("Won")
"""


@pytest.mark.parametrize("steps", ["wait:3000", "A " * 30])
@pytest.mark.parametrize("rate", [30, 7])
def test_the_tick_keeps_its_pace_whatever_is_pressed(tmp_path, steps, rate):
    with playing(made(tmp_path, f"RATE = {rate}\ndef tick(self): print('t')")) as player:
        assert abs(len(said(player, steps)) - 3 * rate) <= 1


@pytest.mark.parametrize("button", ["B", "A", "LEFT"])
def test_a_held_button_is_one_press_and_one_release(tmp_path, button):
    with playing(made(tmp_path, KEYS)) as player:
        assert said(player, f"down:{button} wait:20") == ["+" + button]
        assert said(player, "wait:2000") == []
        assert said(player, f"up:{button} wait:50") == ["-" + button]
        assert player.screen == "demo.play"


def test_a_tap_between_slow_ticks_is_held_for_one(tmp_path):
    with playing(made(tmp_path, "RATE = 1\ndef tick(self): print(kit.held('A'))")) as player:
        assert said(player, "A wait:2000") == ["True", "False"]


def test_a_board_with_no_y_pauses_on_a_and_b(tmp_path):
    with playing(made(tmp_path, KEYS), "pi-bonnet") as player:
        assert player.sees("{A+B}")
        player.run("down:B wait:900")
        assert player.screen == "demo.play"
        player.run("down:A wait:700 up:A up:B idle")
        assert player.screen == "demo.pause"


@pytest.mark.parametrize("leaving", ["Y idle cycle", "Y idle type:q idle A", "wait:3000 cycle"])
def test_the_state_is_saved_on_pause_quit_and_sleep_and_comes_back_paused(tmp_path, leaving):
    with playing(made(tmp_path, COUNTER)) as player:
        player.module("nibblebox.shell.power")._SLEEP_MS = 2000
        before = int(said(player, "wait:1000 UP")[0])
        player.run(leaving + " idle wait:500")
        assert player.screen == "demo.pause"
        ticks, same, _ = said(player, "A UP")
        assert abs(int(ticks) - before - 57 * leaving.startswith("wait")) < 6
        assert same == "True"
        assert not player.crashed


def test_a_cut_in_play_does_not_leave_the_game_running(tmp_path):
    with playing(made(tmp_path, COUNTER)) as player:
        player.run("cycle idle")
        assert player.screen == "demo.pause"


def test_the_best_score_is_kept_and_an_ended_game_is_not(tmp_path):
    with playing(made(tmp_path, COUNTER)) as player:
        player.run("RIGHT RIGHT Y idle A wait:600 RIGHT DOWN A")
        assert (player.screen, player.sees("3: your best yet!")) == ("demo.over", True)
        assert said(player, "cycle idle A UP") == ["0", "True", "3"]


def test_a_state_that_grows_too_big_is_refused_aloud(tmp_path):
    game = made(tmp_path, "STATE = ['a']\na = []\ndef tick(self): self.a = [1000] * 200")
    with playing(game) as player:
        player.run("Y idle")
        assert player.sees("Not saved")
        assert not player.crashed


def test_ticks_write_nothing(tmp_path):
    with playing(made(tmp_path, COUNTER)) as player:
        before = player.flash.image
        player.run("RIGHT wait:900 " * 3)
        assert player.flash.image == before


def test_turns_are_saved_resumed_and_undone_with_the_same_dice_and_no_sound(tmp_path):
    with playing(made(tmp_path, ROLLS, "TurnBased")) as player:
        rolls = said(player, "RIGHT RIGHT RIGHT UP wait:300")
        assert len(set(rolls)) == 4
        assert set(player.tones) - {0} == {880}
        player.tones.clear()
        assert said(player, "cycle idle UP") == rolls
        assert said(player, "B UP") == rolls[:-1]
        assert 880 not in player.tones
        assert said(player, "RIGHT UP") == rolls


def test_a_win_counts_once_however_often_it_is_replayed(tmp_path):
    with playing(made(tmp_path, ROLLS, "TurnBased")) as player:
        player.run("DOWN B DOWN cycle idle")
        assert player.screen == "demo.over"
        assert said(player, "A UP") == ["1"]


def test_notes_sound_at_their_pitches(tmp_path):
    with playing(made(tmp_path, "def start(self): kit.tune('A6 - C#7:2 Db7 a7 Cb6')")) as player:
        player.wait(1000)
        assert list(dict.fromkeys(filter(None, player.tones))) == [1760, 2217, 3520, 988]


def test_text_is_plain_and_lies_over_what_is_behind(tmp_path):
    body = """
        def draw(self):
            kit.box(0, 0, 99, 20, 0xF80000)
            kit.text("Café <^~{}>", 4, 4)
    """
    with playing(made(tmp_path, body)) as player:
        assert player.sees("Cafe " + "".join(chr(127 + "<>^{}~".index(sign)) for sign in "<^~{}>"))
        assert set(np.unique(player.pixels[:20, :99])) == {0xF80000, 0xF8FCF8}


def test_a_cramped_board_lets_go_of_the_art_under_the_menu_and_gets_it_back(tmp_path):
    game = made(tmp_path, "def draw(self): kit.sprite('ring', 9, 9)")
    (game / "help.txt").write_text("Demo\nLook at it.")
    with playing(game) as player:
        before = player.pixels
        player.module("gc").mem_free = lambda: 20_000
        for steps in "Y idle Y idle", "Y idle type:h idle Y idle Y idle":
            player.run(steps)
            assert (player.pixels == before).all()


@pytest.mark.parametrize(
    ("kind", "body", "words"),
    [
        ("RealTime", "def draw(self): kit.sprite('ring', 0, 0, 'z')", "flip is"),
        ("RealTime", "def draw(self): kit.tiles([], {}, size=5)", "size is"),
        ("RealTime", "def tick(self): kit.sprite('ring', 0, 0)", "only inside draw()"),
        ("RealTime", "def draw(self): kit.box(0, 0, 1, 1, 'red')", "not a colour"),
        ("RealTime", "def draw(self): kit.tiles(['a'], {'a': 'red', 'b': 'ring'})", "of one size"),
        ("RealTime", "def draw(self): kit.text('a', 0, 0, align='middle')", "align is"),
        ("RealTime", "def tick(self): kit.held('left')", "not a button"),
        ("RealTime", "def tick(self): kit.tune('H4')", "not a note"),
        ("RealTime", "def tick(self): kit.music('H4')", "not a note"),
        ("RealTime", "def tick(self): kit.open('no.txt')", "has no file called no.txt"),
        ("RealTime", "def tick(self): kit.open('art.txt', 'w')", "mode is"),
        ("RealTime", "def tick(self): kit.tune('C4:30')", "too long"),
        ("RealTime", "def tick(self): raise MemoryError", "MemoryError"),
        ("RealTime", "def tick(self): raise SystemExit", "SystemExit"),
        ("RealTime", "def tick(self:", "SyntaxError"),
        ("RealTime", "a = [*'ab', 1]", "a board's Python lacks"),
        ("RealTime", "import dataclasses", "no module named 'dataclasses'"),
        ("TurnBased", "def start(self): int('x')", "invalid literal"),
        ("TurnBased", "def draw(self): self.dice.below(2)", "roll the dice only"),
    ],
)
def test_a_mistake_shows_its_line_and_leads_to_the_launcher(tmp_path, kind, body, words):
    with playing(made(tmp_path, body, kind)) as player:
        assert player.press().screen == "crash"
        assert player.sees("main.py, line 3")
        assert words in player.console
        assert player.press("A").screen == "launcher"
        assert player.is_on("Demo")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("STATE = 'x'", "lists of names"),
        ("STATE = ['dice']", "can't hold a Dice"),
        ("RATE = 0", "RATE must"),
        ("BACKGROUND = None", "not a colour"),
    ],
)
def test_a_wrong_constant_is_named_at_once(tmp_path, body, words):
    with playing(made(tmp_path, body)) as player:
        assert words in player.console


@pytest.mark.parametrize(("pause", "back"), [("Y idle", "Y"), ("", "")])
def test_a_frame_that_finds_a_small_heap_worn_out_restarts_from_the_save(tmp_path, pause, back):
    body = COUNTER + "    full = False\n    def draw(self):\n        if self.full: raise MemoryError"
    with playing(made(tmp_path, body)) as player:
        player.module("nibblebox.hal.memory").cramped = True
        player.run("RIGHT " + pause)
        player.module("games.demo.main").Game.full = True
        player.run(back + " idle:1000")
        assert (player.screen, player.crashed) == ("demo.pause", False)
        assert said(player, "A UP")[-1] == "1"


def test_six_games_open_in_turn_twice_and_leave_nothing_loaded(tmp_path):
    games = [made(tmp_path, f"def start(self): print({n})", name=f"game{n}") for n in range(6)]
    with playing(games[0]) as first, type(first)(games=games) as player:
        before = player.press("DOWN").passing_code
        for turn in range(12):
            steps = "DOWN " * (5 if turn == 6 else 1) + "A idle Y idle type:q idle"
            assert said(player, steps) == [str(turn % 6)]
            assert player.passing_code == before


KEY = st.integers(-(2**30), 2**30 - 1) | st.text("aé€", max_size=4) | st.binary(max_size=4) | st.none()
VALUES = st.recursive(
    KEY | st.booleans() | st.floats(allow_nan=False, width=32),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.sets(KEY) | st.dictionaries(KEY, inner),
    max_leaves=10,
)


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(VALUES, st.integers(0, 99), st.integers(0, 255))
def test_values_come_back_as_they_were_and_damage_is_only_a_value_error(value, place, byte):
    data = pack(value)
    assert (unpack(data), type(unpack(data))) == (value, type(value))
    with pytest.raises(ValueError):
        unpack(data[:-1])
    place %= len(data)
    with contextlib.suppress(ValueError):
        unpack(data[:place] + bytes([byte]) + data[place + 1 :])


def test_a_value_that_holds_itself_is_refused():
    rooms = []
    rooms.append({"next": rooms})
    with pytest.raises(ValueError, match="holds itself"):
        pack(rooms)
