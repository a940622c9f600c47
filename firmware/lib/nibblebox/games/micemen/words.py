"""What the board's screens call things. labels.py has what only the menus say."""

# Who plays Red, by level.
NAMES = ("Dozy", "Prue", "Rook", "Red", "Pip", "Gobble", "Latch", "Nana", "Brie")
SIDES = ("Blue", "Red")
WAYS = ("up ^", "down ~")


def counted(count: int) -> str:
    return f"{count} push" + "es" * (count != 1)
