"""The game in play: whose turn it is, and what each key does."""

from __future__ import annotations

from micropython import const

from nibblebox.core.micemen.moves import column_of, way_of
from nibblebox.core.micemen.options import CHAMPION, HARD, TWO_PLAYERS, unpack
from nibblebox.core.micemen.rules import BLUE, RED, Game
from nibblebox.games.micemen import main
from nibblebox.games.micemen.hud import SLICE, Hud, lead_in_words, ponder
from nibblebox.games.micemen.table import Table
from nibblebox.games.micemen.view import INKS, SLIM, View, arrows, tracks_of
from nibblebox.games.micemen.words import NAMES, SIDES, WAYS, counted
from nibblebox.hal import buttons, memory
from nibblebox.ui import prefs, screen, tunes
from nibblebox.ui.layout import HEIGHT
from nibblebox.ui.theme import ACCENT, GAP, INK, QUIET, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nibblebox.kit.session import Session

_MENU_KEYS = "Yvlnhq"  # the pause menu, and those of its letters that work from the board
_KEYS = "<>^~:Push," + "X:Hint," * ("X" in buttons.NAMES) + "B:Undo,Y:Menu"
# Pushes left to the side to move, when a count-down first shows and when it warns.
_TELL_AT = const(10)
_WARN_AT = const(5)
_WARNING_TUNE = "A5:6 -:4 A5:6"
_MULLS_FROM = const(4)  # pushes ahead
_CHAMPIONS_SLICE = const(30)  # positions; fewer laps of the main loop save her half a second
_RED_BEATS = const(3)  # at least, between Blue's mice stopping and Red's cursor setting off


