import random
from itertools import combinations, permutations
from pathlib import Path

import pytest

from host_sim.codebreaker import strategy, timing
from host_sim.codebreaker.notation import parse_code, parse_row, parse_size
from host_sim.codebreaker.survey import game_lengths, solved
from nibblebox.core.codebreaker import book
from nibblebox.core.codebreaker.rules import CLASSIC
from nibblebox.core.codebreaker.solver import Solver
from tests.codebreaker.plain import SIZES, all_codes, all_guesses, fitting, row, solve

ALL_CODES = all_codes()


def total(lengths):
    return sum(length * games for length, games in lengths.items())


def positions(count, seed, size="4x6"):
    """True rows for random codes and guesses."""
    dice = random.Random(seed)
    for place in range(count):
        code, rows = dice.choice(all_codes(size)), [2, 11, 1, 3, 2, 4, 3][place % 7]
        yield [row(code, guess) for guess in dice.choices(all_guesses(size), k=rows)]


# The second is the stored opening in disguise.
@pytest.mark.parametrize("opening", [None, "WMGM"])
def test_classic_hints_are_the_best_possible_within_five(opening):
    lengths = game_lengths(CLASSIC, opening and parse_code(opening))
    assert (lengths.total(), total(lengths), max(lengths)) == (1296, 5626, 5)


@pytest.mark.parametrize(
    ("opening", "guesses", "most"),
    [("MBWR", 5676, 5), ("GYYG", 5702, 5), ("WWBW", 5808, 5), ("GGGG", 6318, 6)],
)
def test_hints_after_each_other_kind_of_opening(opening, guesses, most):
    lengths = game_lengths(CLASSIC, parse_code(opening))
    assert (total(lengths), max(lengths)) == (guesses, most)


@pytest.mark.long
def test_no_opening_leaves_the_hints_more_than_six_rows():
    for opening, initials in enumerate(ALL_CODES):
        assert max(game_lengths(CLASSIC, opening)) == (6 if len(set(initials)) == 1 else 5), initials


def test_every_opening_is_in_the_book():
    for opening in range(CLASSIC.codes):
        assert book.look_up([(opening, CLASSIC.result_of(1, 0))]) is not None


@pytest.mark.parametrize(("size", "codes", "guesses"), [("3x4", 64, 206), ("4x6u", 360, 1443)])
def test_hints_at_other_sizes_take_what_the_manual_says(size, codes, guesses):
    lengths = game_lengths(parse_size(size))
    assert (lengths.total(), total(lengths)) == (codes, guesses)


def test_hints_at_the_largest_size():
    lengths = game_lengths(parse_size("5x8"), codes=random.Random(1).sample(range(8**5), 100))
    assert total(lengths) / 100 <= 5.65
    assert max(lengths) <= 8


@pytest.mark.parametrize("position", timing.POSITIONS.values())
def test_the_work_of_a_hint_is_bounded(position):
    size, *rows = position.split()
    assert solve(rows, size).work <= 90_000


@pytest.mark.parametrize(
    "opening",
    ["RRYB", *(pytest.param(other, marks=pytest.mark.long) for other in list(strategy.MOST_GUESSES)[1:])],
)
def test_the_stored_strategy_is_what_the_script_computes_and_is_small(opening):
    stored = Path(book.PATH % opening).read_text()
    assert stored == strategy.compute(opening)
    assert len(stored) <= 3000


def test_a_strategy_file_with_windows_line_ends_is_read(tmp_path, monkeypatch):
    (tmp_path / "RRYB").write_text(Path(book.PATH % "RRYB").read_text(), newline="\r\n")
    monkeypatch.setattr(book, "PATH", str(tmp_path / "%s"))
    assert book.look_up([parse_row("RRYB:00")]) == parse_code("GGWM")


