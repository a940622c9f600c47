"""A whole game as text for a link: game-sprint-123-two-HcDe4821. Friends keep these, so it never changes.

After the board and the deal comes `two` for two players, or else the computer's rung. Then there is a letter
for each push, A to S by column and a capital for up, and last a check of four digits. Chat programs leave all
that alone. A long game whose first pushes are gone has its start before the pushes, two letters to a byte.
"""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import LADDER, LAST_DEAL, TWO_PLAYERS, Options
from nibblebox.core.micemen.rules import BLUE, RED, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Line = tuple[bytes, Sequence[int]]  # a start, and the moves from there

BOARDS = ("classic", "open", "sprint")
_PLAYERS = ("two", "1", "2", "3", "4", "5", "6", "7", "8")
_LEVELS = (TWO_PLAYERS,) + LADDER
_LETTERS = "AaBbCcDdEeFfGgHhIiJjKkLlMmNnOoPpQqRrSs"  # by move
_CHECK = const(4)  # digits
_MOST_PUSHES = const(400)  # A game in hand keeps fewer.
_CHANGED = "It has been changed on its way. Ask for it again."


def _check(text: str) -> str:
    total = 0
    for code in text.encode():
        total = (total * 131 + code) % 9973
    return "%04d" % total


def write(options: Options, start: bytes, moves: Sequence[int]) -> str:
    parts = ["game", BOARDS[options.board], str(options.deal), _PLAYERS[_LEVELS.index(options.level)]]
    if start != deal(options.deal, options.board):
        parts.append("".join([_LETTERS[byte >> 4] + _LETTERS[byte & 15] for byte in start]))
    text = "-".join(parts + ["".join([_LETTERS[move] for move in moves])])
    return text + _check(text)


def read(text: str) -> tuple[Options, bytes, bytes, Game]:
    """The options, the start, the moves and the game that they lead to. ValueError is in a player's words."""
    parts = text.split("-")
    if len(parts) < 5 or len(parts[-1]) < _CHECK or not parts[-1][-_CHECK:].isdigit():
        raise ValueError("It has been cut short. Copy all of it, or ask for it again.")
    letters = parts[-1][:-_CHECK]
    if len(letters) > _MOST_PUSHES:
        raise ValueError(f"It is too long: a link holds {_MOST_PUSHES} pushes at most.")
    try:
        options, start = _setting(*parts[1:-1])
        game = Game(start)
    except (ValueError, TypeError, IndexError):
        raise ValueError(_CHANGED) from None
    for number, letter in enumerate(letters):
        try:
            game.play(_LETTERS.find(letter))
        except ValueError as error:
            raise ValueError(f"Its push {number + 1} is illegal: {error}.") from None
    if _check(text[:-_CHECK]) != text[-_CHECK:]:
        raise ValueError(_CHANGED)
    return options, start, bytes([_LETTERS.find(letter) for letter in letters]), game


def _setting(board: str, number: str, players: str, folded: str = "") -> tuple[Options, bytes]:
    options = Options(_LEVELS[_PLAYERS.index(players)], int(number), 0, BOARDS.index(board))
    digits = [_LETTERS.index(letter, 0, 16) for letter in folded]
    start = bytes([digits[at] << 4 | digits[at + 1] for at in range(0, len(digits), 2)])
    start = start or deal(options.deal, options.board)
    game = Game(start)
    if not 1 <= options.deal <= LAST_DEAL or max(game.running(BLUE), game.running(RED)) > options.team:
        raise ValueError
    return options, start


def pushes_beyond(line: Line, other: Line) -> int | None:
    """How many pushes `line` goes on after `other` ends: 0 if they end together, and None if it does not."""
    ours, theirs = _boards(line), _boards(other)
    # No board comes twice in a game, as it holds the count of pushes since a step.
    if theirs[-1] not in ours:
        return None
    end = ours.index(theirs[-1])
    shared = min(end, len(other[1]))
    is_same_way = bytes(line[1][end - shared : end]) == bytes(other[1][len(other[1]) - shared :])
    return len(line[1]) - end if is_same_way else None


def _boards(line: Line) -> list[bytes]:
    game = Game(line[0])
    boards = [game.snapshot()]
    for move in line[1]:
        game.play(move)
        boards.append(game.snapshot())
    return boards
