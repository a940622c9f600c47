"""Games, slots, settings and statistics that outlast a power cut. Each game has a shelf, under its name.

A call that changes something returns True only when the flash has it, and has read it back. If the flash
fails, the change still holds in RAM and `trouble` says so. Only a slot or a block that won't fit is not made.
"""

from __future__ import annotations

from micropython import const

from nibblebox.hal import memory
from nibblebox.shell.storage import contents
from nibblebox.shell.storage.contents import CONSOLE as CONSOLE
from nibblebox.shell.storage.journal import BEHIND, SAVED, SIZE, Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from nibblebox.shell.storage.contents import Contents, Holding, Kept

    # Each game's number in format 1, its name, and format 1's indexes of its settings.
    Numbering = Callable[[], Sequence[tuple[int, str, Sequence[int]]]]

ASIDE = "/"  # ends the name of a game's second shelf, on which the shell keeps things for it

NOT_SAVED = "Could not save. You can play on, but switching off may lose it."
# In bytes of journal.
_SHORT_GAME = const(600)
_LONG_GAME = const(1100)
_FIVE_GAMES = const(2300)


def check(what: str, value: int, most: int) -> None:
    if not 0 <= value <= most:
        raise ValueError("%s must be from 0 to %d, not %d" % (what, most, value))


def _read_format_1(data: bytearray) -> Any:
    return memory.call("nibblebox.shell.storage.format1.Reading", data)


class Saves:
    # Slots and blocks may fill this much. The rest is for the games in progress to grow, and the journal.
    capacity = 3500

    def __init__(self, nvm: Any, numbering: Numbering) -> None:
        """Writes nothing, except to finish an erase that the power cut short."""
        self._journal = journal = Journal(nvm)
        held = memory.call("nibblebox.hal.spare.held")
        data = memory.call("nibblebox.shell.storage.rewrite.restore", journal, held) if held else nvm[:SIZE]
        self.state: int
        self.contents: Contents
        self.trouble: str | None  # words for the player; whoever shows them clears it
        self.state, self.contents, self.trouble = memory.call(
            "nibblebox.shell.storage.format2.read", journal, data, _read_format_1
        )
        if held:
            journal.end = SIZE  # in case that failed, and the spare would undo what is added
        if any(name.startswith(contents.UNCLAIMED) for name in self.contents.holdings):
            memory.call("nibblebox.shell.storage.format1.adopt", self.contents, journal, numbering())

    @property
    def saved(self) -> bool:
        """Whether the flash has all that has been played."""
        return self.state == SAVED

    @property
    def on_screen(self) -> str:
        return self.contents.on_screen

    @property
    def last_played(self) -> str:
        return self.contents.last_played

    def set_on_screen(self, name: str) -> bool:
        """`name` is the game that power-on should return to, or "" for none."""
        if name == self.on_screen:
            return self.saved
        return self.change(CONSOLE, contents.SCREEN, bytes((name != "",)) + (name or self.on_screen).encode())

    def shelf(self, name: str) -> Shelf:
        """As on the drive, case makes no difference."""
        alike = [held for held in self.contents.holdings if held.lower() == name.lower()]
        return Shelf(self, name if name in alike or not alike else min(alike))

    def names(self) -> list[str]:
        """The games that have something on their shelves, installed or not."""
        held = self.contents
        return sorted({name.rstrip(ASIDE) for name in held.holdings if name and held.size(name)})

    def used(self) -> int:
        return self.contents.used()

    def delete(self, name: str) -> bool:
        for each in name + ASIDE, name:
            if self.contents.size(each):
                self.change(each, contents.DELETE, b"")
        return self.flush()

    def clear_counts(self) -> bool:
        return self.change(CONSOLE, contents.CLEAR_COUNTS, b"")

    def change(self, name: str, kind: int, body: bytes) -> bool:
        """One record, applied and written."""
        return self._write((name, kind, body), False)

    def flush(self) -> bool:
        """Brings the flash up to date, even if it is failing and that takes an erase."""
        return self.saved or self._write(None, True)

    def tidy(self) -> bool:
        """For a break in play: erases now, if the next stretch might not fit and enough would be freed."""
        end = self._journal.end
        worth_it = _SHORT_GAME if end > SIZE - _SHORT_GAME else _FIVE_GAMES
        if SIZE - _LONG_GAME < end < SIZE and end - self.used() > worth_it:
            self._journal.end = SIZE
            return self._write(None, True)
        return self.flush()

    def unlock(self) -> bool:
        """Replaces a newer format, or another program's data, with what has been played since power-on."""
        self.state = SAVED
        return self._write(None, True)

    def _write(self, change: tuple[str, int, bytes] | None, at_any_cost: bool) -> bool:
        """The player is told as the flash falls behind, unless it has caught up before the telling."""
        was_saved, trouble = self.saved, NOT_SAVED
        self.state = max(self.state, BEHIND)  # first, in case memory runs out on the way
        if change:
            self.contents.apply(*change)
        if self.state != BEHIND:
            return False
        try:
            if (was_saved and change and self._journal.add(*change)) or memory.call(
                "nibblebox.shell.storage.rewrite.mend", self.contents, self._journal, at_any_cost
            ):
                self.state, self.trouble = SAVED, None if self.trouble == NOT_SAVED else self.trouble
                return True
            trouble = self.no_room()
        except (OSError, MemoryError, RuntimeError):  # The last is a refusal, or a full call stack.
            pass
        if was_saved or self.trouble:
            self.trouble = trouble
        return False

    def no_room(self) -> str:
        largest = max(self.names() or [""], key=lambda name: self.shelf(name).size())
        return f"No room to save. Delete a game's data under Settings, Saves: {largest} takes the most."


