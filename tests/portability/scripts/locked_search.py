"""Plays Mice Men under MicroPython, where any allocation during think() raises MemoryError."""

import micropython

from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import CHAMPION, LADDER, SPRINT
from nibblebox.core.micemen.rules import Game
from nibblebox.core.micemen.search import Search


def choose(search):
    micropython.heap_lock()
    try:
        while not search.think(20):
            pass
    finally:
        micropython.heap_unlock()
    return search.move


def main(search):
    for level in LADDER:
        game = Game(deal(7 + level, SPRINT if level == CHAMPION else level % 3))
        while game.winner is None:
            search.begin(game, level, 1)
            game.play(choose(search))
        print("finished", level)


if __name__ == "__main__":
    main(Search())
