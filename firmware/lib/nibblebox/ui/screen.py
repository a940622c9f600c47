"""What a screen is, and the stack of those that are open. The top one has the keys and the time.

All of the firmware at once would not fit in memory. So a screen can be opened by its dotted path: the stack
then loads its code, makes room for it, and unloads the code when it closes.
"""

from __future__ import annotations

from nibblebox.hal import memory, speaker
from nibblebox.ui import draw, layout, legend
from nibblebox.ui.theme import ACCENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    # A screen's class, or a function that returns or shows a screen; or the dotted path of either.
    Opener = str | Callable[..., "Screen | None"]
    Request = tuple[Opener, tuple[object, ...]]


class Screen:
    name = ""  # what `?` prints on the console
    covers = True  # False if the screen below shows around it
    pushing = False  # True if up and down make a move, and so must be meant
    live = False  # True for a real-time game under way, whose buttons neither repeat nor wait
    shows_charge = False  # True to be drawn again when the battery's gauge changes
    # Work to do between keys. Each step is short, and yields the milliseconds until the next.
    task: Iterator[int] | None = None
    place: object = None  # plain data for its game's resume(), if it should come back after a restart

    def draw(self) -> None:
        """Draw everything. Between calls, a screen draws what it changes."""
        raise NotImplementedError

    def press(self, key: str) -> None:
        """`key` is UP, DOWN, LEFT, RIGHT, A, B, X, Y, ESC or a lower-case letter."""
        raise NotImplementedError

    def pause(self) -> None:
        """Open the pause menu, if there is one."""

    def keep(self) -> None:
        """Store what the shell cannot see. While a screen is live, the shell asks for this now and then."""

    def cover(self) -> None:
        """Another screen is coming: let go of whatever draw() can make again."""

    def put_away(self) -> object:
        """Plain data, from which take_up() can go on where this is now; or None if it must stay open."""

    def take_up(self, state: Any) -> None:
        """On the screen opened anew, with the same arguments, before it is drawn."""


