"""The page plays as the simulator does, whatever it is played with."""

import json
import random
import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from host_sim import firmware
from tests.firmware.player import CODEBREAKER, MICE_MEN, SIZES, Player
from tests.web.tab import SEED, SIDEWAYS, UPRIGHT

_LONGEST_GAME = 100  # turns
_TO_A_SPRINT = "DOWN A LEFT DOWN DOWN DOWN DOWN A"


def play(simulator, keys):
    """As a tab does, it waits after each key until the computer has thought and the mice have run."""
    for key in keys.split() or [""]:
        simulator.press(key)
        while simulator.module("nibblebox.ui.screen").top().task:
            simulator.rest()
    return simulator


@pytest.mark.parametrize(
    ("game", "way_in"), [(CODEBREAKER, "A A"), pytest.param(MICE_MEN, _TO_A_SPRINT, marks=pytest.mark.long)]
)
def test_a_whole_game_by_keyboard_and_by_touch_has_the_simulators_pixels_and_saves(visit, game, way_in):
    tabs = visit().hurry(), visit(device=UPRIGHT).hurry()
    with Player("diy", SEED) as simulator:

        def press(keys):
            play(simulator, keys)
            assert [tab.press(keys).looks_like(simulator) for tab in tabs] == [True, True]

        press(way_in)
        assert simulator.saved.shelf(game).kept()
        for _ in range(_LONGEST_GAME):
            press("X A")
            if simulator.saved.shelf(game).counts():
                break
        else:
            pytest.fail("the game never ended")
        assert [tab.stored() for tab in tabs] == [simulator.flash.image] * 2


@pytest.mark.parametrize(
    "board",
    [pytest.param(name, marks=() if name in SIZES else pytest.mark.long) for name in firmware.board_names()],
)
def test_every_board_has_the_simulators_pixels(visit, host, board):
    tab = visit(host.publish(board, "--board", board), SIDEWAYS).hurry()
    with Player(board, SEED) as simulator:
        assert tab.looks_like(simulator.press())
        for keys in "DOWN A e UP", "Y":
            assert tab.press(keys).looks_like(play(simulator, keys))
        assert tab.stored() == simulator.flash.image


def test_keys_typed_in_a_burst_all_count(visit):
    tab = visit()
    for key in "s", "Escape", "ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp", "c", "Enter", *"rgby", "Enter":
        tab.page.keyboard.press(key)
    with Player("diy", SEED) as simulator:
        assert tab.rest().looks_like(simulator.press("c A rgby A"))


def test_a_keyboard_reaches_the_pages_buttons_and_a_screen_reader_the_handhelds(visit):
    tab = visit()
    tab.page.keyboard.press("Shift+Tab")
    assert tab.press("A").says("How to play")
    assert tab.press("ESC").screen == "launcher"
    assert tab.press("c").screen.startswith(CODEBREAKER)
    tab.press("ESC")
    for name in "Down", "A, accept":
        tab.page.get_by_role("button", name=name, exact=True).evaluate("(button) => button.click()")
    assert MICE_MEN in tab.rest().page.get_by_role("img").get_attribute("aria-label")


def test_it_sounds_the_simulators_notes(visit):
    script = """
      window.tones = [];
      Object.defineProperty(AudioParam.prototype, "value", { set: (hertz) => tones.push(hertz) });
    """
    tab = visit(script=script).hurry().press("c A r g b y A")
    with Player("diy", SEED) as simulator:
        assert simulator.press("c A rgby A").tones
        tab.page.wait_for_function(f"() => tones.length >= {len(simulator.tones)}")
        assert tab.page.evaluate("tones") == simulator.tones


