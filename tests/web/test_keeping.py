"""Saves and the site itself outlast a reload, a second tab, a lost network and a new version."""

from pathlib import Path

import pytest

from host_sim.virtual.flash import Flash
from tests.firmware import glass
from tests.firmware.player import Player
from tests.web.conftest import Host
from tests.web.tab import SEED

RELEASE_SAVES = (Path(__file__).parents[1] / "saves" / "format1.bin").read_bytes()
A_GUESS = "c A r g b y A"
ANOTHER = "r r g g A"
SOUND = "window.sound = { open: IDBFactory.prototype.open, put: IDBObjectStore.prototype.put };"
FORBIDDEN = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }; 0"
FULL = "IDBObjectStore.prototype.put = function () { this.transaction.abort(); }; 0"
MENDED = "IDBFactory.prototype.open = sound.open; IDBObjectStore.prototype.put = sound.put; 0"


@pytest.fixture
def simulator():
    with Player("diy", SEED) as simulator:
        yield simulator


def test_a_reload_comes_back_to_the_game_and_another_folder_does_not(visit, arcade, simulator):
    tab = visit().press(A_GUESS).reload()
    simulator.press(A_GUESS).cycle()
    assert tab.looks_like(simulator.press())
    tab.page.goto(arcade)
    assert tab.rest().screen == "launcher"


def test_a_tab_that_is_overtaken_waits_and_then_takes_up_the_newer_game(visit, simulator):
    first = visit().press(A_GUESS)
    second = visit(beside=first)
    assert first.says("You are playing in another tab")
    second.press(ANOTHER)
    first.page.keyboard.type("yyyy")
    first.press("A").page.get_by_text("You are playing in another tab").wait_for(state="hidden")
    assert first.stored() == simulator.press(f"{A_GUESS} {ANOTHER}").flash.image
    assert second.says("You are playing in another tab")


def test_a_tab_that_missed_the_news_still_overwrites_nothing(visit):
    first = visit(
        script="BroadcastChannel.prototype.postMessage = () => {}; delete Navigator.prototype.locks"
    )
    newer = visit(beside=first).press(A_GUESS).stored()
    first.page.keyboard.press("m")
    assert first.says("You are playing in another tab")
    assert first.stored() == newer


def test_the_releases_saves_go_in_and_a_later_game_comes_out(visit):
    tab = visit().choose_file(RELEASE_SAVES)
    assert tab.says("Opened saves.bin")
    with Player("diy", SEED, flash=Flash(RELEASE_SAVES)) as simulator:
        assert tab.close_dialog().rest().looks_like(simulator.press())
        assert tab.download_saves() == RELEASE_SAVES
        assert tab.press("ESC").stored() == simulator.press("ESC").flash.image


def test_opening_a_file_asks_first_and_can_be_undone_any_number_of_times(visit, simulator):
    tab = visit().press(A_GUESS)
    before = tab.stored()
    assert tab.choose_file(RELEASE_SAVES).says("Replace the games")
    assert tab.close_dialog().stored() == before
    assert tab.choose_file(RELEASE_SAVES).click("Replace them").says("Opened saves.bin")
    assert tab.reload().click("Saves").stored() == RELEASE_SAVES
    for restart in range(7):
        tab.page.workers[0].evaluate("gc()")  # as may happen at any moment
        tab.page.locator("#saves-status").evaluate("(status) => status.replaceChildren()")
        assert tab.click("Bring back the earlier saves").says("The earlier saves are back")
        assert tab.stored() == (RELEASE_SAVES if restart % 2 else before)
    simulator.press(A_GUESS).cycle()
    assert tab.looks_like(simulator.press())


def test_it_asks_to_be_kept_and_on_safari_offers_the_home_screen_once(visit):
    script = """
      Object.defineProperty(navigator, "userAgent", { value: "iPhone AppleWebKit/605.1.15 Safari/604.1" });
      navigator.storage.persist = async () => (window.asked = true);
    """
    tab = visit(script=script).press("c")
    offer = tab.page.get_by_text("Home Screen")
    assert not (offer.count() or tab.page.evaluate("window.asked"))
    tab.press("A r g b y A").page.wait_for_function("() => window.asked")
    assert offer.is_visible()
    tab.reload().page.wait_for_function("() => window.asked")
    assert not offer.count()