class Stack:
    def __init__(self) -> None:
        self._screens: list[Screen] = []
        self._needs: list[set[str]] = [set()]  # the modules to keep with none open, then with each on top
        self._waiting: list[Request] = []
        self._lowest: Request | None = None  # how the lowest was opened, if by a path
        self._ways_back: list[list[Request]] = []  # to the screens that are put away
        self._drawn = 0  # how many, from the bottom, are up to date on the glass
        self.on_place: Callable[[Screen], None] | None = None  # told as a screen with a place opens
        self.guarded = False  # the press in hand was made before guard()

    # For screens

    def show(self, opener: Screen | Opener, *arguments: object) -> None:
        """Put a screen on top: at once, or if it has yet to be made, once the caller has returned."""
        if isinstance(opener, Screen):
            self._cover()
            self._screens.append(opener)
            self._needs.append(memory.loaded())
            if opener.place and self.on_place:
                self.on_place(opener)
        else:
            busy()
            self._waiting.append((opener, arguments))

    def switch(self, opener: Screen | Opener, *arguments: object) -> None:
        """Open a screen in place of all that are open."""
        self.close_all()
        self.show(opener, *arguments)

    def close(self, keep: int = -1) -> None:
        """Close the top screen, or all but the lowest `keep`. With none left, the launcher opens."""
        for closed in self._screens[keep:]:
            closed.cover()  # The chip may take a stale word for a reference, and keep it a while.
        del self._screens[keep:], self._needs[len(self._screens) + 1 :]
        self.redraw()
        busy()

    def close_all(self) -> None:
        self._waiting.clear()
        self._ways_back.clear()
        self.close(0)

    def return_to(self, screen: Screen) -> None:
        """Close whatever is open above it."""
        if screen is not self.top():
            self.close(self._screens.index(screen) + 1)

    def top(self) -> Screen:
        return self._screens[-1]

    def showing(self, screen: Screen) -> bool:
        """If not, there is no point in drawing a change: all of it will be drawn when it next shows."""
        return self._drawn == len(self._screens) > 0 and self._screens[-1] is screen

    def redraw(self) -> None:
        self._drawn = 0

    def unload(self) -> None:
        """On a cramped heap, let go of the code that the top screen has loaded since it opened."""
        if memory.cramped:
            memory.trim(self._needs[-1])

    def guard(self) -> None:
        """Something has happened that the presses already on their way were not meant for."""
        self.guarded = True

    def is_guarded(self) -> bool:
        return self.guarded

    # For the shell

    def make_room(self) -> None:
        """Have the top screen let go of its art, for other work that comes before it is drawn again."""
        self._cover()
        self.redraw()

    def keep_loaded(self, modules: set[str]) -> None:
        """With no screen open: from now on these modules stay, and others go with their screens."""
        self._needs[0] = modules
        memory.trim(modules)

    def is_open(self) -> bool:
        """Between one screen's closing and the next tick, there may be none."""
        return bool(self._screens)

    def placed(self) -> list[Screen] | None:
        """The open screens that have a place; or None, if one that is put away or yet to come may have."""
        found = [each for each in self._screens if each.place]
        return None if self._waiting or (self._ways_back and not found) else found

    def screens(self) -> list[Screen]:
        """From the bottom up."""
        return self._screens

    def is_settled(self) -> bool:
        return self._drawn == len(self._screens) > 0 and not self._waiting

    def settle(self, home: Opener) -> bool:
        """Open what is waiting, or `home` if nothing is open, and draw what is not up to date.

        False if it has stopped after unloading code: collect the garbage, and call it again.
        """
        while True:
            if memory.trim(self._needs[-1]) and memory.cramped:
                return False
            if self._waiting:
                if not self._put_away():
                    self._open(*self._waiting.pop(0))
            elif self._screens:
                self._draw()
                return True
            else:
                self._waiting = self._ways_back.pop() if self._ways_back else [(home, ())]

    def _cover(self) -> None:
        if self._screens:
            self._screens[-1].cover()

    def _open(self, opener: Opener, arguments: tuple[object, ...]) -> None:
        self._cover()
        if not self._screens:
            self._lowest = (opener, arguments) if isinstance(opener, str) else None
        opened = (memory.find(opener) if isinstance(opener, str) else opener)(*arguments)
        if opened:
            self.show(opened)
        elif len(self._screens) == self._drawn and not self._waiting:
            self.redraw()  # It was covered for nothing.

    def _put_away(self) -> bool:
        """On a cramped heap, close the open screens until the next has closed, if all can come back."""
        if not (memory.cramped and self._screens and self._lowest and _stands_alone(*self._waiting[0])):
            return False
        states = [screen.put_away() for screen in self._screens]
        if None in states:
            return False
        self._ways_back.append([self._lowest, (self._take_up, (states,))])
        self.close(0)
        return True

    def _take_up(self, states: list[object]) -> None:
        """Only a pause menu is ever put away above another screen."""
        self.top().take_up(states[0])
        if states[1:]:
            self.top().pause()
            self.show(self._take_up, states[1:])

    def _draw(self) -> None:
        legend.shown = None
        first = len(self._screens) - 1
        while first > self._drawn and not self._screens[first].covers:
            first -= 1
        for screen in self._screens[first:]:
            screen.draw()
        self._drawn = len(self._screens)


def _stands_alone(opener: Opener, arguments: tuple[object, ...]) -> bool:
    """Whether it is a game's own screen, which has been given no way to reach those below it."""
    if not (isinstance(opener, str) and "games." in opener):
        return False
    return not any(callable(each) or isinstance(each, Screen) for each in arguments)


def busy() -> None:
    """Answer a key at once, before work that may take a tenth of a second. Any footer covers the bar."""
    speaker.hush()
    draw.box(0, layout.HEIGHT - draw.BORDER, layout.WIDTH // 3, draw.BORDER, ACCENT)


stack = Stack()
show, switch = stack.show, stack.switch
close, close_all, return_to = stack.close, stack.close_all, stack.return_to
top, showing, redraw = stack.top, stack.showing, stack.redraw
guard, is_guarded = stack.guard, stack.is_guarded
