"""Prints what the core does with fixed seeds. It runs on CPython and MicroPython alike."""

from nibblebox.core import alike
from nibblebox.core.codebreaker import rules as codebreaker
from nibblebox.core.codebreaker.riddles import compose
from nibblebox.core.codebreaker.solver import Solver
from nibblebox.core.dice import Dice
from nibblebox.core.micemen import link, puzzles
from nibblebox.core.micemen.deal import LAST_DEAL, deal
from nibblebox.core.micemen.options import EASY, HARD, MEDIUM, TWO_PLAYERS, Options
from nibblebox.core.micemen.review import Review
from nibblebox.core.micemen.rules import Game
from nibblebox.core.micemen.search import Search
from nibblebox.core.micemen.snapshot import pack

LAST_SEED = 0x3FFFFFFF


def rolls():
    for seed in 0, 1, 0x3FFF, 0x4000, LAST_SEED:
        dice = Dice(seed)
        print("dice", seed, [dice.below(1_000_000) for _ in range(50)])


def deals():
    for number in range(LAST_DEAL, 0, -4999):
        print("deal", number, deal(number).hex(), deal(number, 1 + number % 2).hex())


def walled_in():
    """One mouse each, behind walls that reach the ceiling, so that a count-down ends the game."""
    cheese, blue, red = [0] * 19, [0] * 19, [0] * 19
    cheese[3] = cheese[16] = 0x1FFF
    blue[2] = red[17] = 0x1000
    return pack(cheese, (blue, red), 0)


def mice_men(start, level_for_turn):
    game = Game(start)
    search = Search()
    turn, moves = 0, bytearray()
    while game.winner is None:
        level = level_for_turn(turn)
        search.begin(game, level, LAST_SEED - turn)
        while not search.think(50):
            pass
        trace = []
        snapshot = game.snapshot()
        game = Game(snapshot)
        game.play(search.move, trace)
        print(
            "push", level, snapshot.hex(), search.move, trace, game.no_progress_left(), game.last_mice_left()
        )
        turn += 1
        moves.append(search.move)
    text = link.write(Options(TWO_PLAYERS, LAST_DEAL, 0), start, moves)
    print("link", text, link.pushes_beyond(link.read(text)[1:3], (start, moves[:5])))
    print("winner", game.winner, game.reason, game.home(0), game.home(1), game.to_go(0), game.to_go(1))


def puzzle(number):
    """Plays it out, and then reviews the play."""
    start, pushes = puzzles.load(number)
    game, prover, moves = Game(start), puzzles.Prover(), []
    while game.winner is None:
        prover.begin(game, pushes - (len(moves) + 1) // 2)
        while not prover.think(50):
            pass
        game.play(prover.move)
        moves.append(prover.move)
    del prover
    review = Review(start, moves, (0, 1))
    while not review.think(50):
        pass
    print("puzzle", number, moves, review.mistakes, review.lead(len(moves)))


def hint(size, rows, last_row=False):
    solver = Solver(size, rows, last_row)
    while not solver.think():
        pass
    print("hint" if solver.count else "clash", rows, solver.count, solver.guess, solver.clash, solver.work)
    return solver.guess


def break_code(size, secret, opening):
    game = codebreaker.Game(codebreaker.start(8, secret), codebreaker.options(size))
    while not game.over:
        row = len(game.guesses)
        guess = opening[row] if row < len(opening) else hint(size, game.scored(), row == 7)
        game.play(guess << 5 | size.score(secret, guess))
    print("code", secret, game.won)


def codebreaker_games():
    dice, classic, largest = Dice(3), codebreaker.CLASSIC, codebreaker.Size(5, 8)
    for rows in 0, 0, 1, 1, 2, 3, 7:
        break_code(classic, dice.below(1296), [dice.below(1296) for _ in range(rows)])
    for size in largest, codebreaker.Size(3, 4), codebreaker.Size(5, 6, False):
        break_code(size, size.numbered(codebreaker.LAST_NUMBER), [])
    hint(largest, [(guess, largest.win) for guess in range(32762, 32768)])
    for rows in 3, 6, 12:
        guesses = [dice.below(1296) for _ in range(rows)]
        results = [classic.score(1295, guess) for guess in guesses[1:]] + [4]
        hint(classic, [(guess, results[row]) for row, guess in enumerate(guesses)])
    for level in 1, 2, 3:
        steps = compose(level, codebreaker.LAST_NUMBER)
        try:
            while True:
                next(steps)
        except StopIteration as done:
            print("riddle", level, done.value.secret, done.value.scored())


def orders():
    names = alike.stable(alike.in_order({"pear", "fig", "plum", "kiwi", "yam"}), key=len)
    print("order", list(alike.from_keys(names)))


rolls()
orders()
deals()
mice_men(walled_in(), lambda turn: HARD)
mice_men(deal(1), lambda turn: EASY)
mice_men(deal(LAST_DEAL), lambda turn: HARD if turn % 23 == 0 else MEDIUM if turn % 3 == 0 else EASY)
puzzle(50)
codebreaker_games()
