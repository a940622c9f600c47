"""The page plays as the simulator does, whatever it is played with."""

import pytest

from host_sim import cli, firmware
from tests.firmware.player import CODEBREAKER, MICE_MEN, Player
from tests.web.tab import DESKTOP, SEED, SIDEWAYS, UPRIGHT

_LONGEST_GAME = 100  # turns
_TO_A_SPRINT = "DOWN A LEFT DOWN DOWN DOWN A"
_WATCH_ORDERS = """
  window.orders = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (order) { orders.push(order); post.call(this, order); };
"""


def play(simulator, keys):
    """As a tab does, it waits after each key until the computer has thought and the mice have run."""
    for key in keys.split():
        simulator.press(key)
        while simulator.module("nibblebox.ui.screen").top().task:
            simulator.rest()
    return simulator


def edges(tab):
    """What has happened to the buttons since the last look, such as "+UP -UP"."""
    orders = tab.page.evaluate("orders.splice(0)")
    return " ".join("-+"[order["down"]] + order["button"] for order in orders if "button" in order)


@pytest.mark.parametrize(("game", "way_in"), [(CODEBREAKER, "A A"), (MICE_MEN, _TO_A_SPRINT)])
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
        assert [tab.download_saves() for tab in tabs] == [simulator.flash.image] * 2


@pytest.mark.parametrize("board", firmware.board_names())
def test_every_board_has_the_simulators_pixels(visit, host, board):
    tab = visit(host.publish(board, "--board", board), SIDEWAYS).hurry()
    with Player(board, SEED) as simulator:
        assert tab.looks_like(simulator.press())
        for keys in "DOWN A e UP", "Y":
            assert tab.press(keys).looks_like(play(simulator, keys))


def test_keys_typed_in_a_burst_all_count(visit):
    tab = visit()
    for key in "s", "Escape", "ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp", "c", "Enter", *"rgby", "Enter":
        tab.page.keyboard.press(key)
    with Player("diy", SEED) as simulator:
        assert tab.rest().looks_like(simulator.press("c A rgby A"))


def test_the_keyboard_can_reach_the_pages_buttons_and_come_back(visit):
    tab = visit()
    tab.page.keyboard.press("Shift+Tab")
    assert tab.press("A").says("How to play")
    assert tab.press("ESC").screen == "launcher"
    assert tab.press("DOWN A").screen.startswith(MICE_MEN)


def test_a_thumb_slides_round_the_pad_while_another_presses_a_button(visit):
    tab = visit(device=UPRIGHT, script=_WATCH_ORDERS)
    browser = tab.page.context.new_cdp_session(tab.page)

    def touch(kind, *places):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        tab.page.evaluate("new Promise(requestAnimationFrame)")

    left, right, down = map(tab.place_of, ("LEFT", "RIGHT", "DOWN"))
    touch("touchStart", left)
    touch("touchMove", ((left[0] + right[0]) / 2, left[1] + 5))
    touch("touchMove", right)
    touch("touchMove", down)
    touch("touchStart", down, tab.place_of("B"))
    assert edges(tab) == "+LEFT -LEFT +RIGHT -RIGHT +DOWN +B"
    touch("touchCancel")
    assert sorted(edges(tab).split()) == ["-B", "-DOWN"]
    assert tab.page.evaluate("[visualViewport.scale, scrollY, String(getSelection())]") == [1, 0, ""]


def test_a_gamepad_plays_and_lets_go_when_unplugged(visit):
    tab = visit(script=_WATCH_ORDERS + "window.pads = []; navigator.getGamepads = () => pads;")

    def pad(change):
        tab.page.evaluate(f"async () => {{ {change}; await new Promise(requestAnimationFrame); }}")

    pad("pads[1] = { buttons: [{}], axes: [0, 0] }; pads[0] = null")
    pad("dispatchEvent(new Event('gamepadconnected'))")
    for lean in 0.5, 0.9, 0.6, 0.9, 0:
        pad(f"pads[1].axes[0] = {lean}")
    pad("pads[1].buttons[0].pressed = true")
    pad("pads[1] = null")
    assert edges(tab) == "+RIGHT -RIGHT +A -A"
    assert tab.rest().screen.startswith(CODEBREAKER)


def test_a_screen_reader_finds_and_works_the_buttons(visit):
    tab = visit()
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


@pytest.mark.parametrize("device", [DESKTOP, UPRIGHT, SIDEWAYS], ids=["desktop", "upright", "sideways"])
def test_it_fits_the_window_with_crisp_pixels_and_buttons_for_thumbs(visit, device):
    page, window = visit(device=device).page, device["viewport"]
    sizes = page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
    assert sizes == [window["width"], window["height"]]
    for part in page.locator("canvas, [data-button], nav button").all():
        box = part.bounding_box()
        assert 0 <= box["x"] <= window["width"] - box["width"]
        assert 0 <= box["y"] <= window["height"] - box["height"]
        assert box["width"] >= 40
    scale = page.locator("canvas").bounding_box()["width"] * device.get("device_scale_factor", 1) / 320
    assert scale >= 2
    assert scale == pytest.approx(round(scale), abs=0.001)


def test_at_rest_it_asks_to_be_woken_only_once_a_second(visit):
    worker = visit().page.workers[0]
    longest_wait = """() => new Promise((resolve) => {
      const wait = setTimeout;
      wait(resolve, 20000, 0);
      self.setTimeout = (act, ms) => { if (ms > 100) resolve(ms); return wait(act, ms); };
    })"""
    assert worker.evaluate(longest_wait) == 1000


def test_a_makers_game_plays_and_its_title_stays_text(visit, host, tmp_path):
    game = tmp_path / "chase"
    assert cli.main(["new", str(game)]) == 0
    with (game / "__init__.py").open("a") as description:
        description.write('TITLE = "<img src=x>"\n')
    tab = visit(host.publish("maker", "--game", game))
    with Player("diy", SEED, games=[game]) as simulator:
        assert tab.looks_like(simulator.press())
    tab.page.evaluate("location.hash = 'chase/1'")
    assert tab.says("<img src=x> has nothing that a link can name")
    assert tab.page.locator("img").count() == 0
    tab.page.keyboard.press("Enter")
    tab.page.wait_for_selector("canvas[data-screen^='chase.']")


def test_left_alone_it_says_that_it_sleeps_and_a_press_only_wakes_it(visit):
    tab = visit()
    tab.page.workers[0].evaluate("""() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 3600_000;
    }""")
    assert tab.says("Fast asleep")
    assert tab.press("A").screen == "launcher"
    assert not tab.page.get_by_text("Fast asleep").is_visible()
    assert tab.press("A").screen.startswith(CODEBREAKER)


def test_the_page_still_answers_while_a_game_never_returns(visit, host, tmp_path):
    (tmp_path / "ponder").mkdir()
    (tmp_path / "ponder" / "__init__.py").touch()
    (tmp_path / "ponder" / "main.py").write_text(
        "def enter(session, resuming):\n    while True:\n        pass\n"
    )
    tab = visit(host.publish("ponder", "--game", tmp_path / "ponder"))
    tab.page.keyboard.press("p")
    assert tab.click("Help").says("How to play")
    assert tab.page.locator("canvas").get_attribute("aria-busy") == "true"