class Play(Table):
    name = "micemen.play"

    def __init__(self, session: Session[Game], note: str, cursors: list[int] | None = None) -> None:
        super().__init__(View())
        self.cursors = cursors or self.cursors
        self._session, self._hud = session, Hud()
        options = self._options = unpack(session.options)
        self._shared = options.level == TWO_PLAYERS
        self._rival = NAMES[options.level]
        self._recall()
        self._note = note

    @property
    def link(self) -> str:
        return str(main.shared(self._session)[0])

    @property
    def link_words(self) -> str:
        return str(main.shared(self._session)[1])

    def _recall(self) -> None:
        """Take up the session's game as it now stands, with the tracks of its last push."""
        session, move = self._session, None
        trace: list[int] = []
        if session.moves:
            move = session.move(-1)
            session.after(session.played() - 1).play(move, trace)
        self.leave_tracks(move, trace)
        self.begin_turn()

    def begin_turn(self) -> None:
        game = self.game = self._session.game
        self.player = self.whose_keys()
        self.my_turn = game.side == self.player and game.winner is None
        self._previewed: int | None = None
        self.hinted = self.task = None
        self.animating, self._note, self.mulled = False, "", -1
        if game.winner is not None:
            if screen.showing(self):
                finish = memory.find("nibblebox.games.micemen.ending.finish")
                self.task = finish(self.view, self._session, self._shared)
        elif not (self.my_turn or self._shared):
            self.task = self._think()
        elif self._count_down()[1] <= _WARN_AT:
            tunes.play(_WARNING_TUNE)
        self.move_cursor()

    def whose_keys(self) -> int:
        return self.game.side if self._shared else BLUE

    def _count_down(self) -> tuple[str, int]:
        """The one that would end the game first, and the pushes that it leaves the side to move."""
        still, duel = self.game.no_progress_left(), self.game.last_mice_left()
        if duel is not None and duel <= still:
            return "Last mice: ", (duel + 1) // 2
        return "Stalemate: ", (still + 1) // 2

    # Showing

    def draw(self) -> None:
        self.view.clear(0, HEIGHT)
        self._hud.forget()
        self.show()

    def cover(self) -> None:
        super().cover()
        if self.task and self.game.winner is None:  # A search starts again afterwards, with the same result.
            self.task = self._think()

    def put_away(self) -> tuple[list[int], int | None, int | None]:
        return self.cursors, self.hinted, self._previewed

    def take_up(self, state: tuple[list[int], int | None, int | None]) -> None:
        self.cursors, self.hinted, self._previewed = state
        self._note = ""

    def show(self) -> None:
        game, hud = self.game, self._hud
        if self._previewed is not None:
            self._show_preview(self._previewed)
        else:
            self.show_board()  # first, as the cursor is what a key most often changes
            hud.say(*self.news())
            keys = _KEYS if self.hinted is None else "<>^~:Push,A:Accept,B:Cancel"
            hud.show_keys(keys if game.winner is None else "A:Result,B:Undo,Y:Menu")
        hud.show_race(self.view, game, self._options.team)

    def _show_preview(self, move: int) -> None:
        game, after = self.game, Game(self.game.snapshot())
        trace: list[int] = []
        after.play(move, trace)
        self.show_poles()
        self.view.show(after, arrows(move, GAP, QUIET), tracks_of(trace))
        blue, red = game.to_go(BLUE) - after.to_go(BLUE), game.to_go(RED) - after.to_go(RED)
        self._hud.say(f"Preview: Blue +{blue}, Red +{red}")
        self._hud.show_keys("<>^~:Try,A:Push,B:Cancel")

    def news(self) -> tuple[str, int]:
        game, (count_down, left) = self.game, self._count_down()
        if self._note or game.winner is not None:
            return self._note or "Game over", ACCENT
        if self.task:
            return "Finding a hint" if self.my_turn else self._rival + " is thinking", INK
        if self.hinted is not None:
            return "Hint: push " + WAYS[way_of(self.hinted)], ACCENT
        if left <= _TELL_AT:
            return count_down + counted(left) + " left", WARNING if left <= _WARN_AT else INK
        if self._shared:
            return self.whose_turn()
        if self.last is None:
            return f"Deal {self._options.deal}. You start", INK
        # A slim layout has nowhere else to say it.
        return (
            lead_in_words(game)
            if SLIM
            else (f"{self._rival} pushed {WAYS[way_of(self.last)]}  Your turn", INK)
        )

    def whose_turn(self) -> tuple[str, int]:
        return f"{SIDES[self.game.side]}'s turn to push", INKS[self.game.side]

    def _say(self, note: str) -> None:
        """Show this until the next key."""
        self._note = note
        self.show_changes()

    # Work between keys

    def _think(self) -> Iterator[int]:
        """On a cramped heap, the search takes turns in memory with the tiles and the animations."""
        self.make_room()
        search = memory.find("nibblebox.core.micemen.search.Search")()
        level = HARD if self.my_turn else self._options.level
        search.begin(self.game, level, self._options.seed() + self.game.to_go(BLUE))
        seen = 0  # as one number, since a tuple for each slice would fill the heap
        beats = 0 if self.my_turn else _RED_BEATS
        for wait in ponder(search.think, beats, _CHAMPIONS_SLICE if level == CHAMPION else SLICE):
            yield wait
            # The champion takes long enough to be worth watching, as it changes its mind.
            if (
                level == CHAMPION
                and search.horizon >= _MULLS_FROM
                and search.horizon << 8 | search.move != seen
            ):
                seen, self.mulled = search.horizon << 8 | search.move, column_of(search.move)
                self._say(f"{self._rival} looks {search.horizon} ahead")
        move = search.move
        del search  # The tiles need its room.
        screen.stack.unload()
        if self.my_turn:
            self._session.annotate_slots(main.AIDED)
            self.offer_hint(move)
        else:
            self._push(move)

    # What keys do

    def press(self, key: str) -> None:
        if self._note:
            self._say("")
        previewed, over = self._previewed, self.game.winner is not None
        if key in ("LEFT", "RIGHT"):
            self._previewed = None
        if over and self.task and not self.animating:
            pass  # The result is on its way.
        elif key == "B" and (previewed is not None or self.hinted is not None):
            self._previewed = self.hinted = None
            self.show_changes()
        elif key in ("B", "u"):
            self._undo()
        elif self.steer(key):
            pass
        elif key == "A":
            move = self.hinted if previewed is None else previewed
            if move is not None:
                self._push(move)
            elif over:
                main.to_game(self._session)
        elif key == "X":
            self._hint()
        elif key == "ESC":
            screen.close_all()
        elif key in "sc":
            self._say(prefs.shortcut(key))
            tunes.play(tunes.ACCEPT)
        elif key in _MENU_KEYS:
            self.pause(key)

    def pause(self, key: str = "") -> None:
        screen.show(
            "nibblebox.games.micemen.pause.pause", key, self._session, self.cursors, self._undo, self._hint
        )

    def choose(self, move: int) -> None:
        if self._session.settings["preview"].value:
            self.task, self._previewed = None, move
            self.show_changes()
        else:
            self._push(move)

    def _push(self, move: int) -> None:
        side, self._previewed = self.game.side, None
        self._hud.say(
            f"{self._rival if side == RED else SIDES[side]} pushes {WAYS[way_of(move)]}", INKS[side]
        )
        self.push(move, self._session.play)

    def _hint(self) -> None:
        screen.return_to(self)
        if self.my_turn:
            self._previewed = self.hinted = None
            self.task = self._think()
            self.show_changes()

    def _undo(self) -> None:
        screen.return_to(self)
        session = self._session
        pushes = 1 if self._shared or self.game.side == RED else 2
        if session.played() < pushes:
            tunes.play(tunes.REFUSE)
            return
        self.task = None
        self.make_room()
        # A slip that is taken back before Red answers has shown no more than a preview would.
        if pushes > 1:
            session.annotate_slots(main.AIDED)
        column = column_of(session.move(-pushes))
        session.undo(pushes)
        self.cursors[session.game.side] = column
        self._recall()
