"""A kit game's tunes and music."""

import pytest

from tests.making.games import made, playing

A, C, E, HIGH = 880, 1047, 1319, 3520
JUKEBOX = """
    def start(self): kit.music("A5 C6 E6 -", 200)
    def play(self, move): kit.music("C6 -", 200)
    def press(self, key):
        if key == "UP": kit.tune("A7", 300)
        if key == "DOWN": kit.music("")
        if key == "LEFT": kit.music("A5 C6 E6 -", 200)
        if key == "RIGHT": return 1
        if key == "X": raise ValueError
"""


def heard(player, steps):
    """Each pitch in turn."""
    player.tones.clear()
    player.run(steps)
    return [tone for tone in player.tones if tone]


def as_the_loop_begins(player):
    while player.tone:
        player.wait(10)
    while player.tone != A:
        player.wait(2)


@pytest.mark.parametrize("call", ["tune('E6 E6 E6', 200)", "music('E6', 200)"])
def test_a_note_that_is_repeated_is_heard_each_time(tmp_path, call):
    game = made(tmp_path, f"def press(self, key): kit.{call}", "TurnBased")
    with playing(game) as player:
        player.press().run("down:A wait:20")
        sounding = "".join("#" if player.wait(10) or player.tone else " " for _ in range(57))
        assert [round(len(note) / 10) for note in sounding.split()] == [2, 2, 2]


@pytest.mark.parametrize("kind", ["RealTime", "TurnBased"])
def test_music_loops_and_keeps_time_under_a_tune(tmp_path, kind):
    with playing(made(tmp_path, JUKEBOX, kind)) as player:
        as_the_loop_begins(player)
        assert heard(player, "LEFT wait:1400") == [C, E, A, C, E]
        as_the_loop_begins(player)
        assert heard(player, "UP wait:600") == [HIGH, C, E]
        assert heard(player, "wait:8000") == [A, C, E] * 10
        assert player.tone == 0
        assert heard(player, "wait:150 DOWN wait:2000") == [A]


@pytest.mark.parametrize("steps", ["Y", "Y idle type:s idle Y", "X", "wait:2100"])
def test_music_is_silent_in_a_menu_with_the_sound_off_after_a_crash_and_asleep(tmp_path, steps):
    with playing(made(tmp_path, JUKEBOX, "TurnBased")) as player:
        if steps.startswith("wait"):
            player.module("nibblebox.shell.power")._SLEEP_MS = 2000
        player.run(steps + " wait:600")
        assert heard(player, "wait:900") == []


def test_music_comes_back_after_a_pause_a_resume_and_an_undo(tmp_path):
    with playing(made(tmp_path, JUKEBOX, "TurnBased")) as player:
        for steps, pitches in ("RIGHT Y idle Y", {C}), ("cycle idle", {C}), ("B", {A, C, E}):
            player.run(steps + " wait:500")
            assert set(heard(player, "wait:900")) == pitches
