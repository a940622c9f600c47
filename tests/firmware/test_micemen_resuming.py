"""A restart comes back to the same screen, as it was."""

import pytest

from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import CRAMPED_KB, ROOMY_KB
from nibblebox.shell.storage.saves import ASIDE
from tests.firmware.mice_men import MiceMenPlayer as Player
from tests.firmware.mice_men_scenes import climbing, finished, mid_game
from tests.firmware.player import MICE_MEN, saves_on

ROUTES = {
    "opening": (mid_game, "q m d 12 A UP"),
    "ladder": (climbing, "m r LEFT LEFT DOWN"),
    "lessons": (Flash, "m s Y DOWN DOWN"),
    "ready": (Flash, "m s Y UP A DOWN A"),
    "puzzles": (Flash, "m p DOWN RIGHT"),
    "review": (finished, "v DOWN"),
    "review of the last game": (finished, "n e q m v RIGHT RIGHT"),
    "replay": (finished, "v A RIGHT"),
}


@pytest.mark.parametrize("heap_kb", [ROOMY_KB, CRAMPED_KB])
@pytest.mark.parametrize("name", ROUTES)
def test_a_screen_comes_back_and_leads_where_it_did(name, heap_kb):
    flash, keys = ROUTES[name]
    with Player(flash=flash(), heap_kb=heap_kb) as player:
        before, image = player.press(keys).glass(), player.flash.image
        below = player.press("B").screen
        assert before != player.glass()
    with Player(flash=Flash(image), heap_kb=heap_kb) as player:
        assert player.press().screen == "micemen." + name.split()[0]
        assert player.glass() == before
        assert player.press("B").screen == below


@pytest.mark.parametrize("place", ['["puzzle",121]', '["castle",0]', '["review",0]', "7"])
def test_a_place_that_is_not_one_opens_the_first_screen(place):
    flash = Flash()
    saves = saves_on(flash)
    saves.set_on_screen(MICE_MEN)
    saves.shelf(MICE_MEN + ASIDE).set_block(f"[0,{place},null]".encode())
    with Player(flash=flash) as player:
        assert player.press().screen == "micemen.opening"