def test_a_wrong_file_is_refused_with_the_reason_and_a_newer_one_is_not_called_saved(visit):
    tab = visit().press(A_GUESS)
    before = tab.stored()
    for data, reason in [
        (b"", "exactly 4,096 bytes: it has 0"),
        (RELEASE_SAVES + b"\n", "it has 4,097"),
        (bytes(4096), "<b>.bin is not a save file: it is the right size, but Nibblebox did not write it"),
        (before[:6] + bytes(range(1, 256)).ljust(4090, b"x"), "but Nibblebox did not write it"),
    ]:
        assert tab.choose_file(data, "<b>.bin").says(reason)
        tab.close_dialog()
    assert tab.stored() == before

    newer_format = before[:4] + bytes([3, 252]) + before[6:]
    assert tab.choose_file(newer_format).click("Replace them").says("Your latest moves are not saved")


@pytest.mark.parametrize("refusal", [FORBIDDEN, FULL], ids=["forbidden", "full"])
def test_with_no_storage_it_says_so_plays_on_and_catches_up(visit, simulator, refusal):
    tab = visit(script=SOUND + refusal).press(A_GUESS)
    assert tab.says("won't store anything, so your games last only until the page closes. Saves can")
    assert "won't store" in tab.click("Saves: off").rest().page.locator("#saves-standing").inner_text()
    tab.close_dialog()
    assert tab.looks_like(simulator.press(A_GUESS))
    assert tab.download_saves() == simulator.flash.image
    tab.page.evaluate(MENDED)
    assert tab.click("Saves").says("Every move is kept")
    assert tab.stored() == simulator.flash.image


@pytest.mark.parametrize("from_the_start", [True, False])
def test_a_slot_is_called_saved_only_if_the_browser_has_stored_it(visit, from_the_start):
    def sees(words):
        return any(True for _ in glass.find_words(glass.pixels(tab.glass()), words))

    tab = visit(script=SOUND + FULL * from_the_start).follow("#micemen/deal-sprint-123")
    if not from_the_start:
        tab.page.evaluate(FULL)
        assert tab.press("v 3").screen == "micemen.play"
        assert tab.says("won't store anything, so your games last only until the page closes. Saves can")
        assert not sees("Saved in slot")
    tab.press("v 1")
    assert sees("This browser")
    tab.press("A")
    assert sees("Not saved") and not sees("Saved in slot")
    tab.page.evaluate(MENDED)
    assert tab.click("Saves").says("Every move is kept")
    tab.close_dialog().rest().press("v 2")
    assert sees("Saved in slot 2")


def test_it_plays_offline_after_one_visit_and_picks_up_a_new_version(visit, tmp_path):
    def wait_until_kept():
        (app,) = (tmp_path / "site").glob("app-*")
        kept = """async (app) => {
          for (let tries = 0; tries < 600; tries++) {
            const names = await caches.keys();
            const isKept = names.length === 1 && names[0].endsWith(app);
            if (isKept && navigator.serviceWorker.controller) return true;
            await new Promise((resolve) => setTimeout(resolve, 50));
          }
        }"""
        assert tab.page.evaluate(kept, app.name)

    def offline():
        host.stop()
        tab.reload()
        host.start()
        return tab.glass().size, tab.screen

    host = Host(tmp_path)
    tab = visit(host.publish("site"), service_workers="allow").press(A_GUESS)
    board = tab.screen
    wait_until_kept()
    assert offline() == ((320, 240), board)

    host.publish("site", "--board", "pico-lcd13")
    assert tab.reload().glass().size == (240, 240)
    wait_until_kept()
    assert offline() == ((240, 240), board)
    host.stop()
