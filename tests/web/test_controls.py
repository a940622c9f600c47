"""Keys, thumbs and gamepads do what the player meant."""

from tests.firmware.player import CODEBREAKER
from tests.web.tab import SIDEWAYS, WATCH_ORDERS


class Thumbs:
    def __init__(self, tab):
        self._page, self._browser = tab.page, tab.page.context.new_cdp_session(tab.page)

    def __call__(self, kind, *places):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        self._browser.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": points})
        self._page.evaluate("new Promise(requestAnimationFrame)")


def test_keys_are_held_in_a_real_time_game_until_a_release_might_be_missed(visit, arcade):
    tab = visit(arcade + "#runner", real_time=True)
    keyboard = tab.page.keyboard
    assert tab.until("holding") == ""
    for keys, buttons in ("Enter Backspace i", "A B X"), ("ArrowUp z x", "UP A B"):
        for key in keys.split():
            keyboard.down(key)
        assert tab.until(f"holding {buttons}") == ""
        tab.page.locator("canvas").click(button="right")
        while tab.until("holding"):
            pass
        for key in keys.split():
            keyboard.up(key)


def test_backspace_held_as_the_page_loads_opens_the_test_card(visit):
    held = "addEventListener('DOMContentLoaded', () => dispatchEvent(new KeyboardEvent('keydown', KEY)))"
    tab = visit(script=held.replace("KEY", "{ key: 'Backspace', code: 'Backspace', repeat: true }"))
    assert tab.screen == "testcard"


def test_a_tap_is_one_press_though_the_page_or_the_firmware_stalls(visit):
    tab = visit(real_time=True).press("m")
    start = tab.glass()
    tap = """async (stall) => {
      const [down, up] = ["keydown", "keyup"].map((it) => new KeyboardEvent(it, { key: "ArrowDown" }));
      dispatchEvent(down);
      await new Promise((resolve) => setTimeout(resolve, 20));
      for (const end = performance.now() + stall; performance.now() < end; );
      setTimeout(() => dispatchEvent(up));
    }"""
    tab.page.evaluate(tap, 700)
    assert tab.rest().press("UP").glass() == start
    stall = "for (const end = performance.now() + 700; performance.now() < end; );"
    tab.page.workers[0].evaluate(f"addEventListener('message', () => {{ {stall} }}, {{ once: true }})")
    tab.page.evaluate(tap, 0)
    assert tab.rest().press("UP").glass() == start


def test_a_thumb_slides_round_the_pad_and_presses_nothing_in_passing(visit, arcade):
    tab = visit(arcade, SIDEWAYS, script=WATCH_ORDERS)
    touch = Thumbs(tab)
    left, right, down, up = map(tab.place_of, ("LEFT", "RIGHT", "DOWN", "UP"))
    for below in 21, 30:
        for step in range(5):
            touch("Move" if step else "Start", (left[0] + (right[0] - left[0]) * step / 4, left[1] + below))
        touch("End")
        assert tab.edges() == "+LEFT -LEFT +RIGHT -RIGHT"
    touch("Start", right)
    touch("Move", down)
    touch("Start", down, tab.place_of("B"))
    assert tab.edges() == "+RIGHT -RIGHT +DOWN +B"
    touch("Cancel")
    assert sorted(tab.edges().split()) == ["-B", "-DOWN"]
    assert tab.page.evaluate("[visualViewport.scale, scrollY, String(getSelection())]") == [1, 0, ""]

    tab.page.locator("canvas").tap()
    assert tab.says("Play with the buttons")
    tab.follow("runner").reaches("runner.play")
    touch("Start", (right[0], up[1]))
    assert sorted(tab.edges().split()) == ["+RIGHT", "+UP"]


def test_a_gamepad_plays_and_lets_go_when_unplugged(visit):
    tab = visit(script=WATCH_ORDERS + "window.pads = []; navigator.getGamepads = () => pads;")

    def pad(change):
        tab.page.evaluate(f"async () => {{ {change}; await new Promise(requestAnimationFrame); }}")

    pad("pads[1] = { buttons: [{}], axes: Array(10).fill(0), mapping: '', timestamp: 0 }; pads[0] = null")
    pad("dispatchEvent(new Event('gamepadconnected'))")
    for lean in 0.5, 0.9, 0.6, 0.9, 0:
        pad(f"pads[1].axes[0] = {lean}")
    assert tab.edges() == "+RIGHT -RIGHT"
    for sevenths in 1, 9, 5, -7, 23:  # a hat: down, at rest, left, up, and at rest as others have it
        pad(f"pads[1].axes[9] = {sevenths} / 7")
    assert tab.edges() == "+DOWN -DOWN +LEFT -LEFT +UP -UP"
    pad("pads[1].buttons[0].pressed = true")
    pad("pads[1] = null")
    assert tab.edges() == "+A -A"
    assert tab.rest().screen.startswith(CODEBREAKER)


def test_in_a_frame_a_click_on_a_button_brings_the_keys(visit, host, site):
    page = visit().page
    (host.root / "portal.html").write_text(
        f'<input autofocus><iframe src="{site}" width="1000" height="600">'
    )
    page.goto(site.replace("some/folder/", "portal.html"))
    frame = page.frame_locator("iframe")
    frame.locator("canvas[data-screen=launcher]").wait_for()
    frame.locator("[data-button=X]").click()
    page.keyboard.press("c")
    frame.locator(f"canvas[data-screen^={CODEBREAKER}]").wait_for()
    assert page.locator("input").input_value() == ""
