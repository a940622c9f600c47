"""Reads lessons.txt, which explains its own layout."""

from __future__ import annotations

from nibblebox.core.micemen.board import COLUMNS, ROWS, TEAM
from nibblebox.core.micemen.moves import DOWN, UP, move_of
from nibblebox.core.micemen.rules import BLUE, DUEL_LIMIT, RED, STILL_LIMIT
from nibblebox.core.micemen.snapshot import pack
from nibblebox.games.micemen.tiny import MOST_ROWS, TinyGame
from nibblebox.hal import drive, textfile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Board = tuple[bytes, int, int]  # what a TinyGame takes
    Pushes = list[tuple[int, int]]  # each one's side and move

_PATH = drive.beside(__file__, "lessons.txt")
_LABELS = ("task", "pushes", "ending", "right", "wrong")
_UNTITLED = "Lessons"
_MOST_COLUMNS = 12
_COUNTS = {"": (0, 0, 0, 0), "stalemate": (0, 0, STILL_LIMIT - 1, 0), "last mice": (0, 0, 0, DUEL_LIMIT - 1)}


def _lines() -> Iterator[tuple[int, str, str]]:
    """Each line's number, label and words. A title's label is "title", and a row's is "|"."""
    parted = True
    for number, raw in textfile.lines(_PATH, prose=True):
        line = raw.decode()
        label, colon, rest = line.partition(":")
        label = label.strip().lower()
        if colon and label in _LABELS:
            yield number, label, rest.strip()
        elif line.startswith("|"):
            yield number, "|", line[1:]
        elif line:
            yield number, "title" if parted else "", line
        parted = not line


def titles() -> list[str]:
    return [words for _, label, words in _lines() if label == "title"] or [_UNTITLED]


def read(wanted: int) -> tuple[str, dict[str, str], Board, Pushes, int]:
    """One lesson, counting from 0: its title, words by label, board and answer. Then how many there are."""
    title, start, count = _UNTITLED, 0, 0
    words: dict[str, str] = {}
    rows = []
    for number, label, text in _lines():
        count += label == "title"
        if count != wanted + 1:
            continue
        if label == "title":
            title, start = text, number
        elif label == "|":
            rows.append(text)
        elif label:
            words[label] = text
        else:
            drive.report(_PATH, number, "a line must start with | or one of: " + " ".join(_LABELS))
    try:
        board, answer = set_out(rows, words.get("pushes", ""), words.get("ending", "").lower())
    except ValueError as error:
        if wanted < count or not count:
            drive.report(_PATH, start, str(error))
        words = {"task": "This lesson is damaged."}
        board, answer = set_out(["b#"], "b1u", "")
    return title, words, board, answer, count


def set_out(rows: list[str], pushes: str, ending: str) -> tuple[Board, Pushes]:
    """ValueError says what is wrong."""
    columns = len(rows[0]) if rows else 0
    if not (0 < len(rows) <= MOST_ROWS and 0 < columns <= _MOST_COLUMNS):
        raise ValueError(f"a lesson needs a board of up to {_MOST_COLUMNS} columns and {MOST_ROWS} rows")
    if ending not in _COUNTS:
        raise ValueError("an ending is stalemate or last mice")
    if max("".join(rows).count(letter) for letter in "br") > TEAM:
        raise ValueError(f"a side has {TEAM} mice at most")
    first, masks = COLUMNS - columns, {letter: [0] * COLUMNS for letter in "#br."}
    for row, letters in enumerate(rows):
        if len(letters) != columns or letters.strip("#br."):
            raise ValueError("rows must be equally long, and made of # . b r")
        for column, letter in enumerate(letters):
            masks[letter][first + column] |= 1 << ROWS - len(rows) + row
    if not any(masks["r"]):
        # The rules need a red mouse, so one is walled in out of sight.
        masks["r"][1], masks["#"][0], masks["#"][1] = 1, 1, 2
    board = pack(masks["#"], (masks["b"], masks["r"]), BLUE, _COUNTS[ending]), columns, len(rows)
    answer, game = [_push(word, first) for word in pushes.split()], TinyGame(*board)
    if not answer or answer[-1][0] != BLUE:
        raise ValueError("the pushes must end with one of Blue's")
    for side, move in answer:
        game.side = side
        game.play(move)
    return board, answer


def _push(word: str, first: int) -> tuple[int, int]:
    if word[0] not in "br" or word[-1] not in "ud" or not word[1:-1].isdigit():
        raise ValueError(word + " is not a push such as b2u")
    return RED if word[0] == "r" else BLUE, move_of(
        first + int(word[1:-1]) - 1, DOWN if word[-1] == "d" else UP
    )
