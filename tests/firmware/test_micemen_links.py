import pytest

from nibblebox.core.micemen import puzzles
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import CLASSIC, SPRINT
from nibblebox.core.micemen.rules import Game
from tests.firmware.mice_men import MiceMenPlayer as Player
from tests.firmware.mice_men import mice_men
from tests.firmware.positions import BLUE_STARTS, long_game


def session(player):
    """Every screen of Mice Men is opened with it."""
    _, arguments = player.module("nibblebox.ui.screen").stack._lowest
    return arguments[0]


def follow(player, value):
    """It draws, so it must run in the firmware's own time."""
    request = "nibblebox.games.micemen.links.follow", (session(player), value)
    player.module("nibblebox.ui.screen").stack._waiting.append(request)
    return player.press()


def link(player):
    return player.module("nibblebox.ui.screen").top().link


@pytest.mark.parametrize(("value", "board"), [("deal-classic-123", CLASSIC), ("deal-sprint-123", SPRINT)])
def test_a_deal(value, board):
    with Player() as player:
        assert follow(player.press("m"), value).kept.start == deal(123, board)
        assert link(player) == value


def test_a_deal_asks_before_it_replaces_another_game():
    start, moves = long_game(4)
    with Player(flash=mice_men(start, moves=moves)) as player:
        assert follow(player.press(), link(player)).screen == "micemen.play"
        assert follow(player, "deal-sprint-9").sees("Play Sprint 9?")
        assert player.press("n").kept.moves == moves
        assert follow(player, "deal-sprint-9").press("y").kept.start == deal(9, SPRINT)


def test_a_puzzle():
    with Player(flash=mice_men(BLUE_STARTS)) as player:
        assert follow(player.press(), "puzzle-17").shows(Game(puzzles.load(17)[0]))
        assert (link(player), player.kept.start) == ("puzzle-17", BLUE_STARTS)


@pytest.mark.parametrize(
    ("value", "words"),
    [
        *[(value, "look like") for value in ("", "17", "deal-huge-1", "puzzle--1")],
        *[("puzzle-" + number, "1 to 120") for number in ("", "0", "121", "x", "\u00b2", "9" * 5000)],
        ("deal-open-100000", "1 to 99999"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_value_is_refused_in_words(value, words):
    with Player() as player:
        links = player.press("m").module("nibblebox.hal.memory").load("nibblebox.games.micemen.links")
        with pytest.raises(ValueError, match=words):
            links.follow(session(player), value)
        assert player.press().screen == "micemen.opening"
