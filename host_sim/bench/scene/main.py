"""Ghosts that bounce over a map, under a line of text."""

from nibblebox import kit

from .world import MAP, PICTURES, World

world = World(kit.WIDTH, kit.HEIGHT)


class Game(kit.RealTime):
    def tick(self) -> None:
        world.tick()

    def draw(self) -> None:
        world.frames += 1
        kit.tiles(MAP, PICTURES, -world.view[0], -world.view[1])
        for ghost in world.ghosts:
            kit.sprite("ghost", ghost[0], ghost[1])
        kit.text(f"Score {world.score}", 4, 4)
