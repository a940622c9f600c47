"""Makes the README's GIF: `make pictures`."""

from pathlib import Path

from host_sim.window.recorder import Recorder
from nibblebox.core.micemen import puzzles
from nibblebox.core.micemen.moves import DOWN, column_of, way_of
from nibblebox.core.micemen.options import HARD
from nibblebox.core.micemen.rules import Game
from nibblebox.core.micemen.search import Search
from tests.firmware.mice_men import MiceMenPlayer as Player

TARGET = Path(__file__).parents[2] / "docs" / "images" / "play.gif"
PUZZLE, FIRST_OF_TWO_PUSHES = 16, 13


def show(player, keys, ms=250):
    for key in keys.split():
        player.tap(key)
        player.idle(ms)


def push(player, move):
    """Walk to it as a person would."""
    while player.cursor != column_of(move):
        show(player, "RIGHT" if player.cursor < column_of(move) else "LEFT", 60)
    show(player, "DOWN" if way_of(move) == DOWN else "UP", 600)


def chosen(thinker):
    thinker.think(10**9)
    return thinker.move


def a_lesson(player):
    show(player, "A", 1800)
    show(player, "UP", 1000)
    show(player, "B", 500)


def a_puzzle(player):
    show(player, "DOWN A", 400)  # from Ladder
    show(player, "DOWN " + "RIGHT " * (PUZZLE - FIRST_OF_TWO_PUSHES), 150)
    show(player, "A", 1200)
    (start, pushes), prover = puzzles.load(PUZZLE), puzzles.Prover()
    game = Game(start)
    while game.winner is None:
        prover.begin(game, pushes)
        if game.side == 0:
            push(player, chosen(prover))
            pushes -= 1
        else:
            chosen(prover)
        game.play(prover.move)
    show(player, "B B", 500)


def a_sprint(player):
    show(player, "LEFT", 400)
    show(player, "A RIGHT RIGHT LEFT LEFT A", 800)  # the ladder
    for _ in range(6):
        search = Search()
        search.begin(player.game, HARD, 1)
        push(player, chosen(search))
    show(player, "Y UP A", 300)


def a_code(player):
    show(player, "UP" if player.is_on("Mice Men") else "", 300)
    show(player, "A A", 500)
    show(player, "UP A UP A UP UP A UP UP UP A A", 120)
    while not player.sees("Solved in"):
        show(player, "X A", 600)
    player.wait(800)
    player.tap("B")
    player.wait(5200)


with Player("diy", seed=4) as player:
    film = Recorder(player.press(), scale=2, with_case=True)
    player.wait(1000)
    show(player, "DOWN A", 700)
    for scene in a_lesson, a_puzzle, a_sprint, a_code:
        scene(player)
    film.save(TARGET)
