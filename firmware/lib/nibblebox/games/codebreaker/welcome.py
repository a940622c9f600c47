"""The rules screen: a picture of one marked guess, and the ways on from it."""

from __future__ import annotations

from nibblebox.core.codebreaker.rules import MARKS
from nibblebox.games.codebreaker import example, main
from nibblebox.games.codebreaker.pegs import KEY_MARK, PEG
from nibblebox.ui import draw, font, menu, screen
from nibblebox.ui.layout import BODY_TOP, FOOTER_TOP, LINE, MIDDLE, PAD, SMALL, TEXT, WIDTH
from nibblebox.ui.theme import ACCENT, BAR, INK, PAGE, QUIET, TRAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nibblebox.core.codebreaker.rules import Game, Size
    from nibblebox.kit.session import Session

_MEANINGS = "Right colour, right place", "Right colour, wrong place", "No match"
_WORDS_TOP = BODY_TOP if SMALL else BODY_TOP + PAD
_PICTURE_TOP = _WORDS_TOP + LINE + (0 if SMALL else PAD)
_KEY_TOP, _KEY_PITCH = _PICTURE_TOP + example.HEIGHT + (0 if SMALL else PAD), PEG + PAD // 2
_WAYS_LEFT, _WAYS_TOP = MIDDLE - example.CARD_WIDTH // 2 + PAD, FOOTER_TOP - LINE - PAD // 2


def marked_guess(size: Size) -> tuple[str, str]:
    """A code and a guess whose third peg earns a black, its second a white, and the rest nothing."""
    spare = size.repeats or size.colours > size.pegs  # Otherwise the code has every colour.
    code = "".join([size.initials[place % (size.colours - spare)] for place in range(size.pegs)])
    miss = size.initials[-1] if spare else code[2]
    return code, miss + code[0] + code[2] + miss * (size.pegs - 3)


class Welcome(screen.Screen):
    name = "codebreaker.rules"
    shows_charge = True

    def __init__(self, session: Session[Game]) -> None:
        self._session = session

    def put_away(self) -> object:
        return ()

    def draw(self) -> None:
        session = self._session
        under_way = main.is_under_way(session)
        size = session.game.size if under_way else main.chosen_size(session)
        answering = session.game.secret is None if under_way else main.player_sets_code(session)
        menu.page("Think of a code" if answering else "Crack the hidden code")
        draw.centred(_WORDS_TOP, size.words() + " that may repeat" * size.repeats, QUIET)
        code, guess = marked_guess(size)
        picture = example.Example(size, code + guess, _PICTURE_TOP, guess + MARKS)
        picture.clear(3 * _KEY_PITCH + (0 if SMALL else 2 * PAD))
        picture.draw_code(code)
        for place, peg in enumerate(guess):
            picture.draw_guess(place, peg)
        picture.draw_lines(example.pairs(code, guess))
        picture.draw_marks(size.score(size.code_spelt(code), size.code_spelt(guess)))
        left = MIDDLE - (PEG + KEY_MARK + 2 * PAD + font.measure(_MEANINGS[1])) // 2
        for place, meaning in enumerate(_MEANINGS):
            y = _KEY_TOP + _KEY_PITCH * place
            picture.art.draw(guess[2 - place], left, y, TRAY)
            picture.art.draw(MARKS[place], left + PEG + PAD, y + (PEG + 1 - KEY_MARK) // 2, TRAY)
            draw.text(left + PEG + KEY_MARK + 2 * PAD, y + (PEG + 1 - TEXT) // 2, meaning, INK, TRAY)
        is_new = not (session.begun or session.block() or session.counts())
        for place, way in enumerate(("< Lessons", "~ Sizes", "Riddles >")):
            width = font.measure(way)
            x = _WAYS_LEFT + (WIDTH - 2 * _WAYS_LEFT - width) * place // 2
            ink, back = (PAGE, ACCENT) if is_new and not place else (INK, BAR)
            draw.card(x - PAD, _WAYS_TOP - PAD // 2, width + 2 * PAD, TEXT + PAD, back)
            draw.text(x, _WAYS_TOP, way, ink, back)
        onward = "A:Continue" if under_way else "A:Start"
        draw.footer("^:Review," * session.has_finished() + onward + ",B:Back")

    def press(self, key: str) -> None:
        session = self._session
        if key in ("B", "ESC"):
            screen.close()
        elif key == "LEFT":
            screen.show("nibblebox.games.codebreaker.lessons.Lesson", session, 0)
        elif key == "DOWN":
            screen.show("nibblebox.games.codebreaker.other_games.Sizes", session)
        elif key == "RIGHT":
            main.to_riddles(session, False)
        elif key == "UP" and session.has_finished():
            main.to_review(session)
        else:
            main.play(session)
