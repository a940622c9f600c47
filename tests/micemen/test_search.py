import pytest

from host_sim.micemen.match import best_move
from host_sim.micemen.notation import format_move
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import EASY, HARD, LADDER, MEDIUM
from nibblebox.core.micemen.rules import ALL_HOME, BLUE, Game
from nibblebox.core.micemen.search import Search
from tests.micemen.boards import after, counted, game_at, open_moves, played, random_play

every_level = pytest.mark.parametrize("level", LADDER[:-1])  # The last is Hard with more time.
looking_ahead = pytest.mark.parametrize("level", [MEDIUM, HARD])


def choices(game, level, seeds=6):
    return {format_move(best_move(Search(), game, level, seed)) for seed in range(seeds)}


def wins_within(game, side, pushes):
    """Plain minimax."""
    if game.winner is not None or not pushes:
        return game.winner == side
    outcomes = (wins_within(after(game, move), side, pushes - 1) for move in open_moves(game))
    return any(outcomes) if game.side == side else all(outcomes)


@pytest.fixture(scope="module")
def endings():
    """The last few turns of some games."""
    return [game for seed in range(30) for game, _ in list(random_play(seed))[-5:]]


@every_level
def test_it_takes_a_win_in_one(endings, level):
    won = [game for game in endings if wins_within(game, game.side, 1)]
    assert len(won) >= 10
    for seed, game in enumerate(won):
        assert after(game, best_move(Search(), game, level, seed)).winner == game.side


def test_hard_finds_a_forced_win_in_three(endings):
    won = [
        game for game in endings if wins_within(game, game.side, 3) and not wins_within(game, game.side, 1)
    ]
    assert len(won) >= 5
    for seed, game in enumerate(won):
        assert wins_within(after(game, best_move(Search(), game, HARD, seed)), game.side, 2)


@every_level
def test_it_does_not_send_the_opponents_last_mouse_home(level):
    assert "0d" not in choices(game_at(".  br  b"), level)


@every_level
def test_it_keeps_to_the_locks(level):
    # In each, the locked column has the only step forward.
    assert choices(game_at("bb#r  ##  ##.  #r", "r", "1d"), level) <= {"0u", "0d"}
    assert choices(game_at("bb#r  ##  ##.", moves="1u 3u 1d 3u 1u 3u 1d 3u 1d 3u 1u 3u"), level) <= {
        "0u",
        "0d",
    }


def test_hard_locks_the_column_that_the_opponent_needs():
    # Red is a push from a long run out of column 9, whichever way blue turns it first.
    picture = ".........#  #########r######r  .........#  #  .........#  #b#######b  ##."
    assert choices(game_at(picture), HARD) <= {"9u", "9d"}


@every_level
def test_it_steps_forward_when_the_count_would_run_out_against_it(level):
    game = counted(game_at("b##b#rr  ####."), still=39)
    assert choices(game, level) == {"3d"}


def test_hard_counts_the_last_mice_to_the_end():
    # A gap lies one push up, and a long run three pushes down. Blue is a column behind.
    picture = "######..  #####b######r  #  #  ######............"
    assert choices(counted(game_at(picture), duel=13), HARD) == {"5u"}
    assert choices(game_at(picture), HARD) == {"5d"}


@every_level
def test_it_does_not_dawdle_when_it_is_ahead(level):
    # Red is walled in and far behind, so waiting would win as well. Each gap takes two pushes to reach.
    game = game_at(
        "############r  #############b  ############r  ##############.#.#.  #  ###############.#.#"
    )
    search = Search()
    while game.winner is None:
        move = best_move(search, game, level, game.no_progress_left())
        game.play(move if game.side == BLUE else open_moves(game)[-1])
    assert (game.winner, game.reason) == (BLUE, ALL_HOME)


@every_level
def test_it_does_not_put_off_a_step_that_could_wait(level):
    # Blue leads, the middle is jammed, and only column 5 has a step. Red can do nothing about it.
    picture = """
        ##..#.##.#rr#######
        ###.#....brr#...###
        .#..#..######...#..
        ..##....##r#.#.....
        #.##.b##bbrr###.#.#
        .#...#..b###.......
        ..##.#####rr.##....
        #.#.#...bbr#..##..#
        ...#.#.#b##...##.#.
        ..####.###r..#.##..
        #...###.bbr.#.#...#
        .#.#...#bb###....#.
        ..#...#.###..#####.
    """
    assert choices(counted(game_at(picture), still=20), level) <= {"5u", "5d"}


@every_level
def test_games_vary_with_the_seed(level):
    for number in 1, 2, 3:
        game, seed = Game(deal(number)), 0
        while (move := best_move(Search(), game, level, seed)) == best_move(Search(), game, level, seed + 1):
            game.play(move)
            seed += 2
            assert game.winner is None, "two runs of seeds played the very same game"


def test_easy_never_makes_a_push_that_only_helps_the_opponent_if_it_can_wait():
    for seed, (game, _) in enumerate(random_play(1)):
        steps = {
            move: [game.to_go(side) - after(game, move).to_go(side) for side in (game.side, 1 - game.side)]
            for move in open_moves(game)
        }
        own, theirs = steps[best_move(Search(), game, EASY, seed)]
        assert own or theirs <= 1 or [0, 0] not in steps.values()


@looking_ahead
def test_the_move_depends_on_the_board_and_seed_alone(level):
    search = Search()
    for number in range(1, 5):
        game = Game(deal(number))
        for _ in range(9):
            game.play(open_moves(game)[0])
        before = game.snapshot()
        expected = best_move(Search(), Game(before), level, 5)
        for positions in 1, 20, 10**6:
            search.begin(Game(deal(9)), HARD, 1)
            search.think(30)
            search.begin(game, level, 5)
            while not search.think(positions):
                pass
            assert search.think(positions)
            assert (search.move, game.snapshot()) == (expected, before)


def test_hard_stops_at_its_budget():
    search = Search()
    search.begin(Game(deal(1)), HARD, 1)
    assert [search.think(1000) for _ in range(4)] == [False, False, False, True]


def test_there_is_no_move_once_the_game_is_over():
    with pytest.raises(ValueError, match="over"):
        Search().begin(played(counted(game_at("br"), still=39), "0u"), EASY, 1)
