"""Dialogs about the player's answers: why one cannot be right, and the ways back."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import move_of
from nibblebox.ui import draw, screen, tunes
from nibblebox.ui.dialog import News
from nibblebox.ui.layout import FOOTER_TOP, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.games.codebreaker.answering import Answering
    from nibblebox.ui.menu import Item


class _Beside(News):
    """It has the column to the right of the board to itself, and leaves every row in view."""

    def __init__(self, board: Answering, name: str, title: str, words: str, items: list[Item]) -> None:
        at = board.view.layout
        self._edge, gap = at.board_left + at.board_width, at.board_left
        super().__init__(name, title, words, items, (self._edge + gap, WIDTH - self._edge - 2 * gap))

    def draw_around(self) -> None:
        draw.box(self._edge, 0, WIDTH - self._edge, FOOTER_TOP)
        super().draw_around()


def _cannot_be(board: Answering, words: str) -> News:
    return _Beside(board, "codebreaker.clash", "That cannot be", words, [("", "OK", screen.close)])


def impossible_answer(board: Answering) -> News:
    return _cannot_be(board, f"With {board.size.pegs - 1} pegs in place, the last has nowhere else to go.")


def take_back(board: Answering) -> News:
    row = len(board.game.guesses) - 1
    items: list[Item] = [("n", "No", screen.close), ("y", "Yes", lambda: board.go_back(row))]
    return _Beside(board, "codebreaker.confirm", f"Redo row {row + 1}?", "Its marks will go.", items)


def clashing_rows(board: Answering, clash: list[int]) -> News:
    def item(row: int) -> Item:
        return "", f"Redo row {row + 1}", lambda: board.go_back(row)

    tunes.play(tunes.REFUSE)
    rows = [str(row + 1) for row in clash]
    named = f"rows {', '.join(rows[:-1])} and {rows[-1]}" if rows[1:] else "row " + rows[0]
    items = [item(row) for row in sorted({clash[0], clash[-1]})]
    items.insert(0, ("f", "Find it", board.ask_for_code))
    return _Beside(board, "codebreaker.clash", "A mark is wrong", f"No code fits {named}.", items)


def wrong_row(board: Answering, code: int) -> News:
    game, size = board.game, board.size
    if not size.can_hide(code):
        return _cannot_be(board, "In this game no colour comes twice in the code.")
    row = game.first_wrong_row(code) or 0
    guess = game.guesses[row]
    result = size.score(code, guess)
    words = "For %s:\n%d black,\n%d white." % ((size.spell(code),) + size.blacks_and_whites(result))
    if row < len(game.guesses) - 1:
        words += "\nLater rows go."
    items: list[Item] = [
        ("m", "Mend it", lambda: board.go_back(row, move_of(guess, result))),
        ("", "Back", screen.close),
    ]
    return _Beside(board, "codebreaker.mend", f"Row {row + 1} is wrong", words, items)
