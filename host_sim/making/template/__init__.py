"""What the launcher knows of this game. It reads this at every start, so the game itself is in main.py."""

TITLE = "Untitled"
ABOUT = "Get cheese, dodge cats"