def test_it_fits_the_window_with_crisp_pixels_and_buttons_for_thumbs(visit):
    def scale_in(page, width, height):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        sizes = page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
        assert sizes == [width, height]
        for part in page.locator("canvas, [data-button], nav button").all():
            box = part.bounding_box()
            assert 0 <= box["x"] <= width - box["width"]
            assert 0 <= box["y"] <= height - box["height"]
            assert box["width"] >= (40 if max(width, height) > 600 else 34)
        return page.locator("canvas").bounding_box()["width"] * page.evaluate("devicePixelRatio") / 320

    assert scale_in(visit().page, 1280, 720) == 2
    phone = visit(device=UPRIGHT | {"device_scale_factor": 3})
    assert [scale_in(phone.page, *size) for size in ((390, 660), (844, 340))] == pytest.approx(
        [3, 4], abs=0.001
    )
    assert scale_in(phone.page, 320, 568) < scale_in(phone.page, 568, 320)
    for dialog in "Help", "Saves", "Share":
        for part in phone.click(dialog).page.locator("dialog[open] :is(h2, button:visible)").all():
            expect(part).to_be_in_viewport(ratio=1)
        phone.close_dialog()


def test_a_page_of_one_game_has_its_title_icon_art_and_files(visit, host, tmp_path):
    game = tmp_path / "atlas"
    shutil.copytree(Path(__file__).with_name("atlas"), game)
    rows = ["".join("01."[(x * y + x // 2) % 3] for x in range(26)) for y in range(20)]
    (game / "map.txt").write_text("\n".join(rows))
    (game / "art").mkdir()
    Image.frombytes("RGBA", (32, 16), random.Random(1).randbytes(4 * 32 * 16)).save(
        game / "art/land.16x16.png"
    )
    tab = visit(host.publish("only", "--game", game, "--only"))
    assert (tab.screen, tab.page.title()) == ("atlas.play", '<img src=x> "Atlas"')
    manifest = json.loads((host.root / "only/manifest.json").read_text())
    assert manifest["name"] == tab.page.title()
    with Image.open(host.root / "only" / manifest["icons"][0]["src"]) as icon:
        assert icon.getpixel((96, 96)) == (0x12, 0x34, 0x56)
    with Player("diy", SEED, games=[game]) as simulator:
        simulator.press("a")
        for key in "RIGHT", "DOWN", "RIGHT":
            before = tab.glass()
            assert tab.press(key).looks_like(simulator.press(key)) and tab.glass() != before
    assert tab.follow("Atlas/1").says('<img src=x> "Atlas" has nothing that a link can name')
    assert tab.page.locator("img").count() == 0
    assert tab.press("A").screen == "atlas.play"


def test_left_alone_it_wakes_once_a_second_stays_lit_and_takes_the_next_key(visit):
    tab = visit()
    longest_wait = """() => new Promise((resolve) => {
      const [now, wait] = [performance.now.bind(performance), setTimeout];
      performance.now = () => now() + 3600_000;
      wait(resolve, 20000, 0);
      self.setTimeout = (act, ms) => { if (ms > 100) resolve(ms); return wait(act, ms); };
    })"""
    assert tab.page.workers[0].evaluate(longest_wait) == 1000
    assert tab.press("c").screen.startswith(CODEBREAKER)
    assert tab.page.locator("canvas").evaluate("(glass) => glass.style.opacity") == "1"


def test_a_module_is_found_whatever_the_case_of_its_file(visit, arcade):
    assert visit(arcade + "#lettercase").screen == "lettercase.play"


def test_a_game_that_never_returns_is_stopped_and_can_be_left(visit, arcade):
    quick_pings = "setInterval = (act) => (window.ping ??= act) && 0;"
    tab = visit(arcade, script=quick_pings)
    tab.page.evaluate("location.hash = 'ponder'")
    tab.until("pondering")
    assert tab.click("Help").says("How to play")
    tab.close_dialog().page.evaluate("for (let second = 0; second < 11; second++) ping()")
    assert tab.says("endless loop")
    assert tab.click("Leave the game").rest().screen == "launcher"
    assert tab.press("c").screen.startswith(CODEBREAKER)
