"""A tiny added game that keeps all that ours don't: wide moves, notes and a block."""

TITLE, KEY = "Tally", "l"
SETTINGS = (("step", "Step", (70_000, 1_000_000)),)
