"""Small things that a player would notice if they changed."""

from itertools import pairwise

import pytest

from tests.firmware.codebreaker import CodebreakerPlayer, hiding
from tests.firmware.player import Player
from tests.firmware.scenes import on_drive

# A game that shows the kit's screens, so that these tests do not depend on how our own games use them.
_GAME = """
from nibblebox.ui import dialog, help, menu, number, screen, tunes


def enter(session, resuming):
    def show_number():
        screen.show(number.NumberEntry("probe.number", "Number", "", 9, lambda value: print("got", value)))

    def tick():
        while True:
            print("tick")
            yield 400

    def start_ticking():
        screen.top().task = tick()

    def notice_soon():
        yield 50
        dialog.notice("News", "")

    def expect_news():
        screen.top().task = notice_soon()

    items = [
        ("n", "Number", show_number),
        ("h", "Help", lambda: screen.show(help.Help("probe.help", __file__))),
        ("t", "Tune", lambda: tunes.play("A4:2 - A5:3", 100)),
        ("k", "Tick", start_ticking),
        ("w", "Wait", expect_news),
        ("x", "Crash", lambda: 1 // 0),
    ]
    screen.show(menu.Menu("probe.menu", "Probe", items))
"""


@pytest.fixture
def player(tmp_path):
    files = {
        "games/probe/__init__.py": "TITLE, KEY, STATISTICS = 'Probe', 'p', 'figures'",
        "games/probe/main.py": _GAME,
        "games/probe/help.txt": "First\nOne.\n\nSecond\nTwo.\n",
        "games/probe/figures.py": "def report(counts, block):\n    return [f'Row {n}' for n in range(20)]\n",
    }
    with Player(overlay=on_drive(tmp_path, files)) as player:
        assert player.press("p").screen == "probe.menu"
        yield player


@pytest.mark.parametrize(("held", "screen"), [(450, "codebreaker.play"), (550, "codebreaker.pause")])
def test_b_pauses_when_held_for_half_a_second(held, screen):
    with CodebreakerPlayer(flash=hiding("MMMM")) as player:
        player.press("gg").run(f"down:B wait:{held} up:B idle")
        assert player.screen == screen


def test_a_tune_has_its_pitches_and_its_lengths(player):
    player.type("t")
    heard = []
    for _ in range(80):
        player.wait(10)
        heard.append(player.tone)
    assert [after for before, after in pairwise([0, *heard]) if after != before] == [
        880,
        0,
        1760,
        0,
    ]  # an octave up
    assert (heard.count(880), heard.count(1760)) == pytest.approx((20, 30), abs=2)


def test_a_task_keeps_its_pace_however_many_keys_come(player):
    player.run("type:k" + " wait:50 type:z" * 19)
    assert player.console.count("tick") == 3


def test_news_is_not_dismissed_by_a_press_that_began_before_it(player):
    player.run("type:w wait:20 down:B wait:300 up:B idle")
    assert player.screen == "notice"
    assert player.press("B").screen == "probe.menu"


def test_a_digit_turns_round_on_its_own(player):
    player.press("n UP LEFT DOWN A")
    assert "got 90\n" in player.console


@pytest.mark.parametrize("leaving", ["B", "ESC"])
def test_a_number_that_is_left_is_not_taken(player, leaving):
    assert player.press("n UP " + leaving).screen == "probe.menu"
    assert "got" not in player.console


def test_help_turns_both_ways_and_stops_at_its_ends(player):
    assert player.press("h RIGHT RIGHT").sees("Second")
    assert player.press("LEFT LEFT").sees("First")


def test_long_statistics_scroll_both_ways(player):
    top = player.press("ESC t").glass()
    assert player.press("DOWN " * 5).sees("Row 19")
    assert player.press("UP " * 5).glass() == top


def test_a_game_loses_its_mark_once_it_has_run_well(player):
    assert player.press("x A").sees("It has a fault")
    assert not player.press("p ESC").sees("It has a fault")


def test_left_turns_a_setting_back():
    with Player() as player:
        assert player.press("s b LEFT").sees("100%")


def test_a_battery_that_runs_low_again_is_warned_of_again():
    with Player() as player:
        for volts, warned in (2.9, True), (4.5, False), (2.9, True):
            player.battery_volts = volts
            player.wait(11_000)
            assert (player.screen == "notice") == warned
            player.press("B")


def test_asking_for_the_status_does_not_wake_the_panel():
    with Player() as player:
        player.wait(121_000)
        player.status()
        player.wait(500)
        assert player.panel.asleep


def test_the_panel_stays_asleep_when_the_clock_has_come_full_circle():
    with Player() as player:
        player.wait(121_000)
        clock = player.module("nibblebox.hal.clock")
        now = clock.now
        clock.now = lambda: now() + (1 << 29) - 121_000  # six days on
        player.wait(1000)
        assert player.panel.asleep
