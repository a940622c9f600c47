import pytest

from nibblebox.core.micemen.options import HARD
from tests.firmware.codebreaker import CodebreakerPlayer, hiding
from tests.firmware.mice_men import MiceMenPlayer, mice_men
from tests.firmware.player import Player
from tests.firmware.positions import BLUE_STARTS


def chatter(player, button, gaps, pressing):
    """Change an odd number of times, `gaps` milliseconds apart."""
    for gap in [*gaps, 100]:
        (player.down if pressing else player.up)(button)
        player.wait(gap)
        pressing = not pressing


def pushes(player):
    player.rest()
    return len(player.kept.moves)


@pytest.mark.parametrize(
    "gaps", [(1, 1), (5, 5, 5, 5), (6, 14), (14, 6), (19, 1), (1, 19), (3, 3, 3, 3, 4, 4)]
)
@pytest.mark.parametrize("phase", [0, 1.5, 3])
def test_chatter_is_one_press(gaps, phase):
    with CodebreakerPlayer(flash=hiding("MMMM")) as player:
        player.press("gg").wait(phase)
        for button, pegs in ("A", "GGR."), ("B", "GG.."):
            chatter(player, button, gaps, True)
            chatter(player, button, gaps, False)
            assert player.entry == pegs
    with MiceMenPlayer(flash=mice_men(BLUE_STARTS)) as player:
        player.press().wait(phase)
        chatter(player, "UP", gaps, True)
        player.rest()
        chatter(player, "UP", gaps, False)
        assert pushes(player) == 1


def test_quick_taps_during_drawing_are_not_lost():
    with CodebreakerPlayer(flash=hiding("MMMM"), settings="NIBBLEBOX_SPI_HZ = 1000000") as player:
        player.run("wait:300" + " down:A wait:30 up:A wait:40" * 3 + " down:B wait:30 up:B")
        assert not player.panel.lit
        player.rest()
        assert player.entry == "RR.."


def test_the_dpad_repeats_but_a_push_does_not():
    with MiceMenPlayer(flash=mice_men(BLUE_STARTS)) as player:
        player.press().run("down:UP wait:5000 up:UP")
        assert pushes(player) == 1
        player.press("Y").run("down:DOWN wait:740 up:DOWN")
        assert player.is_on("New game")


def test_b_acts_on_release_and_pauses_when_held():
    with CodebreakerPlayer(flash=hiding("MMMM")) as player:
        player.press("gg").run("down:B wait:300")
        assert player.entry == "GG.."
        player.run("up:B wait:50")
        assert player.entry == "G..."
        assert player.pause().screen == "codebreaker.pause"
        assert player.press("B").entry == "G..."


@pytest.mark.parametrize(
    "roll",
    [
        "down:RIGHT wait:80 down:UP wait:30 up:RIGHT wait:100 up:UP",
        "down:UP wait:40 down:LEFT wait:30 up:UP wait:100 up:LEFT",
        "down:DOWN down:LEFT wait:200 up:DOWN up:LEFT",
        "down:RIGHT wait:80 up:RIGHT wait:10 down:DOWN wait:100 up:DOWN",
    ],
)
def test_a_diagonal_does_not_push(roll):
    with MiceMenPlayer(flash=mice_men(BLUE_STARTS)) as player:
        player.press().run(roll)
        assert pushes(player) == 0
        player.run("RIGHT UP")
        assert pushes(player) == 1


@pytest.mark.parametrize("phase", range(0, 100, 20))
def test_presses_during_the_computers_turn_never_push(phase):
    with MiceMenPlayer(flash=mice_men(BLUE_STARTS, HARD)) as player:
        player.press().run(f"UP wait:{phase}")
        while not player.sees("Your turn"):
            player.tap("DOWN")
        assert pushes(player) == 2


def test_the_cursor_and_the_menu_answer_while_the_computer_thinks():
    with MiceMenPlayer(flash=mice_men(BLUE_STARTS, HARD)) as player:
        player.press().run("UP A")
        before = player.cursor
        player.run("LEFT")
        assert player.cursor != before
        assert player.sees("Rook is thinking")
        player.run("Y")
        assert player.screen == "micemen.pause"
        assert pushes(player) == 1
        assert pushes(player.press("B")) == 2


@pytest.mark.parametrize("start", range(64_300, 65_700, 200))
def test_the_tick_counters_wrap_changes_nothing(start):
    def play(player):
        player.run("RIGHT UP wait:400 down:B wait:600 up:B down:DOWN wait:520 up:DOWN idle")
        return player.glass(), player.kept.moves, player.panel.brightness, player.tones

    with MiceMenPlayer(flash=mice_men(BLUE_STARTS)) as early:
        expected = play(early.press())
    with MiceMenPlayer(flash=mice_men(BLUE_STARTS)) as late:
        late.run("wait:30000 A")
        late.wait(start - late.now_ms)
        assert play(late) == expected


@pytest.mark.parametrize(
    ("typed", "chosen"),
    [
        ("\x1b[B", "Mice Men"),
        ("\x1bOB", "Mice Men"),
        ("\x1b[1;5A", "Statistics"),
        ("\x1b[3~\x1b[15~", "Codebreaker"),
        (b"\xe9\xff\0\x1b[B", "Mice Men"),
        ("é", "Codebreaker"),
    ],
)
def test_what_terminals_send(typed, chosen):
    with Player() as player:
        player.press().type(typed)
        assert player.screen == "launcher"
        assert player.press().is_on(chosen)
