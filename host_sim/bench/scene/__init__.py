"""A game that plays itself, for the bench to time."""

TITLE = "Bench scene"
MAIN = "main"