@pytest.mark.parametrize("history", ["", "RRRR", "RRRY", "RRYY", "RRYB", "RYBG", "RRRY BBGR", "RRYY RBYY"])
def test_every_guess_that_the_script_skips_mirrors_one_that_it_tries(history):
    guesses = [parse_code(text) for text in history.split()]
    played = [CLASSIC.pegs_of(guess) for guess in guesses]
    used = len(set(history) - {" "})
    tried = [CLASSIC.pegs_of(guess) for guess in strategy.distinct_guesses(guesses).tolist()]
    orders = [
        order
        for order in permutations(range(4))
        if all([guess[place] for place in order] == guess for guess in played)
    ]
    renamings = [(*range(used), *fresh) for fresh in permutations(range(used, 6))]
    mirrored = {
        CLASSIC.code_of([names[guess[place]] for place in order])
        for guess in tried
        for order in orders
        for names in renamings
    }
    assert len(tried) < len(mirrored) == 1296


@pytest.mark.parametrize("size", SIZES)
def test_the_count_is_right_and_the_hint_gets_somewhere(size):
    for rows in [], *positions(7, 1, size):
        solver, possible = solve(rows, size), fitting(rows, size)
        assert (solver.count, solver.clash) == (len(possible), [])
        hint = all_guesses(size)[solver.guess]
        assert possible == {hint} or len({row(code, hint) for code in possible}) > 1


def test_the_count_is_right_where_many_rows_leave_many_codes():
    size, *rows = timing.POSITIONS["Eleven rows that tell little"].split()
    assert solve(rows, size).count == len(fitting(rows, size)) > 1000


def test_on_the_last_row_the_hint_can_win():
    assert ALL_CODES[solve(["RRYB:30"]).guess] not in fitting(["RRYB:30"])
    for size in "4x6", "5x6u":
        for rows in positions(10, 2, size):
            assert all_guesses(size)[solve(rows, size, last_row=True).guess] in fitting(rows, size)


def test_after_a_win_the_hint_is_the_code():
    solver = solve(["RRYB:00", "GGWM:40"])
    assert (ALL_CODES[solver.guess], solver.count) == ("GGWM", 1)


def test_the_count_comes_first_and_the_work_in_slices():
    solver = Solver(CLASSIC, [parse_row("RYBG:02")] * 2)  # The second takes it out of the book.
    slices = 0
    while solver.count is None:
        assert not solver.think()
        slices += 1
    assert (solver.count, solver.guess) == (312, None)
    while not solver.think():
        slices += 1
    assert 50 < slices < 120
    assert solver.think()


def test_the_solver_is_not_upset_by_a_game_that_moves_on():
    rows = [parse_row("RYBG:02")]
    expected = solved(CLASSIC, rows).guess
    solver = Solver(CLASSIC, rows)
    rows.clear()
    while not solver.think():
        pass
    assert solver.guess == expected


@pytest.mark.parametrize(
    ("rows", "clash"),
    [
        ("RRYB:00 GGGG:01", [1]),
        ("RRYB:00 GGWM:11 RWWW:40", [0, 2]),
        ("RRYY:00 BBGG:00 RYBG:00 WWMM:00", [2, 3]),
        ("RRYY:00 BBGG:00 WWMM:00", [0, 1, 2]),
        ("RRRR:00 YYYY:00 BBBB:00 GGGG:00 WWWW:00 MMMM:30", [0, 1, 2, 3, 4, 5]),
    ],
)
def test_a_clash_names_the_rows_at_fault(rows, clash):
    solver = solve(rows.split())
    assert (solver.count, solver.guess) == (0, None)
    assert solver.clash == clash


def test_a_clash_is_the_fewest_rows_that_no_code_fits():
    dice = random.Random(3)
    sizes = set()
    for rows in positions(60, seed=4):
        at = dice.randrange(len(rows))
        rows[at] = row(dice.choice(ALL_CODES), rows[at][:4])
        fits = [fitting([text]) for text in rows]
        clash = solve(rows).clash
        assert bool(clash) != bool(set.intersection(*fits))
        if clash:
            assert not set.intersection(*(fits[at] for at in clash))
            assert all(set.intersection(*fewer) for fewer in combinations(fits, len(clash) - 1))
            sizes.add(len(clash))
    assert sizes >= {2, 3}
