"""Evenings of play as calls on the store, with a plain model of what each should leave behind.

A step is a shelf's name (None for the whole store), a method and its arguments.
"""

import random

from host_sim.virtual.flash import Flash
from nibblebox.shell.storage.contents import MOVE, NOTES, REBASE, TRUNCATE, Kept, word
from nibblebox.shell.storage.saves import ASIDE, CONSOLE, Saves

CODEBREAKER, MICE_MEN, SNAKE = "codebreaker", "micemen", "schlängeln"
NUMBERING = [(1, CODEBREAKER, (6, 7, 8)), (2, MICE_MEN, (5,))]
TIDY = None, "tidy"


drive = Flash().drive


def start(flash, numbering=NUMBERING):
    global drive
    drive = flash.drive
    return Saves(flash, lambda: numbering)


def reboot(flash):
    """What another board would make of this one's nvm alone."""
    global drive
    ours, saves = drive, start(Flash(flash.image))
    drive = ours
    return saves


def used(image):
    return len(image.rstrip(b"\xff"))


def game(options=b"", start=b"", moves=b"", counted=False, notes=b""):
    return options, start, moves, counted, notes


def contents(saves):
    """All that a store holds, as its public methods give it, in the shape of Model.contents."""
    held = {("screen", CONSOLE): saves.on_screen}
    for name in CONSOLE, *(name + suffix for name in saves.names() for suffix in ("", ASIDE)):
        shelf = saves.shelf(name)
        held |= {("setting", name, index): shelf.setting(index) for index in range(16)}
        held |= {("count", name, counter): n for counter, n in shelf.counts().items()}
        held["block", name] = shelf.block()
        for slot in range(4):
            if kept := shelf.kept(slot):
                held["game", name, slot] = (
                    kept.options,
                    kept.start,
                    bytes(kept.moves),
                    kept.counted,
                    kept.notes,
                )
    return {key: value for key, value in held.items() if value}


_TO_THE_GAME = {
    "append": lambda move: (MOVE, move),
    "truncate": lambda length: (TRUNCATE, word(length)),
    "rebase": lambda start, dropped: (REBASE, word(dropped) + start),
    "annotate": lambda notes: (NOTES, notes),
}


def perform(saves, step):
    name, method, *arguments = step
    target = saves if name is None else saves.shelf(name)
    if method == "copy":
        return target.keep(arguments[1], target.kept(arguments[0]))
    if method in _TO_THE_GAME:
        return target.change(*_TO_THE_GAME[method](*arguments))
    if method == "keep" and arguments[1]:
        arguments[1] = Kept(*arguments[1])
    return getattr(target, method)(*arguments)


def played(steps, image=None):
    flash = Flash(image)
    saves = start(flash)
    for step in steps:
        perform(saves, step)
    return flash, saves


class Model:
    def __init__(self, held=()):
        self.contents = dict(held)
        self.origins = {key: object() for key in self.contents}  # the same for copies of one game

    def perform(self, step):
        held = self.contents
        match step:
            case None, "set_on_screen", name:
                held["screen", CONSOLE] = name
            case None, "clear_counts":
                held = {key: value for key, value in held.items() if key[0] != "count"}
            case None, "delete", name:
                held = {key: value for key, value in held.items() if key[1] != name}
            case name, "set", index, value:
                held["setting", name, index] = value
            case name, "set_block", data:
                held["block", name] = data
            case name, "keep", slot, kept:
                held["game", name, slot], self.origins["game", name, slot] = kept, object()
            case name, "copy", source, slot:
                held["game", name, slot] = held.get(("game", name, source))
                self.origins["game", name, slot] = self.origins.get(("game", name, source))
            case name, "count", counter:
                held["count", name, counter] = min(held.get(("count", name, counter), 0) + 1, 65535)
                playing = ("game", name, 0) in held and self.origins["game", name, 0]
                for key in held:
                    if self.origins.get(key) is playing:
                        held[key] = (*held[key][:3], True, held[key][4])
            case name, *change if ("game", name, 0) in held:
                held["game", name, 0] = _changed(held["game", name, 0], change)
        self.contents = {key: value for key, value in held.items() if value}


def _changed(kept, change):
    options, start, moves, counted, notes = kept
    match change:
        case "append", move:
            moves += move
        case "truncate", length:
            moves = moves[:length]
        case "rebase", start, dropped:
            moves = moves[dropped:]
        case "annotate", notes:
            pass
    return options, start, moves, counted, notes


def position(dice, moves=0):
    return game(dice.randbytes(8), dice.randbytes(70), dice.randbytes(moves))


def mice_men(dice, pushes):
    yield TIDY
    yield None, "set_on_screen", MICE_MEN
    yield MICE_MEN, "keep", 0, position(dice)
    for push in range(1, pushes + 1):
        yield MICE_MEN, "append", dice.randbytes(1)
        if push >= 240 and push % 40 == 0:
            yield MICE_MEN, "rebase", dice.randbytes(67), 40
    yield MICE_MEN, "count", dice.randrange(32)


def codebreaker(dice, move_size=2):
    yield None, "set_on_screen", CODEBREAKER
    yield CODEBREAKER, "keep", 0, game(b"\1", dice.randbytes(2))
    for _ in range(dice.randrange(3, 10)):
        yield CODEBREAKER, "append", dice.randbytes(move_size)
    yield CODEBREAKER, "count", dice.randrange(32)


def evening(seed, lengths=(60, 300, 40), version=2):
    """Whole games of both kinds, with every other kind of change that the format has in among the moves."""
    dice, block = random.Random(seed), bytearray(40)
    for pushes in lengths:
        yield from codebreaker(dice, 2 if version == 1 else dice.randint(2, 4))
        for step in mice_men(dice, pushes):
            yield step
            if dice.random() < 0.06:
                yield dice.choice(
                    [
                        (CONSOLE, "set", dice.randrange(4), dice.choice([0, 1, 255])),
                        (CODEBREAKER, "set", dice.randrange(3), dice.choice([0, 1, 255])),
                        (MICE_MEN, "keep", dice.randint(1, 3), position(dice, dice.randrange(60))),
                        (MICE_MEN, "keep", dice.randint(1, 3), None),
                        (MICE_MEN, "truncate", dice.randrange(pushes)),
                        (CODEBREAKER, "append", b"\xff\xff"),
                    ]
                )
            if version == 2 and dice.random() < 0.07:
                block[dice.randrange(len(block))] = dice.randrange(256)
                yield dice.choice(
                    [
                        (SNAKE, "set_block", bytes(block)),
                        (SNAKE, "set_block", bytes(block)),
                        (SNAKE, "set_block", bytes(block)),
                        (SNAKE, "count", dice.randrange(256)),
                        (SNAKE, "set", 15, dice.randrange(2)),
                        (None, "delete", SNAKE),
                        (None, "set_on_screen", ""),
                        (MICE_MEN, "copy", 0, dice.randint(1, 3)),
                        (CODEBREAKER, "annotate", dice.randbytes(dice.randrange(17))),
                    ]
                )


def check_that_play_goes_on(saves, flash):
    model = Model(contents(saves))
    for step in (MICE_MEN, "append", b"\5"), (CONSOLE, "set", 9, 9), ("pong", "count", 4), TIDY:
        perform(saves, step)
        model.perform(step)
    after = Flash(flash.image)
    restarted = start(after)
    assert (contents(restarted), restarted.trouble, after.steps) == (model.contents, None, 0)
