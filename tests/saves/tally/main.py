from nibblebox.ui import menu, screen

from . import TITLE

MOVE_BYTES = 3


class Game:
    def __init__(self):
        self.total = 0

    def play(self, move):
        self.total += move


def new_game(options, start):
    return Game()


def enter(session, resuming):
    def tick_off():
        block = bytearray(session.block() or bytes(256))
        block[session.played() * 50] += 1
        session.set_block(block)

    if not session.begun:
        session.begin(b"sixteen of these", b"zero")
    items = [
        ("a", "Add", lambda: session.play(session.settings["step"].value)),
        ("n", "Note", lambda: session.annotate(b"noted")),
        ("t", "Tick off", tick_off),
        ("c", "Count", lambda: session.count(200)),
        ("v", "Save", lambda: session.save(2)),
        menu.setting("s", session.settings["step"]),
    ]
    screen.show(menu.Menu("tally.menu", TITLE, items))
