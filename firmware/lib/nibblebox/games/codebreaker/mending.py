"""Dialogs for answers that cannot be right: why not, and the ways back."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import move_of
from nibblebox.ui import screen, tunes
from nibblebox.ui.dialog import Dialog, News

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.core.codebreaker.rules import Game
    from nibblebox.games.codebreaker.play import Play
    from nibblebox.ui.menu import Item


def impossible_answer(board: Play) -> Dialog:
    words = f"With {board.size.pegs - 1} pegs in their places, the last has nowhere else to go."
    return Dialog("codebreaker.clash", "That cannot be", words, [("", "OK", screen.close)])


def clashing_rows(clash: list[int], ask_for_code: Callable[[], None], go_back: Callable[[int], None]) -> News:
    def item(row: int) -> Item:
        return "", f"Go back to row {row + 1}", lambda: go_back(row)

    tunes.play(tunes.REFUSE)
    rows = [str(row + 1) for row in clash]
    words = f"No code could earn the answer in row {rows[0]}."
    if len(rows) > 1:
        words = f"No code could earn the answers in rows {', '.join(rows[:-1])} and {rows[-1]} together."
    items = [item(row) for row in sorted({clash[0], clash[-1]})]
    items.insert(0, ("f", "Find the wrong row", ask_for_code))
    return News("codebreaker.clash", "An answer is wrong", words, items)


def wrong_row(game: Game, code: int, go_back: Callable[[int, int], None]) -> Dialog:
    size = game.size
    if not size.can_hide(code):
        words = "In this game no colour comes twice in the code."
        return Dialog("codebreaker.clash", "That cannot be", words, [("", "OK", screen.close)])
    row = game.first_wrong_row(code) or 0
    guess = game.guesses[row]
    result = size.score(code, guess)
    black, white = size.blacks_and_whites(result)
    words = f"Against {size.spell(code)}, {size.spell(guess)} earns {black} black and {white} white."
    if row < len(game.guesses) - 1:
        words += " The rows after it will go."
    items: list[Item] = [
        ("m", "Mend it and go on", lambda: go_back(row, move_of(guess, result))),
        ("", "Back", screen.close),
    ]
    return Dialog("codebreaker.mend", f"Row {row + 1} is wrong", words, items)
