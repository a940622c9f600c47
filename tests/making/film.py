"""Makes the README's film of the platformer: `make pictures`."""

from host_sim.window.recorder import Recorder
from tests.making.games import DOCS, playing
from tests.making.scamper import SCAMPER, game_of, run

TICKS = 290, 150, 110  # of each level

with playing(SCAMPER) as player:
    film = Recorder(player.press(), scale=1)
    player.run("wait:1500 A wait:500")
    for level, ticks in enumerate(TICKS):
        if level:
            game_of(player).out = True  # a cut to the next
            player.wait(700)
        run(player, level, ticks)
    film.save(DOCS / "images" / "scamper.gif")
