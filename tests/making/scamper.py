"""Ways through the example platformer, for its tests and its film."""

import re

from tests.making.games import DOCS

SCAMPER = DOCS / "examples" / "scamper"

# For each level: what to hold of Right, Left and A, and for how many times four ticks.
ROUTES = (
    "R9 RA2 R3 RA3 R3 RA1 R4 RA3 R8 RA1 R6 RA2 R3 RA3 R4 RA2 R2 RA1 R16 RA2 R5 RA2 R8 .1 R5 RA2 R6 RA1 "
    "R13 RA2 R2 RA2 R7 RA2 R5 RA2 R3",
    "R4 RA2 R3 RA3 R3 RA1 R7 RA2 R2 RA3 R3 RA1 R8 RA2 R13 RA1 R12 .2 R6 RA7 R3 RA3 R4 RA2 R7 RA7 R4 RA2 "
    "R3 .1 RA2 R3 RA8 R3 RA3 R5 RA2 R11",
    "R8 RA2 R3 RA1 R6 RA2 R5 RA1 R3 RA3 R3 RA1 R6 RA2 R1 .1 LA1 L1 R1 RA1 R1 .1 A1 LA1 L2 RA3 R2 RA7 R5 "
    "RA2 R3 RA3 R4 RA2 R6 RA8 A1 RA3 R4 RA10 R3 RA2 R8 RA7 A1 RA6 R3 RA2 R2 .1",
)
_BUTTONS = {"R": "RIGHT", "L": "LEFT", "A": "A"}


def game_of(player):
    return player.module("nibblebox.ui.screen").top().game


def run(player, level, most_ticks=10_000):
    """From a level's card, by the buttons. They change between one tick and the next."""
    game, ticks, held = game_of(player), 0, set()
    player.run("wait:300 down:A")
    while player.module("nibblebox.kit.canvas").cards:
        player.wait(1)
    player.up("A")
    for letters, count in re.findall(r"([RLA.]+)(\d+)", ROUTES[level]):
        wanted = {_BUTTONS[letter] for letter in letters.strip(".")}
        for button in held ^ wanted:
            (player.down if button in wanted else player.up)(button)
        held, ticks = wanted, min(ticks + 4 * int(count), most_ticks)
        while game.ticks < ticks and not (game.out or game.dazed):
            player.wait(2)
        if ticks == most_ticks:
            break
    for button in held:
        player.up(button)
