"""Beginning a game."""

from __future__ import annotations

from nibblebox.core.codebreaker import rules
from nibblebox.games.codebreaker import main, notes
from nibblebox.games.codebreaker.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.kit.session import Session


def start(session: Session[rules.Game], number: int, size: rules.Size) -> None:
    """Of the kind that the settings ask for. With a number, the code is the console's."""
    progress = Progress(session.block())
    if session.begun and session.game.number and session.played():
        progress.play_game(session.game.size, session.game.number)
        session.set_block(progress.block())
    secret, aided = None, 0
    if number:
        secret = size.numbered(number)
        aided = 0 if progress.is_new_game(size, number) else notes.PLAYED_BEFORE
    elif not main.player_sets_code(session):
        secret = size.deal(session.dice)
    board = rules.start(session.settings["rows"].value, secret)
    session.begin(
        rules.options(size, number), board, b"", notes.packed(size, aided, "", "") if aided else b""
    )
    main.to_board(session)
