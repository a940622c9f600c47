import re

import pytest

from nibblebox.core.micemen import link
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import CLASSIC, LADDER, LAST_DEAL, SPRINT, TWO_PLAYERS, Options
from nibblebox.core.micemen.rules import Game
from tests.micemen.boards import open_moves

START = deal(123, SPRINT)
SPRINT_123 = Options(TWO_PLAYERS, 123, 0, SPRINT)


def pushes(start, count, choice=0):
    """So many moves, which go round the open columns, and the game that they lead to."""
    game, moves = Game(start), bytearray()
    while len(moves) < count:
        choices = open_moves(game)
        moves.append(choices[(7 * len(moves) + choice) % len(choices)])
        game.play(moves[-1])
    return bytes(moves), game


def test_a_link_that_a_friend_has_kept_still_opens():
    assert link.write(SPRINT_123, START, pushes(START, 4)[0]) == "game-sprint-123-two-MdOh3471"
    assert link.read("game-sprint-123-two-MdOh3471")[1:3] == (START, pushes(START, 4)[0])


@pytest.mark.parametrize("level", [TWO_PLAYERS, *LADDER])
@pytest.mark.parametrize("count", [0, 9])
def test_it_reads_back(level, count):
    options, (moves, game) = Options(level, 123, 0, SPRINT), pushes(START, count)
    found, start, read, reached = link.read(link.write(options, START, moves))
    assert (found.pack(), start, read, reached.snapshot()) == (options.pack(), START, moves, game.snapshot())


def test_200_pushes_leave_room_for_an_address_in_400_plain_characters():
    text = link.write(
        Options(TWO_PLAYERS, LAST_DEAL, 0, CLASSIC), deal(LAST_DEAL), (bytes(range(38)) * 6)[:200]
    )
    assert len(text) < 230
    assert re.fullmatch(r"[A-Za-z0-9]+(-[A-Za-z0-9]+)+", text)


def test_a_game_whose_first_pushes_are_gone_holds_its_start():
    moves, later = pushes(START, 12)[0], pushes(START, 5)[1].snapshot()
    assert link.read(link.write(SPRINT_123, later, moves[5:]))[1:3] == (later, moves[5:])


@pytest.mark.parametrize("folded", [0, 5])
def test_it_is_refused_wherever_it_is_cut_and_whichever_letter_is_changed(folded):
    text = link.write(SPRINT_123, pushes(START, folded)[1].snapshot(), pushes(START, 12)[0][folded:])
    for at in range(len(text)):
        with pytest.raises(ValueError, match="cut short"):
            link.read(text[:at])
        for letter in "a7-\u0663":
            if letter != text[at]:
                with pytest.raises(ValueError, match=r"^Its? "):
                    link.read(text[:at] + letter + text[at + 1 :])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (link.write(SPRINT_123, START, pushes(START, 2)[0] + b"\x12"), "push 3 is illegal: the mover has no"),
        (link.write(SPRINT_123, START, bytes(401)), "too long"),
        (link.write(SPRINT_123, deal(123), b""), "changed"),
        ("game-sprint-0-two-1234", "changed"),
    ],
)
def test_a_refusal_gives_the_reason(text, reason):
    with pytest.raises(ValueError, match=reason):
        link.read(text)


def test_one_game_goes_beyond_another_only_by_the_same_pushes():
    moves, later = pushes(START, 12)[0], pushes(START, 5)[1].snapshot()
    for whole in (START, moves), (later, moves[5:]):
        for part in (START, moves[:9]), (later, moves[5:9]):
            assert link.pushes_beyond(whole, part) == 3
            assert link.pushes_beyond(part, whole) is None
        assert link.pushes_beyond(whole, (START, moves)) == 0
        assert link.pushes_beyond(whole, (START, pushes(START, 9, 1)[0])) is None
