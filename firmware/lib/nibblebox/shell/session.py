"""What the shell gives a game: a history that is saved as it goes, with its slots, settings and statistics.

Resume, undo and load are all replay through the rules, so nothing that the flash holds is trusted. None of
them writes until it has replayed.
"""

from __future__ import annotations

import json
from binascii import crc32

from micropython import const

from nibblebox.hal import battery, memory
from nibblebox.shell.history import History
from nibblebox.shell.storage import contents
from nibblebox.shell.storage.saves import ASIDE
from nibblebox.ui.prefs import Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from nibblebox.core.dice import Dice
    from nibblebox.shell.storage.contents import Kept
    from nibblebox.shell.storage.saves import Saves
    from nibblebox.ui.prefs import Declared
    from nibblebox.ui.screen import Screen

# A long game's oldest moves are folded into its start, a few at a time.
_UNDOABLE = const(200)
_FOLD = const(40)


class Session(History):
    """kit/session.pyi explains each part. The moves are the shelf's own."""

    def __init__(self, saves: Saves, name: str, rules: Any, settings: Sequence[Declared], dice: Dice) -> None:
        shelf = saves.shelf(name)
        super().__init__(rules, shelf.kept())
        self.saves, self.shelf, self.dice, self.whole = saves, shelf, dice, True
        self.counts, self.block, self.set_block = shelf.counts, shelf.block, shelf.set_block
        self.has_room, self.flush, self.blank = shelf.has_room, saves.flush, saves.blank
        # Its game is the last one finished, and its block is the bookmark.
        self.aside = saves.shelf(shelf.name + ASIDE)
        self.bookmark = self.aside.block()  # until its screen has opened
        self.settings: dict[str, Setting] = {}
        for index, (key, label, choices) in enumerate(settings):
            self.settings[key] = Setting(label, choices)
            self.settings[key].keep_in(shelf, index)

    def __getattr__(self, name: str) -> Any:
        """All that play itself does not need is in recall.py, which is in memory only while it runs."""
        return memory.call("nibblebox.shell.recall.method", self, name)

    def keep(self, kept: Kept | None) -> None:
        if self.is_over():
            self.set_aside()
        self.tidy()
        self.shelf.keep(0, kept)
        self.kept = self.shelf.kept()

    def change(self, kind: int, body: bytes) -> None:
        if kind == contents.TRUNCATE and self.is_over():
            self.set_aside()
        self.shelf.change(kind, body)

    def play(self, move: int, *extras: Any) -> None:
        super().play(move, *extras)
        if hasattr(self.game, "snapshot") and (count := self.foldable()):
            self.fold(count, self.after(count).snapshot())

    def foldable(self) -> int:
        over: int = self.played() - _UNDOABLE
        return over if over > 0 and not over % _FOLD else 0

    def fold(self, count: int, start: bytes) -> None:
        contents.check(start, contents.MAX_START)
        self.change(contents.REBASE, contents.word(count * self.move_bytes()) + start)

    def annotate(self, notes: bytes) -> None:
        contents.check(notes, contents.MAX_NOTES)
        if self.begun and notes != self.notes():
            self.change(contents.NOTES, bytes(notes))

    def count(self, counter: int) -> None:
        if not self.kept.counted:
            self.shelf.count(counter)

    def slot(self, slot: int) -> History | None:
        kept = self.shelf.kept(slot)
        return History(self.rules, kept.copy()) if kept else None

    def is_over(self) -> bool:
        return self.begun and hasattr(self.rules, "is_over") and self.rules.is_over(self.game)

    def has_finished(self) -> bool:
        return self.is_over() or bool(self.aside.kept())

    def tidy(self) -> None:
        """An erase is best done in a break, unless the battery may not last through it."""
        if battery.bars != 0:
            self.saves.tidy()

    def mark(self, marked: Screen | None) -> None:
        """A bookmark is a stamp of the game that it goes with, and a screen's place and state."""
        found = marked and [self.stamp(), marked.place, marked.put_away()]
        self.aside.set_block(json.dumps(found, separators=(",", ":")).encode() if found else b"")

    def stamp(self) -> int:
        return crc32(self.moves, crc32(self.options + self.start)) & 0xFFFF if self.begun else 0
