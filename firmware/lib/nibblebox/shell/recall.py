"""The rest of a session: games other than the one in hand, and the way back to a bookmark."""

from __future__ import annotations

import json

from nibblebox.shell.history import History
from nibblebox.shell.storage import contents
from nibblebox.shell.storage.saves import NOT_SAVED
from nibblebox.ui import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What a screen makes of a bookmark that another version of it left.
_JUNK = ValueError, TypeError, IndexError, KeyError


def method(session: Any, name: str) -> Any:
    return getattr(Recall(session), name)


class Recall:
    """Games call these as the session's own, and kit/session.pyi explains them."""

    def __init__(self, session: Any) -> None:
        self._session, self._shelf = session, session.shelf

    def drop(self) -> None:
        self._session.keep(None)

    def unsaved(self, options: bytes, start: bytes) -> History:
        history = History(self._session.rules)
        history.begin(options, start)
        return history

    def warn(self, words: str) -> None:
        print("nibblebox:", self._shelf.name + ":", words)
        self._session.saves.trouble = words

    # Slots

    def peek(self, slot: int) -> tuple[bytes, Any] | None:
        history = self._session.slot(slot)
        return (history.options, _replayed(history) and history.game) if history else None

    def save(self, slot: int) -> bool:
        saves, kept = self._session.saves, self._session.kept
        before = contents.pack(slot, self._shelf.kept(slot))
        if self._shelf.keep(slot, kept):
            # The page has one, while its browser will not store the flash.
            complaint = getattr(saves, "complaint", None)
            saves.trouble = saves.trouble or complaint
            return not complaint
        if not saves.saved:
            screen.stack.make_room()  # An erase may only have lacked memory.
            if saves.flush():
                return bool(self._shelf.keep(slot, kept))
            # Or else a later write would carry it to the flash, after the player had been told otherwise.
            self._shelf.change(contents.KEEP, before)
        saves.trouble = saves.trouble or NOT_SAVED
        return False

    def load(self, slot: int) -> bool:
        history = _replayed(self._session.slot(slot))
        if history:
            self._session.take(history)
        return bool(history)

    def is_counted(self) -> bool:
        return bool(self._session.kept.counted)

    def annotate_slots(self, notes: bytes) -> None:
        self._session.annotate(notes)
        for slot in range(1, contents.SLOTS):
            kept = self._shelf.kept(slot)
            if kept and kept.serial == self._session.kept.serial and kept.notes != notes:
                kept = kept.copy()
                kept.apply(contents.NOTES, notes)
                # Not by keep(), as so few bytes must not be refused.
                self._shelf.change(contents.KEEP, contents.pack(slot, kept))

    # The last finished game

    def set_aside(self) -> None:
        """As it is about to go. Unlike a game in progress, it may not take the saves past their capacity."""
        aside, kept = self._session.aside, self._session.kept
        before = aside.kept()
        if aside.has_room(kept.size() - (before.size() if before else 0)):
            aside.keep(0, kept)

    def finished(self) -> History | None:
        session = self._session
        kept = session.kept if session.is_over() else session.aside.kept()
        return _replayed(History(session.rules, kept.copy())) if kept else None

    # Bookmarks, for the shell

    def go_to_mark(self) -> bool:
        """False if there is none to go to."""
        try:
            place = self._marked()[0]
            self._session.rules.resume(self._session, place)
        except _JUNK:
            return False
        return True

    def take_up_mark(self, opened: screen.Screen) -> None:
        session = self._session
        try:
            place, state = self._marked()
        except _JUNK:
            return
        if json.loads(json.dumps(opened.place)) == place:
            session.bookmark = b""
            try:
                if state is not None:
                    opened.take_up(state)
            except _JUNK:
                screen.switch(session.rules.resume, session, place)

    def _marked(self) -> tuple[Any, Any]:
        session = self._session
        bookmark, session.bookmark = session.bookmark, b""  # One that has lapsed is not read again.
        stamp, place, state = json.loads(bookmark.decode())
        if stamp != session.stamp() or not hasattr(session.rules, "resume"):
            raise ValueError
        session.bookmark = bookmark
        return place, state


def _replayed(history: History | None) -> History | None:
    """None if the rules refuse it."""
    try:
        if history:
            history.replay()
    except ValueError:
        return None
    return history
