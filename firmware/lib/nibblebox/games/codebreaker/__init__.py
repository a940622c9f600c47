"""Codebreaker's description. main.py is the way in to its screens, and core/codebreaker has the rules."""

TITLE = "Codebreaker"
ABOUT = "Crack the code"
KEY = "c"
MAIN = "main"
STATISTICS = "statistics"
LINKS = "links"
SETTINGS = (
    ("counting", "Count codes", (False, True)),
    ("rows", "Rows", (10, 12, 8)),
    ("setter", "Code set by", ("Console", "You")),
    ("pegs", "Pegs", (4, 5, 3)),
    ("colours", "Peg colours", (6, 7, 8, 4, 5)),
    ("repeats", "Repeats", (True, False)),
)
FORMAT_1 = 1, (6, 7, 8)
