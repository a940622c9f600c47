"""What the shell gives a game: a history that is saved as it goes, with its slots, settings and statistics.

Resume, undo and load are all replay through the rules, so nothing that the flash holds is trusted. None of
them writes until it has replayed.
"""

from __future__ import annotations

import json
from binascii import crc32

from micropython import const

from nibblebox.hal import battery
from nibblebox.shell.history import History
from nibblebox.shell.storage import contents
from nibblebox.shell.storage.saves import ASIDE, NOT_SAVED, check
from nibblebox.ui import screen
from nibblebox.ui.prefs import Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from nibblebox.core.dice import Dice
    from nibblebox.shell.catalogue import Declared
    from nibblebox.shell.storage.contents import Kept
    from nibblebox.shell.storage.saves import Saves

# A long game's oldest moves are folded into its start, a few at a time.
_UNDOABLE = const(200)
_FOLD = const(40)
# A screen's bookmark that is not one of its own.
_JUNK = ValueError, TypeError, IndexError, KeyError


class Session(History):
    """kit/session.pyi explains each part. The moves are the shelf's own."""

    def __init__(self, saves: Saves, name: str, rules: Any, settings: Sequence[Declared], dice: Dice) -> None:
        self._saves, self._shelf, self.dice = saves, saves.shelf(name), dice
        # Its game is the last one finished, and its block is the bookmark.
        self._aside = saves.shelf(self._shelf.name + ASIDE)
        self._bookmark = self._aside.block()  # until its screen has opened
        self.whole = True
        super().__init__(rules, self._shelf.kept())
        self.settings: dict[str, Setting] = {}
        for index, (key, label, choices) in enumerate(settings):
            self.settings[key] = Setting(label, choices)
            self.settings[key].keep_in(self._shelf, index)

    # The game in hand

    def keep(self, kept: Kept | None) -> None:
        self._set_aside()
        self.tidy()
        self._shelf.keep(0, kept)
        self.kept = self._shelf.kept()

    def change(self, kind: int, body: bytes) -> None:
        if kind == contents.TRUNCATE:
            self._set_aside()
        self._shelf.change(kind, body)

    def play(self, move: int, *extras: Any) -> None:
        super().play(move, *extras)
        if hasattr(self.game, "snapshot") and (count := self.foldable()):
            self.fold(count, self.after(count).snapshot())

    def foldable(self) -> int:
        over: int = self.played() - _UNDOABLE
        return over if over > 0 and not over % _FOLD else 0

    def fold(self, count: int, start: bytes) -> None:
        check("the size of a start", len(start), contents.MAX_START)
        self.change(contents.REBASE, contents.word(count * self.move_bytes()) + start)

    def drop(self) -> None:
        self.keep(None)

    def annotate(self, notes: bytes) -> None:
        check("the size of the notes", len(notes), contents.MAX_NOTES)
        if self.begun and notes != self.notes():
            self.change(contents.NOTES, bytes(notes))

    def count(self, counter: int) -> None:
        if not self.kept.counted:
            self._shelf.count(counter)

    # Other games

    def unsaved(self, options: bytes, start: bytes) -> History:
        history = History(self._rules)
        history.begin(options, start)
        return history

    def _copy(self, kept: Kept | None) -> History | None:
        return History(self._rules, contents.unpack(contents.pack(0, kept))) if kept else None

    def _is_over(self) -> bool:
        return self.begun and hasattr(self._rules, "is_over") and self._rules.is_over(self.game)

    def _set_aside(self) -> None:
        """A finished game that is about to go. It gives way to what the player has asked to keep."""
        before = self._aside.kept()
        if self._is_over() and self._aside.has_room(self.kept.size() - (before.size() if before else 0)):
            self._aside.keep(0, self.kept)

    def has_finished(self) -> bool:
        return self._is_over() or bool(self._aside.kept())

    def finished(self) -> History | None:
        return _replayed(self._copy(self.kept if self._is_over() else self._aside.kept()))

    def slot(self, slot: int) -> History | None:
        return self._copy(self._shelf.kept(slot))

    def peek(self, slot: int) -> tuple[bytes, Any] | None:
        history = self.slot(slot)
        return (history.options, _replayed(history) and history.game) if history else None

    def save(self, slot: int) -> bool:
        if self._shelf.keep(slot, self.kept):
            return True
        if not self._saves.saved:
            # The erase may only have lacked memory, and the answer must not change a moment later.
            screen.stack.make_room()
            if self._saves.flush():
                return self._shelf.keep(slot, self.kept)
        self._saves.trouble = self._saves.trouble or NOT_SAVED
        return False

    def load(self, slot: int) -> bool:
        history = _replayed(self.slot(slot))
        if history:
            self.take(history)
        return bool(history)

    def annotate_slots(self, notes: bytes) -> None:
        for slot in range(1, contents.SLOTS):
            history = self.slot(slot)
            if history and history.kept.serial == self.kept.serial and history.notes() != notes:
                history.change(contents.NOTES, notes)
                self._shelf.keep(slot, history.kept)
        self.annotate(notes)

    # What outlasts a game

    def counts(self) -> dict[int, int]:
        return self._shelf.counts()

    def block(self) -> bytes:
        return self._shelf.block()

    def set_block(self, data: bytes) -> bool:
        return self._shelf.set_block(data)

    def has_room(self, growth: int) -> bool:
        return self._shelf.has_room(growth)

    def warn(self, words: str) -> None:
        print("nibblebox:", self._shelf.name + ":", words)
        self._saves.trouble = words

    def flush(self) -> bool:
        return self._saves.flush()

    def tidy(self) -> None:
        """An erase is best done in a break, unless the battery may not last through it."""
        if battery.bars != 0:
            self._saves.tidy()

    # For the shell: a bookmark is a screen's place and state, and a stamp of the game that it goes with

    def mark(self, marked: screen.Screen | None) -> None:
        found = marked and [self._stamp(), marked.place, marked.put_away()]
        data = json.dumps(found, separators=(",", ":")).encode() if found else b""
        if self._aside.has_room(len(data) - len(self._aside.block())):
            self._aside.set_block(data)

    def go_to_mark(self) -> bool:
        """False if there is none to go to."""
        try:
            place = self._marked()[0]
            self._rules.resume(self, place)
        except _JUNK:
            return False
        return True

    def take_up_mark(self, opened: screen.Screen) -> None:
        try:
            place, state = self._marked()
        except _JUNK:
            return
        if json.loads(json.dumps(opened.place)) == place:
            self._bookmark = b""
            try:
                if state is not None:
                    opened.take_up(state)
            except _JUNK:
                screen.switch(self._rules.resume, self, place)

    def _marked(self) -> tuple[Any, Any]:
        stamp, place, state = json.loads(self._bookmark.decode())
        if stamp != self._stamp():
            raise ValueError
        return place, state

    def _stamp(self) -> int:
        return crc32(self.options + self.start + self.moves) & 0xFFFF if self.begun else 0


def _replayed(history: History | None) -> History | None:
    """None if the rules refuse it."""
    try:
        if history:
            history.replay()
    except ValueError:
        return None
    return history
