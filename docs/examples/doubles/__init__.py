"""A turn-based game, drawn with boxes and text alone."""

TITLE = "Doubles"
ABOUT = "Slide, join, double"
SETTINGS = (("goal", "Goal", (512, 1024, 2048, 128)),)