class Shelf:
    """One game's part of the saves. Slot 0 is the game in progress; 1 to 3 are for Save and Load."""

    def __init__(self, saves: Saves, name: str) -> None:
        self._saves, self.name = saves, name

    def _holding(self) -> Holding:
        return self._saves.contents.holdings.get(self.name, contents.EMPTY)

    def change(self, kind: int, body: bytes) -> bool:
        return self._saves.change(self.name, kind, body)

    def size(self) -> int:
        return self._saves.contents.size(self.name) + self._saves.contents.size(self.name + ASIDE)

    def has_room(self, growth: int) -> bool:
        if growth > 0 and not self._saves.contents.size(self.name):
            growth += contents.name_size(self.name)
        return growth <= 0 or self._saves.used() + growth <= self._saves.capacity

    def _refuse(self) -> bool:
        self._saves.trouble = self._saves.no_room()
        return False

    def setting(self, index: int) -> int:
        return self._holding().settings[index]

    def set(self, index: int, value: int) -> bool:
        check("a setting's index", index, contents.SETTINGS - 1)
        check("a setting", value, 255)
        if value == self.setting(index):
            return self._saves.saved
        return self.change(contents.SETTING, bytes((index, value)))

    def kept(self, slot: int = 0) -> Kept | None:
        """The shelf's own, which change() keeps up to date."""
        return self._holding().slots[slot]

    def keep(self, slot: int, kept: Kept | None) -> bool:
        """Keeps a copy."""
        check("a slot", slot, contents.SLOTS - 1)
        before = self.kept(slot)
        if kept:
            check("the size of the options", len(kept.options), contents.MAX_OPTIONS)
            check("the size of a start", len(kept.start), contents.MAX_START)
            check("the size of the notes", len(kept.notes), contents.MAX_NOTES)
            if slot and not self.has_room(kept.size() - (before.size() if before else 0)):
                return self._refuse()
            taken = {each.serial for each in self._holding().slots if each}
            kept.serial = kept.serial or min(set(range(1, contents.SLOTS + 2)) - taken)
        body = contents.pack(slot, kept)
        return self._saves.saved if body == contents.pack(slot, before) else self.change(contents.KEEP, body)

    def count(self, counter: int) -> bool:
        """Adds one to a statistic, and marks the game and its copies as counted: after a cut, all or none."""
        check("a counter", counter, 255)
        return self.change(contents.COUNT, bytes((counter,)))

    def counts(self) -> dict[int, int]:
        return dict(self._holding().counts)

    def block(self) -> bytes:
        return self._holding().block

    def set_block(self, data: bytes | bytearray) -> bool:
        """Costs 5 bytes of journal and the block's size; or, if less, 7 and 3 for each byte that changed."""
        check("the size of a block", len(data), contents.MAX_BLOCK)
        before = self.block()
        if data == before:
            return self._saves.saved
        if len(data) == len(before):
            # As whole numbers, since a real-time game has no time for a loop over all that has changed.
            flipped = int.from_bytes(data, "big") ^ int.from_bytes(before, "big")
            flips = flipped.to_bytes(len(data), "big")
            if 2 + 3 * (len(data) - flips.count(b"\0")) < len(data):
                patch = [bytes((at & 255, at >> 8, data[at])) for at in range(len(data)) if flips[at]]
                return self.change(
                    contents.PATCH, contents.word(contents.checksum(0, data)) + b"".join(patch)
                )
        elif not self.has_room(len(data) - (len(before) or -contents.OVERHEAD)):
            return self._refuse()
        return self.change(contents.BLOCK, bytes(data))
