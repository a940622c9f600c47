"""A real-time game on a grid of tiles."""

TITLE = "Snake"
ABOUT = "Eat, grow, don't bite"
SETTINGS = (("walls", "Walls", (True, False)),)
