"""What the player sees when something raises, or a saved game does not replay."""

from __future__ import annotations

import traceback

from nibblebox.shell.storage.contents import TRUNCATE, word
from nibblebox.ui import dialog, draw, font, menu, screen
from nibblebox.ui.layout import BODY_BOTTOM, BODY_TOP, LINE, PAD, ROW
from nibblebox.ui.theme import QUIET, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nibblebox.shell.storage.saves import Shelf

_WORDS_TOP = BODY_TOP + PAD


class Crash(menu.Menu):
    title = "Something went wrong"
    comfort = "Your saves are untouched. The serial console has the details."
    drop = "Drop the game in progress"

    def __init__(self, error: BaseException, shelf: Shelf | None, try_again: Callable[[], None]) -> None:
        """`shelf` is that of the game that was open, if one was."""
        self._error, self._heading, self._try_again = error, type(error).__name__, try_again
        self._line = _place_in(shelf.name, error) if shelf else ""
        if "pystack" in str(error):
            self.comfort = "Calls went too deep. Raise CIRCUITPY_PYSTACK_SIZE in settings.toml."
        items: list[menu.Item] = [("", "Back to the launcher", screen.close)]
        if shelf and shelf.kept():
            items += self.offers(shelf)
        self._items_top = BODY_BOTTOM - max(2, len(items)) * ROW - 2 * PAD
        super().__init__("crash", self.title, items, self._items_top)

    def offers(self, shelf: Shelf) -> list[menu.Item]:
        return [self._offer(self.drop, "The game is thrown away. Slots stay.", lambda: shelf.keep(0, None))]

    def _offer(self, label: str, words: str, change: Callable[[], object]) -> menu.Item:
        def agree() -> None:
            change()
            self._try_again()

        return "", label, lambda: dialog.confirm("crash.drop", "Are you sure?", words, agree)

    def draw_around(self) -> None:
        menu.page(self.title)
        lines = (self._items_top - _WORDS_TOP) // LINE
        comfort = font.wrap(self.comfort, self.width)
        # CPython adds a syntax error's place to its words.
        words = self._line + getattr(self._error, "msg", str(self._error))[:200]
        cause = font.wrap(font.literal(words), self.width)[: lines - 1]
        if len(cause) + len(comfort) >= lines:
            comfort = []
        draw.text(self.left, _WORDS_TOP, self._heading, WARNING, width=self.width)
        for place, line in enumerate(cause):
            draw.text(self.left, _WORDS_TOP + LINE * (1 + place), line)
        for place, line in enumerate(comfort):
            draw.text(self.left, _WORDS_TOP + LINE * (lines - len(comfort) + place), line, QUIET)


class Unreplayed(Crash):
    title = "The save does not replay"
    comfort = "It is kept as it is."
    drop = "New game"

    def __init__(
        self, error: BaseException, shelf: Shelf, try_again: Callable[[], None], sound: int, ours: bool
    ) -> None:
        """`sound` bytes of its moves do. `ours` is for a game that came with the console."""
        self._sound = word(sound) if sound else b""
        super().__init__(error, shelf, try_again)
        if isinstance(error, ValueError):
            if self._line and not ours:  # In a maker's own lines, a refusal can't be told from a slip.
                traceback.print_exception(error)
            else:
                self.name, self._heading, self._line = "refused", "The rules refuse it:", ""

    def offers(self, shelf: Shelf) -> list[menu.Item]:
        words = "The later moves are thrown away."
        shorten = self._offer("Keep what replays", words, lambda: shelf.change(TRUNCATE, self._sound))
        return super().offers(shelf) + [shorten] * bool(self._sound)


def _place_in(game: str, error: BaseException) -> str:
    """The last of the game's own lines that the error came through, as "main.py, line 7\\n"; or ""."""
    place = ""
    for line in "".join(traceback.format_exception(error)).replace("\\", "/").split("\n"):
        path, _, rest = line.partition('", line ')
        _, found, file = path.rpartition("/" + game + "/")
        # On a computer, Nibblebox itself may be installed somewhere under the game's folder.
        if rest and found and "nibblebox/" not in file and "host_sim/" not in file:
            place = f"{file}, line {rest.partition(',')[0]}\n"
    return place
