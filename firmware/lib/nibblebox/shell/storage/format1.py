"""Reads format 1, by giving each of its records as the one of format 2 that means the same.

It knew games by number and had 16 settings in all. They are left unclaimed, until adopt() finds their games.
"""

from __future__ import annotations

from micropython import const

from nibblebox.shell.storage import contents, format2
from nibblebox.shell.storage.contents import CONSOLE, EMPTY, UNCLAIMED, Holding, word_at
from nibblebox.shell.storage.journal import SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from nibblebox.shell.storage.contents import Contents, Kept
    from nibblebox.shell.storage.journal import Journal

# By the high four bits of a tag: the kind, and the size of its body if the record doesn't state it.
_TAGS = {
    1: (contents.MOVE, 1),
    2: (contents.MOVE, 2),
    3: (contents.SETTING, 1),
    4: (contents.COUNT, 1),
    5: (contents.TRUNCATE, 2),
    6: (contents.SEAL, 2),
    7: (contents.KEEP, 0),
    8: (contents.REBASE, 0),
    9: (contents.TOTALS, 0),
}
_COUNTERS = const(32)
_MAX_OPTIONS = const(8)
_MAX_START = const(70)
_HISTORY = const(200)  # a game with this many moves may have had older ones folded into its start


class Reading(format2.Reading):
    header, salt = b"NIBL\x01\xfe", 0

    def kind_at(self, at: int) -> int | None:
        return _TAGS.get(self.data[at] >> 4, (None,))[0]

    def claimed_end(self, at: int) -> int:
        data = self.data
        if data[at] >> 4 not in _TAGS or at + 4 > SIZE:
            return 0
        size = _TAGS[data[at] >> 4][1]
        end = at + 3 + (size or 2 + word_at(data, at + 1))
        return end if end <= SIZE else 0

    def decode(self, at: int, end: int) -> tuple[int, int, bytes] | None:
        data = self.data
        kind, size = _TAGS[data[at] >> 4]
        number, body = data[at] & 15, bytes(data[at + (1 if size else 3) : end - 2])
        if kind == contents.SETTING:
            return 0, kind, bytes((number,)) + body
        if kind == contents.KEEP:
            body = _game(body)
            return (number, kind, body) if number and body else None
        if kind == contents.TOTALS and not number:
            return None if body else (0, contents.CLEAR_COUNTS, b"")
        if kind == contents.TOTALS:
            return (number, kind, _totals(body)) if len(body) == 2 * _COUNTERS else None
        if kind == contents.COUNT and body[0] >= _COUNTERS:
            return None
        if kind == contents.REBASE and not 2 <= len(body) <= 2 + _MAX_START:
            return None
        return number, kind, body

    def name_shelves(self) -> None:
        """Setting 0 was the game on the screen, 1 to 4 were the console's, and the rest were games'."""
        held = self.contents
        numbered = held.holdings
        settings = numbered.pop(0, EMPTY).settings
        console, others = Holding(), Holding()
        console.settings[:4] = settings[1:5]
        others.settings[5:] = settings[5:]
        held.holdings = {CONSOLE: console, UNCLAIMED + "settings": others}
        if 1 <= settings[0] <= 15:
            held.on_screen = held.last_played = UNCLAIMED + str(settings[0])
        for number, holding in numbered.items():
            held.holdings[UNCLAIMED + str(number)] = holding
            _join_copies([kept for kept in holding.slots if kept])

    @staticmethod
    def adopt(held: Contents, journal: Journal, numbering: Sequence[tuple[int, str, Sequence[int]]]) -> None:
        """Gives games what was kept under their numbers. One that has data of its own keeps that instead.

        The next change then rewrites the flash, so that a cut can't leave half of this done.
        """
        old_settings = held.holdings.get(UNCLAIMED + "settings", EMPTY).settings
        for number, name, indexes in numbering:
            unclaimed = UNCLAIMED + str(number)
            if unclaimed in held.holdings and not held.size(name):
                held.holdings[name], journal.end = held.holdings.pop(unclaimed), SIZE
            if held.last_played == unclaimed:
                held.on_screen, held.last_played = held.on_screen and name, name
            for index, old_index in enumerate(indexes):
                if old_settings[old_index]:
                    if not held.holdings.get(name, EMPTY).settings[index]:
                        held.apply(name, contents.SETTING, bytes((index, old_settings[old_index])))
                    old_settings[old_index], journal.end = 0, SIZE


def _game(body: bytes) -> bytes:
    """With a serial number of its own and no notes; or nothing, if it is impossible."""
    slot, counted, options, start = (body + b"\xff\xff\xff\xff")[:4]
    if slot >= contents.SLOTS:
        return b""
    if len(body) == 1:
        return body
    if counted > 1 or options > _MAX_OPTIONS or start > _MAX_START or len(body) < 4 + options + start:
        return b""
    return bytes((slot, (slot + 1) * 2 + counted, options, start, 0)) + body[4:]


def _totals(body: bytes) -> bytes:
    return b"".join(
        bytes((at // 2,)) + body[at : at + 2] for at in range(0, len(body), 2) if word_at(body, at)
    )


def _join_copies(games: list[Kept]) -> None:
    """Format 1 didn't say which slots were copies of one game, so that is judged from how they began."""
    for place, kept in enumerate(games):
        for earlier in games[:place]:
            folded = kept.options and max(len(kept.moves), len(earlier.moves)) >= _HISTORY
            if kept.options == earlier.options and (folded or kept.start == earlier.start):
                kept.serial = earlier.serial
    counted = [kept.serial for kept in games if kept.counted]
    for kept in games:
        kept.counted = kept.serial in counted
