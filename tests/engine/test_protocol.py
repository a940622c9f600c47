import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.engine import LONGEST_ERROR, answer
from host_sim.micemen.notation import format_position
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.rules import Game

DEAL = answer("deal 1")


def floor(*rows):
    """A position that is empty but for its lowest rows."""
    return "/".join(["." * 19] * (13 - len(rows)) + list(rows))


# Pushing column 17 up lifts blue's last mouse over the cheese in its way.
WIN_IN_ONE = floor(".................b#", "#r...............##")
# Walls from floor to ceiling: nobody will ever move.
WALLED = "/".join(["...#...........#..."] * 12 + ["..b#...........#r.."])


@pytest.mark.parametrize("number", [1, 777, 99999])
def test_deal(number):
    assert answer(f"deal {number}") == format_position(Game(deal(number)))


def test_state_lists_the_columns_that_hold_the_movers_mice():
    for side in "br":
        columns = [str(at) for at in range(19) if any(cells[at] == side for cells in DEAL.split("/"))]
        assert answer(f"state {DEAL} {side}") == f"{DEAL} {side} {','.join(columns)}"


def test_state_plays_the_moves_and_knows_the_locks():
    shared = floor("#r#................", "#b#..b#........#r..")
    assert answer(f"state {shared} r").endswith(" r 1,16")
    assert answer(f"state {shared} b 5u 16u").endswith(" b 1,5")
    assert answer(f"state {shared} b" + " 5u 16u" * 6).endswith(" b 1")
    assert answer(f"state {shared} b" + " 5u 16u" * 6 + " 5d") == "error: move 13, 5d: that column is locked"


def test_state_gives_each_ending():
    won = floor(".................##", "#r................#")
    assert answer(f"state {WIN_IN_ONE} b 17u") == f"{won} over b"
    assert answer(f"state {WALLED} b" + " 2u 16u" * 8) == f"{WALLED} over draw"
    assert answer(f"state {WALLED} b" + " 2u 16u" * 7) == f"{WALLED} b 2"
    behind = WALLED.replace("...#.....", "..#......").replace("..b#", ".b#.")
    assert answer(f"state {behind} b" + " 1u 16u" * 8) == f"{behind} over r"


@pytest.mark.parametrize("level", ["easy", "medium", "hard", *"12345678"])
def test_best_takes_a_win_for_the_side_whose_turn_it_is(level):
    assert answer(f"best {level} {WIN_IN_ONE} r 1u") == "17u"


def test_a_whole_game_can_be_played_through_the_protocol():
    game = f"{DEAL} b"
    while (state := answer(f"state {game}").split())[1] != "over":
        move = answer(f"best easy {game}", seed=1)
        assert move[:-1] in state[2].split(",")
        game += f" {move}"
    assert state[2] in ("b", "r", "draw")
    assert answer(f"best easy {game}") == "error: the game is over"


def test_a_seed_fixes_the_choices_and_without_one_they_vary():
    requests = [f"best easy {answer(f'deal {number}')} r" for number in range(1, 41)]

    def choices(seed):
        return [answer(request, seed) for request in requests]

    assert choices(5) == choices(5) != choices(6)
    random.seed(1)
    assert choices(None) != choices(None)


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("score RRYB RYGB", "2 1"),
        ("score RRRR MMMM", "0 0"),
        ("score RYBG GBYR", "0 4"),
        ("hint", "RRYB 1296"),
        ("hint RRYB:00", "GGWM 81"),
        ("hint RRYB:40", "RRYB 1"),
        ("hint" + " RRYB:40" * 500, "RRYB 1"),
        ("  SCORE\trryb \xa0RyGb \r\n", "2 1"),
        ("\ufeffHint rryb:00", "GGWM 81"),
        ("deal 00001", DEAL),
        (f"STATE {WALLED.upper()} B 2U", f"{WALLED} r 16"),
        (f"BEST EASY {WIN_IN_ONE} B", "17u"),
    ],
    ids=lambda text: text[:30],
)
def test_replies(line, reply):
    assert answer(line) == reply


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "not an empty line"),
        ("quit", "one of deal, puzzle, state, best, score, hint, not 'quit'"),
        ("deal", "deal takes NUMBER"),
        ("deal 1 2", "a board is one of"),
        *(
            (f"deal {number}", "from 1 to 99999")
            for number in ("0", "100000", "-1", "1.5", "1_0", "\u0663", "\xb2")
        ),
        ("deal " + "9" * 5000, "from 1 to 99999"),
        (f"state {DEAL}", "state takes POSITION SIDE"),
        (f"state {DEAL} x", "a side is b or r"),
        (f"state {DEAL[20:]} b", "13 rows, not 12"),
        (f"state {DEAL[1:]} b", "18 cells"),
        (f"state x{DEAL[1:]} b", "not 'x'"),
        (f"state {floor('#r.................')} b", "blue has 0 mice"),
        (f"state {floor('#r.......b.........')} b", "not settled"),
        (f"state {DEAL} b 19u", "not '19u'"),
        (f"state {DEAL} b {'1' * 5000}u", "a move is a column"),
        (f"state {DEAL} b 18u", "move 1, 18u: the mover has no mouse"),
        (f"state {WIN_IN_ONE} b 17u 1u", "move 2, 1u: the game is over"),
        (f"best {DEAL} b", "best takes LEVEL"),
        (f"best 0 {DEAL} b", "a rung from 1 to 8, not '0'"),
        (f"best 9 {DEAL} b", "a rung from 1 to 8, not '9'"),
        (f"best brutal {DEAL} b", "not 'brutal'"),
        ("score RRYB", "score takes CODE GUESS"),
        ("score RRYB RRYX", "four of the letters R Y B G W M O T, not 'RRYX'"),
        ("score RRYBB RRYB", "not 'RRYBB'"),
        ("hint RRYB", "as in RRYB:11"),
        ("hint RRYB:111", "as in RRYB:11"),
        ("hint RRYB:31", "no guess earns 3 black and 1 white"),
        ("hint RRYB:05", "no guess earns 0 black and 5 white"),
        ("hint RRRR:01", "no code fits RRRR:01"),
        ("hint RRYB:00 GGWM:11 rwww:40", "no code fits RRYB:00 and RWWW:40"),
        ("hint" + " RRYB:00" * 99 + " RRYB:10", "no code fits those results"),
    ],
    ids=lambda text: text[:30],
)
def test_an_error_names_its_cause(line, cause):
    reply = answer(line)
    assert reply.startswith("error: ")
    assert cause in reply


WORDS = st.sampled_from([DEAL, WALLED, "easy", "b", "r", "2u", "16d", "7", "RRYB", "RRYB:11", "GGGG:20"])


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    st.sampled_from(["deal", "state", "best", "score", "hint", ""]), st.lists(WORDS | st.text(), max_size=5)
)
def test_any_line_gets_one_short_line_of_plain_text(name, words):
    reply = answer(" ".join([name, *words]), seed=1)
    assert reply and reply.isascii() and reply.isprintable()
    assert not reply.startswith("error") or len(reply) <= LONGEST_ERROR
