"""The routes that the probes take through the firmware, and the saved games that they start from.

A, UP, m, 1, ESC: press that button or key
=SCREEN: wait for the screen to rest, and check that it is this one
~SCREEN: the same at once, for a screen that is at work
watch: wait for an animation to end
redraw: draw the whole Mice Men board
"""

from host_sim.bench.boards import BOARD, Finding
from host_sim.errors import UserError
from host_sim.micemen.match import best_move
from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import Handheld
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import CHAMPION, EASY, MEDIUM, Options
from nibblebox.core.micemen.rules import BLUE, Game
from nibblebox.core.micemen.search import Search
from nibblebox.shell.catalogue import format_1_numbering
from nibblebox.shell.storage.contents import Kept
from nibblebox.shell.storage.saves import Saves

PUSHES = 40  # in the game that is resumed
# The buttons whose answers are timed. B acts on release, and a push first waits to rule out a diagonal.
PROMPT = ("LEFT", "RIGHT", "A", "X", "Y")

# From blank flash.
GAMES = ("=launcher c =codebreaker.rules", "=launcher m =micemen.opening")

# These start from saves().
PLAY = """
    =micemen.play LEFT RIGHT UP watch LEFT RIGHT LEFT RIGHT =micemen.play Y =micemen.pause q =launcher
    c =codebreaker.rules A =codebreaker.play UP RIGHT A X LEFT =codebreaker.play
"""
# From champions_game(). The buttons are tried while she thinks.
CHAMPIONS_MOVE = "UP watch LEFT RIGHT =micemen.play"
# It ends as it began, so it can be taken again.
EVERY_SCREEN = f"""
    =micemen.play UP A ~micemen.play =micemen.play B =micemen.play
    Y =micemen.pause h =micemen.help RIGHT RIGHT ESC =micemen.pause v =micemen.save 2 =micemen.confirm y
    =micemen.play l =micemen.load 1 =micemen.confirm y =micemen.result
    v ~micemen.review A =micemen.replay RIGHT =micemen.replay ESC ~micemen.review ESC =micemen.result
    l =micemen.ladder RIGHT ESC =micemen.opening d =micemen.deal ESC =micemen.opening
    p =micemen.puzzles A =micemen.puzzle UP =micemen.puzzle ESC =micemen.puzzles ESC =micemen.opening
    s =micemen.lesson Y =micemen.lessons UP A =micemen.lesson DOWN =micemen.lesson A =micemen.ready
    ESC =micemen.opening
    ESC =launcher s =settings t ~testcard ESC =settings ESC =launcher t =statistics ESC =launcher

    c =codebreaker.rules LEFT =codebreaker.lesson UP ESC =codebreaker.rules DOWN =codebreaker.sizes
    g =codebreaker.play r r y b g y X ~codebreaker.play =codebreaker.play Y o z c y =codebreaker.play
    Y o g 1 2 3 A y =codebreaker.play m w b w y ~codebreaker.play =codebreaker.play
    A =codebreaker.play Y =codebreaker.pause h =codebreaker.help RIGHT RIGHT ESC
    o =codebreaker.options A z =codebreaker.sizes o =codebreaker.size ESC ESC g =codebreaker.number ESC
    ESC n =codebreaker.confirm ESC o r =codebreaker.riddles n =codebreaker.level h =codebreaker.number
    A =codebreaker.riddle r r r r y ESC =codebreaker.riddles ESC =codebreaker.play k B
    r r r r y X ~codebreaker.play =codebreaker.play n B B B B {"r r r r y " * 9} =codebreaker.play
    v =codebreaker.review ESC =codebreaker.play
    y =codebreaker.answer b b b - y =codebreaker.answer B =codebreaker.confirm n
    - - - - y =codebreaker.clash
    f m m m m y =codebreaker.mend A =codebreaker.answer Y o A ESC ESC =codebreaker.answer
    b b b b y =codebreaker.answer n ~codebreaker.surprise A =launcher

    m =micemen.opening h =micemen.play
"""
MENUS = (
    *("launcher", "settings"),
    *("micemen.pause", "micemen.confirm"),
    *("codebreaker.pause", "codebreaker.options", "codebreaker.confirm"),
    *("codebreaker.sizes", "codebreaker.size", "codebreaker.riddles", "codebreaker.level"),
)
SLOT_MENUS = ("micemen.save", "micemen.load")


def saves() -> bytes:
    """The start of nvm, as the simulator leaves it.

    Mice Men has a won game in slots 1 and 2, a triumph when first loaded, and is on the screen, at Hard.
    """
    flash, won = Flash(), _won_game()
    for slot in 1, 2:
        Saves(flash, format_1_numbering).shelf("micemen").keep(slot, won)
    with Handheld(BOARD, seed=1, flash=flash) as handheld:
        handheld.run("idle type:mh idle:800")
        for _ in range(PUSHES // 2):
            handheld.run("RIGHT UP idle:800")
        return handheld.flash.image.rstrip(b"\xff")


def _won_game() -> Kept:
    game, moves = Game(deal(1)), bytearray()
    while game.winner is None:
        moves.append(best_move(Search(), game, MEDIUM if game.side == BLUE else EASY, len(moves)))
        game.play(moves[-1])
    return Kept(Options(EASY, 1, 0).pack(), deal(1), moves)


def champions_game() -> bytes:
    """Likewise, at the start of a game against the ladder's last rung."""
    flash = Flash()
    kept = Saves(flash, format_1_numbering)
    kept.shelf("micemen").keep(0, Kept(Options(CHAMPION, 1, 0).pack(), deal(1)))
    kept.set_on_screen("micemen")
    return flash.image.rstrip(b"\xff")


def check_route(steps: list[Finding]) -> None:
    for found in steps:
        if "name" in found and found["name"] != found["step"][1:]:
            raise UserError(
                f"the bench expected the screen {found['step'][1:]} and found {found['name']}; "
                "it needs this version's firmware, unchanged: run `nibblebox flash`"
            )
