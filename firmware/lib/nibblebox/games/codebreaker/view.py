"""The board, the key and the pegs being chosen. It remembers what it drew, and sends only what differs."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import COLOURS, EMPTY, MARKS
from nibblebox.games.codebreaker import layout
from nibblebox.games.codebreaker.layout import CODE_HEIGHT, CODE_TOP, MARGIN
from nibblebox.games.codebreaker.pegs import LOCK, PEG, Pegs
from nibblebox.hal import memory
from nibblebox.ui import draw
from nibblebox.ui.layout import TEXT
from nibblebox.ui.shown import Shown
from nibblebox.ui.theme import ACCENT, BAR, PAGE, TRAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.codebreaker.rules import Game, Size
    from nibblebox.games.codebreaker.entry import Entry

_HIDDEN = "?"
_THINKING = ("*  .  .", ".  *  .", ".  .  *")
_SLICES_A_BEAT = 8
_MARK_HOLE = "+"


def thinking(slices: int) -> str:
    """What to show after so many slices of work."""
    return _THINKING[slices // _SLICES_A_BEAT % len(_THINKING)]


class View(Shown):
    """Parts are known by numbers, which take no memory: a row by its own, a ball by x, its cursor by -x."""

    def __init__(self, size: Size, has_entry: bool = False, extra_art: tuple[str, ...] = ()) -> None:
        super().__init__()
        self._size, self._has_entry, self._extra_art = size, has_entry, extra_art
        self.layout: layout.Layout = memory.call("nibblebox.games.codebreaker.backdrop.arrange", size)
        self._pegs: Pegs | None = None

    def let_go(self) -> None:
        """Of the art, until it is next needed."""
        self._pegs = None

    def art(self) -> Pegs:
        if not self._pegs:
            tiny = self.layout.tiny
            wanted = list(self._size.initials + MARKS + EMPTY + _HIDDEN)
            wanted += [tiny + mark for mark in MARKS + _MARK_HOLE]
            if self._has_entry:
                wanted += ["big" + peg for peg in self._size.initials + EMPTY]
                wanted += [tiny + "ball", "shades", "crossed", "lock"]
            self._pegs = Pegs(wanted + list(self._extra_art))
        return self._pegs

    def clear(self, number: int = 0) -> None:
        self.forget()
        self.let_go()  # The theme may have changed.
        x = memory.call("nibblebox.games.codebreaker.backdrop.paint", self.layout, number)
        for place, mark in enumerate(MARKS):  # Only now is there room for the art.
            self.art().draw(mark, x, layout.KEY_MARKS_TOP + layout.KEY_PITCH * place, TRAY)

    def show_board(self, game: Game, proposed: str) -> None:
        """`proposed` is a guess that waits for its result, or nothing."""
        played = len(game.guesses)
        pitch = layout.ROWS_HEIGHT // game.rows
        top = layout.ROWS_TOP + (layout.ROWS_HEIGHT - pitch * (game.rows - 1) - PEG + 1) // 2
        for row in range(game.rows):
            current = row == played and not game.over
            scored = (game.guesses[row], game.results[row]) if row < played else None
            if self.is_new(row, proposed if current else scored or 0):
                y = top + pitch * row
                guess = self._size.spell(scored[0]) if scored else proposed * current
                self.draw_number(y, row, ACCENT if current else PAGE)
                self.draw_pegs(y, guess or EMPTY * self._size.pegs)
                self.draw_marks(y, scored[1] if scored else None)

    def show_code(self, code: str) -> None:
        if self.is_new("code", code):
            pegs = code + _HIDDEN * (self._size.pegs - len(code))
            self.draw_pegs(CODE_TOP + (CODE_HEIGHT - PEG) // 2, pegs, BAR)

    def draw_number(self, y: int, row: int, ink: int = PAGE) -> None:
        y += (PEG + 1 - TEXT) // 2
        draw.text(self.layout.number_left, y, str(row + 1), ink, TRAY, layout.NUMBER_WIDTH, draw.CENTRED)

    def draw_pegs(self, y: int, pegs: str, back: int = TRAY) -> None:
        self.art().draw_row(pegs, self.layout.pegs_left, self.layout.peg_pitch, y, back)

    def draw_marks(self, y: int, result: int | None) -> None:
        at, marks = self.layout, _MARK_HOLE * self._size.pegs if result is None else self._size.marks(result)
        y += (PEG + 1 - at.mark) // 2
        self.art().draw_row([at.tiny + mark for mark in marks], at.marks_left, at.mark_pitch, y, TRAY)

    def show_colours(self, crossed: str, cursor: int = -1) -> None:
        if not self.is_new("colours", (crossed, cursor)):
            return
        for peg, (x, y) in enumerate(self.layout.colours):
            colour = COLOURS[peg]
            self.art().draw("crossed" if colour in crossed else colour, x, y)
            draw.box(x, y + PEG + 1, PEG, draw.BORDER, ACCENT if peg == cursor else PAGE)

    def show_entry(self, entry: Entry, cursor: int, turning: bool = True) -> None:
        """The cursor is on no peg at -1. It has arrows if up and down would be `turning` the peg."""
        ball = self.layout.ball
        for place, (x, y) in enumerate(self.layout.balls):
            peg, held, chosen = entry.pegs[place], entry.held[place], place == cursor
            if self.is_new(-x, (chosen and turning, chosen, held)):
                for top, arrow in (y - TEXT, "^" * (not held)), (y + ball + 1, "~"):
                    draw.text(x, top, arrow * (chosen and turning), ACCENT, PAGE, ball + MARGIN, draw.CENTRED)
                if held:
                    self.art().draw("lock", x + (ball - LOCK) // 2, y - LOCK - 1)
                if chosen and not turning:
                    draw.box(x, y + ball + 2, ball, draw.BORDER, ACCENT)
            face = entry.previous[place] if peg == EMPTY and entry.previous else peg
            if self.is_new(x, peg + face):
                self.art().draw_ball(self.layout.tiny + "ball", peg, face, x, y)

    def say(self, y: int, words: str, ink: int) -> None:
        if self.is_new(("words", y), (words, ink)):
            draw.text(self.layout.side_left, y, words, ink, PAGE, self.layout.side_width, draw.CENTRED)

    def show_keys(self, hints: str) -> None:
        if self.is_new("keys", hints):
            draw.footer(hints)
