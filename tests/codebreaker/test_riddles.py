import pytest

from host_sim.codebreaker.notation import format_row
from host_sim.codebreaker.riddles import composed
from tests.codebreaker.plain import fitting


def rows_of(game):
    return [format_row(*scored, game.size) for scored in game.scored()]


@pytest.mark.parametrize(("level", "size", "count"), [(1, "3x4", 400), (2, "4x6", 400), (3, "4x8", 200)])
def test_a_thousand_riddles_have_one_answer_and_no_needless_row(level, size, count):
    seen = set()
    for number in [*range(1, count), 99_999]:
        game, _ = composed(level, number)
        rows = rows_of(game)
        assert game.size.name == size and 3 <= len(rows) <= 5 and not game.won
        assert fitting(rows, size) == {game.size.spell(game.secret)}
        for spare in range(len(rows)):
            assert len(fitting(rows[:spare] + rows[spare + 1 :], size)) > 1
        seen.add(tuple(rows))
    assert len(seen) >= count - 2


def test_a_number_always_gives_the_same_riddle():
    assert [" ".join(rows_of(composed(level, 17)[0])) for level in (1, 2, 3)] == [
        "YRG:10 BBB:00 BBR:10",
        "GMRR:21 RYYB:11 RMMG:03",
        "OMWO:20 MYBY:11 OTBB:02",
    ]
