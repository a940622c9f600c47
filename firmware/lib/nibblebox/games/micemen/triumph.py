"""The result that first beats a rung: its step turns to gold, and the next one's padlock falls."""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.options import LADDER
from nibblebox.games.micemen import opponents, progress, ways
from nibblebox.games.micemen.opponents import PORTRAIT, STAIRS_HEIGHT
from nibblebox.games.micemen.result import Result
from nibblebox.games.micemen.words import NAMES
from nibblebox.ui import draw, font, screen, tunes
from nibblebox.ui.layout import BODY_WIDTH, FOOTER_TOP, LINE, PAD, SMALL, TEXT, WIDTH
from nibblebox.ui.theme import ACCENT, BLUE_INK, GAP, INK, RED_INK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.core.micemen.rules import Game
    from nibblebox.kit.session import Session

# From the top: the verdict, confetti falling on the stairs, the loser's last words, and the choices.
_SKY_TOP = PAD + 2 * LINE - LINE * SMALL
_FLOOR = _SKY_TOP + STAIRS_HEIGHT + (PAD if SMALL else LINE)
_QUOTE_TOP = _FLOOR + PAD + 1

_LAST_WORDS = (
    "Wha... is it over? I was only resting my eyes.",
    "But my lot were winning! Oh. There was another one?",
    "I let ALL of those out? I need a snack.",
    "I checked every push twice. You had a plan, didn't you?",
    "Nobody picks my locks. Nobody but you.",
    "Well done, dear. Did all of yours get home safely?",
    "Sunk, by thunder! The queen will want a word with you.",
    "We are impressed. The crown is yours, and all the cheese.",
)
_FANFARE = "G4 C5 E5 G5:2 E5 G5:4 - A5 B5 C6:6"
_UNLOCKED = "E6 B6:2"
_FRAME_MS = const(40)
_FRAMES = const(70)
_GILDED_AT = const(12)  # frames
_UNLOCKED_AT = const(45)
_FLAKES = const(24)
_FLAKE = TEXT // 4
_FLAKE_INKS = (ACCENT, BLUE_INK, RED_INK, INK)


class Triumph(Result):
    top = _QUOTE_TOP + 2 * LINE + PAD // 2

    def __init__(self, session: Session[Game]) -> None:
        super().__init__(session)
        self._rung = LADDER.index(self.options.level) + 1
        self._won = progress.rungs_won(session)
        self._sheet = opponents.faces()
        self._shown = [rung for rung in self._won if rung != self._rung]  # what the stairs have so far
        self.task = self._celebrate()

    def go_on(self, rung: int) -> None:
        ways.to_ladder(self.session, rung)

    def draw_around(self) -> None:
        draw.box(0, 0, WIDTH, _FLOOR, GAP)
        draw.box(0, _FLOOR, WIDTH, FOOTER_TOP - _FLOOR)
        name, count = NAMES[self.options.level], f"{len(self._won)} of {len(LADDER)}"
        beaten = "You have topped the ladder" if self._rung == len(LADDER) else f"{name} is beaten: {count}"
        if SMALL:
            draw.centred(PAD, "You win! " + beaten, ACCENT, GAP)
        else:
            opponents.draw_portrait(self._sheet, self._rung, PAD, PAD, GAP)
            draw.text(PORTRAIT + 3 * PAD, PAD, "You win!", ACCENT, GAP)
            draw.text(PORTRAIT + 3 * PAD, PAD + LINE, beaten, INK, GAP)
        for rung in progress.RUNGS:
            opponents.draw_step(self._sheet, rung, self._shown, _FLOOR)
        for row, line in enumerate(font.wrap(f'"{_LAST_WORDS[self._rung - 1]}"', BODY_WIDTH)):
            draw.centred(_QUOTE_TOP + LINE * row, line, INK)
        screen.guard()

    def _celebrate(self) -> Iterator[int]:
        tunes.play(_FANFARE, 110)
        for frame in range(_FRAMES):
            self._draw_confetti(frame, True)
            yield _FRAME_MS
            self._draw_confetti(frame, False)
            if frame == _GILDED_AT:
                opponents.draw_step(self._sheet, self._rung, self._won, _FLOOR)
            elif frame == _UNLOCKED_AT:
                if self._rung < len(LADDER) and not progress.is_open(self._rung + 1, self._shown):
                    opponents.draw_step(self._sheet, self._rung + 1, self._won, _FLOOR)
                    tunes.play(_UNLOCKED, 60)
                self._shown = self._won

    def _draw_confetti(self, frame: int, showing: bool) -> None:
        """Each flake falls again and again through the clear sky over one of the mice."""
        for flake in range(_FLAKES):
            x, bottom = opponents.corner(1 + flake % len(LADDER), _FLOOR)
            x += (flake * 7 + frame // 4 % 2 * 2) % (opponents.FACE - _FLAKE)
            top = PAD + PORTRAIT if x < PAD + PORTRAIT and not SMALL else _SKY_TOP
            y = top + (flake * 11 + frame * (1 + flake % 3)) % (_FLOOR // 2)
            if y + _FLAKE <= bottom:
                draw.box(x, y, _FLAKE, _FLAKE, _FLAKE_INKS[flake // 3 % len(_FLAKE_INKS)] if showing else GAP)
