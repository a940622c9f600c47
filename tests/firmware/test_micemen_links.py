import pytest

from host_sim.virtual.flash import Flash
from nibblebox.core.micemen import puzzles
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.link import write
from nibblebox.core.micemen.options import CLASSIC, EASY, OPEN, SPRINT, TWO_PLAYERS, Options
from nibblebox.core.micemen.rules import Game
from tests.firmware.mice_men import MiceMenPlayer as Player
from tests.firmware.mice_men import mice_men
from tests.firmware.mice_men_scenes import finished
from tests.firmware.player import MICE_MEN
from tests.firmware.positions import BLUE_STARTS, after, long_game, open_moves, won_sprint


def session(player):
    """Every screen of Mice Men is opened with it."""
    top = player.module("nibblebox.ui.screen").top()
    return getattr(top, "_session", None) or top.session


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
    with Player(flash=mice_men(start, EASY, moves)) as player:
        moves = player.press().kept.moves
        assert follow(player, link(player)).screen == "micemen.play"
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


START, MOVES = long_game(6)


def shared(moves, start=START, level=TWO_PLAYERS, board=CLASSIC):
    return write(Options(level, 7, 0, board), start, moves)


def test_two_friends_play_by_link():
    with Player() as player:
        sent = link(player.press("m LEFT d 9 A t"))
        flashes = [Flash(), Flash(player.flash.image)]
    for turn in range(4):
        with Player(flash=flashes[turn % 2]) as player:
            follow(player.press("" if turn else "m"), sent)
            if not turn:
                assert player.is_on("Yes") and player.sees("friend")
                player.press("A")
            assert (
                player.sees("Your turn, as") and player.shows(player.game) and len(player.kept.moves) == turn
            )
            assert player.push(open_moves(player.game)[0]).sees("Share")
            assert len(player.press("UP X A").kept.moves) == turn + 1
            words = player.module("nibblebox.ui.screen").top().link_words
            assert words == "Mice Men, Sprint 9: your turn, as " + ("Blue", "Red")[player.game.side]
            sent, flashes[turn % 2] = link(player), Flash(player.flash.image)


def test_the_friends_push_is_played_out():
    with Player(flash=mice_men(START, moves=MOVES[:5])) as player:
        request = "nibblebox.games.micemen.links.follow", (session(player.press()), shared(MOVES))
        player.module("nibblebox.ui.screen").stack._waiting.append(request)
        player.wait(200)
        assert player.shows(after(START, MOVES[:5]))
        assert player.press().shows(after(START, MOVES)) and player.matches_a_fresh_redraw()


@pytest.mark.parametrize(
    ("moves", "board", "words"),
    [
        (MOVES[:4], CLASSIC, "take back 2"),
        (MOVES[:5] + bytes([MOVES[5] ^ 1]), CLASSIC, "A different game?"),
        (MOVES, OPEN, "thrown"),
    ],
    ids=["older", "other pushes", "another deal"],
)
def test_any_other_link_asks_first(moves, board, words):
    with Player(flash=mice_men(START, moves=MOVES)) as player:
        assert follow(player.press(), shared(moves, board=board)).sees(words)
        assert player.press("A").screen == "micemen.play" and player.kept.moves == MOVES
        assert follow(player, shared(moves, board=board)).press("y").kept.moves == moves


def test_a_game_goes_on_by_link_after_its_first_pushes_are_folded_away():
    start, moves = long_game(242)
    with Player(flash=mice_men(start, moves=moves[:239])) as player:
        folded = shared(moves[40:241], after(start, moves[:40]).snapshot())
        assert follow(player.press(), folded).push(moves[241]).shows(after(start, moves))
        assert link(player) == shared(moves[40:], after(start, moves[:40]).snapshot())


def test_a_finished_game_opens_its_review_and_changes_nothing():
    with Player(flash=finished()) as player:
        sent = link(player.press())
    with Player(flash=mice_men(BLUE_STARTS)) as player:
        assert follow(player.press(), sent).screen == "micemen.review" and link(player) == sent
        assert player.press("B").kept.start == BLUE_STARTS
        assert not player.saved.shelf(MICE_MEN).counts()


def test_the_friends_winning_push_ends_the_game_in_hand():
    start, moves = won_sprint()
    with Player(flash=mice_men(start, moves=moves[:-1], board=SPRINT)) as player:
        assert follow(player.press(), shared(moves, start, board=SPRINT)).sees("Review: Blue won")
        assert player.press("B").sees("Blue wins!")


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (shared(MOVES)[:-1], "cut short"),
        (shared(MOVES + b"\x12"), "push 7"),
        (shared(MOVES, level=EASY), "over"),
    ],
    ids=["short", "illegal", "against the computer"],
)
def test_a_bad_game_is_refused_and_nothing_is_lost(value, words):
    with Player(flash=mice_men(START, moves=MOVES[:2])) as player:
        links = player.press().module("nibblebox.hal.memory").load("nibblebox.games.micemen.links")
        with pytest.raises(ValueError, match=words):
            links.follow(session(player), value)
        assert player.kept.moves == MOVES[:2]
