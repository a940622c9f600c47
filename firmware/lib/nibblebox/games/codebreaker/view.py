"""The board, the key and the pegs being chosen. It remembers what it drew, and sends only what differs."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import COLOURS
from nibblebox.games.codebreaker import layout
from nibblebox.games.codebreaker.entry import BLACK, EMPTY, NOTHING, WHITE
from nibblebox.games.codebreaker.layout import CODE_HEIGHT, CODE_TOP, KEY_MARK, MARGIN, PEG, STAR, STARS
from nibblebox.games.codebreaker.pegs import Pegs
from nibblebox.ui import draw
from nibblebox.ui.layout import FOOTER_TOP, PAD, TEXT, WIDTH
from nibblebox.ui.shown import Shown
from nibblebox.ui.theme import ACCENT, BAR, INK, PAGE, QUIET, TRAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.codebreaker.rules import Game, Size
    from nibblebox.games.codebreaker.entry import Entry

_HIDDEN = "?"
_THINKING = ("*  .  .", ".  *  .", ".  .  *")
_SLICES_A_BEAT = 8
_KEY = ((BLACK, "Right place"), (WHITE, "Wrong place"), (NOTHING, "No match"))
_MARK_HOLE = "+"


def thinking(slices: int) -> str:
    """What to show after so many slices of work."""
    return _THINKING[slices // _SLICES_A_BEAT % len(_THINKING)]


class View(Shown):
    """Parts are known by numbers, which take no memory: a row by its place, a ball by x, its cursor by -x."""

    def __init__(self, size: Size, big: str = "") -> None:
        """`big` are the pegs that show_entry() may be given."""
        super().__init__()
        self._size, self._big = size, big
        self.layout = layout.Layout(size)
        self._pegs: Pegs | None = None

    def let_go(self) -> None:
        """Of the art, until it is next needed."""
        self._pegs = None

    def _art(self) -> Pegs:
        if not self._pegs:
            marks, tiny = BLACK + WHITE + NOTHING, self.layout.tiny
            wanted = list(self._size.initials + marks + EMPTY + _HIDDEN)
            wanted += [tiny + mark for mark in marks + _MARK_HOLE]
            if self._big:
                wanted += ["big" + peg for peg in self._big + EMPTY]
                wanted += [tiny + "ball", "shades", "crossed", "lock"]
            self._pegs = Pegs(wanted)
        return self._pegs

    def clear(self, number: int = 0) -> None:
        """A numbered game has its number beside the code. Five digits leave no room for a sign."""
        self.forget()
        self.let_go()  # The theme may have changed.
        at, pegs = self.layout, self._art()
        draw.box(0, 0, WIDTH, FOOTER_TOP)
        draw.card(at.board_left, MARGIN, at.board_width, CODE_TOP - 2 * MARGIN, TRAY)
        draw.card(at.board_left, CODE_TOP, at.board_width, CODE_HEIGHT, BAR)
        x = at.pegs_left + at.peg_pitch * self._size.pegs
        label = "#" * (number < 10_000) + str(number) if number else "Code"
        draw.text(x, layout.NOTE_TOP, label, QUIET, BAR, at.board_left + at.board_width - x, draw.CENTRED)
        left = max(at.side_left, MARGIN * (at.board_left + at.board_width + PAD - 1))
        draw.card(left, layout.KEY_TOP, min(at.side_width, WIDTH - MARGIN - left), layout.KEY_HEIGHT, TRAY)
        for place, (mark, meaning) in enumerate(_KEY):
            x, y = left + PAD + 1, layout.KEY_TOP + PAD + layout.KEY_PITCH * place
            pegs.draw(mark, x, y + (TEXT - KEY_MARK) // 2, TRAY)
            draw.text(x + KEY_MARK + PAD + 1, y, meaning, INK, TRAY)

    def show_board(self, game: Game, proposed: str) -> None:
        """`proposed` is a guess that waits for its result, or nothing."""
        played = len(game.guesses)
        # If not every row fits, the board scrolls to keep the latest in view.
        in_view = min(game.rows, layout.ROWS_HEIGHT // (PEG + MARGIN))
        first = max(0, min(played + (not game.over), game.rows) - in_view)
        pitch = layout.ROWS_HEIGHT // in_view
        top = layout.ROWS_TOP + (layout.ROWS_HEIGHT - pitch * (in_view - 1) - PEG + 1) // 2
        for place in range(in_view):
            row = first + place
            current = row == played and not game.over
            scored = (game.guesses[row], game.results[row]) if row < played else None
            if self.is_new(place, (row, proposed) if current else (row,) + scored if scored else row):
                y = top + pitch * place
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
        for place, peg in enumerate(pegs):
            self._art().draw(peg, self.layout.pegs_left + self.layout.peg_pitch * place, y, back)

    def draw_marks(self, y: int, result: int | None) -> None:
        at, marks = self.layout, _MARK_HOLE * self._size.pegs
        if result is not None:
            black, white = self._size.blacks_and_whites(result)
            marks = BLACK * black + WHITE * white + NOTHING * (len(marks) - black - white)
        y += (PEG + 1 - at.mark) // 2
        for place, mark in enumerate(marks):
            self._art().draw(at.tiny + mark, at.marks_left + at.mark_pitch * place, y, TRAY)

    def show_colours(self, crossed: str, cursor: int = -1) -> None:
        if not self.is_new("colours", (crossed, cursor)):
            return
        for peg, (x, y) in enumerate(self.layout.colours):
            colour = COLOURS[peg]
            self._art().draw("crossed" if colour in crossed else colour, x, y)
            draw.box(x, y + PEG + 1, PEG, draw.BORDER, ACCENT if peg == cursor else PAGE)

    def show_stars(self, stars: int) -> None:
        """In place of the colours. They are seldom shown, so their pictures are not kept."""
        if self.is_new("colours", stars):
            at, art = self.layout, Pegs(["star", "nostar"])
            top, left = at.colours[0][1], at.side_left + (at.side_width - STARS * (STAR + 2)) // 2 + 1
            draw.box(at.side_left, top, at.side_width, at.colours[-1][1] + PEG - top)
            for place in range(STARS):
                art.draw("star" if place < stars else "nostar", left + (STAR + 2) * place, top)

    def show_entry(self, entry: Entry, cursor: int, turning: bool = True) -> None:
        """The cursor is on no peg at -1. It has arrows if up and down would be `turning` the peg."""
        ball = self.layout.ball
        for place, (x, y) in enumerate(self.layout.balls):
            peg, held, chosen = entry.pegs[place], entry.held[place], place == cursor
            if self.is_new(-x, (chosen and turning, chosen, held)):
                for top, arrow in (y - TEXT, "^" * (not held)), (y + ball + 1, "~"):
                    draw.text(x, top, arrow * (chosen and turning), ACCENT, PAGE, ball + MARGIN, draw.CENTRED)
                if held:
                    self._art().draw("lock", x + (ball - layout.LOCK) // 2, y - layout.LOCK - 1)
                if chosen and not turning:
                    draw.box(x, y + ball + 2, ball, draw.BORDER, ACCENT)
            face = entry.previous[place] if peg == EMPTY and entry.previous else peg
            if self.is_new(x, peg + face):
                self._art().draw_ball(self.layout.tiny + "ball", peg, face, x, y)

    def say(self, y: int, words: str, ink: int) -> None:
        if self.is_new(("words", y), (words, ink)):
            draw.text(self.layout.side_left, y, words, ink, PAGE, self.layout.side_width, draw.CENTRED)

    def show_keys(self, hints: str) -> None:
        if self.is_new("keys", hints):
            draw.footer(hints)
