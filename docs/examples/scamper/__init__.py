"""A scrolling platformer: PNG art, three levels from a file, music, beetles, bats and checkpoints."""

TITLE = "Scamper"
ABOUT = "Run home for supper"
