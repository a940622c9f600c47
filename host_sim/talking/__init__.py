"""Finding a board, and talking to it: its drive, its serial console and its bootloader."""
