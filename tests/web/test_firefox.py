"""The page's main cases in Firefox, for `make test-firefox`. Playwright can't drive Debian's build of it."""

import base64
import io
import socket

import pytest
from PIL import Image

from tests.firmware.player import CODEBREAKER, MICE_MEN, Player
from tests.web.conftest import needs
from tests.web.tab import AT_REST, KEYS, ONLY_TAPS, SEED, STORED
from tests.web.test_playing import play

pytestmark = pytest.mark.long

_PREFERENCES = {
    "ui.primaryPointerCapabilities": 6,  # a mouse, which a headless Firefox lacks
    # Nothing but our own server is to be reached.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}
_CODES = {"Enter": "\ue006", "Backspace": "\ue003", "Tab": "\ue004", "Escape": "\ue00c"}
_CODES |= {"ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015"}


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def call(self, function):
        return self.driver.execute_script(f"return ({function})()", sandbox=None)

    def wait_for(self, condition):
        self.call(f"async () => {{ while (!({condition})) await new Promise(requestAnimationFrame); }}")
        return self

    def visit(self, address, real_time=False):
        self.driver.navigate("about:blank")
        self.driver.navigate(address)
        if not real_time:
            self.call(f"() => {{ {ONLY_TAPS} }}")
        return self.rest()

    def rest(self):
        assert not self.call(AT_REST)
        return self

    def keys(self):
        return self.driver.actions.sequence("key", "keyboard")

    def press(self, keys):
        for key in keys.split():
            self.keys().send_keys(_CODES.get(KEYS.get(key), KEYS.get(key, key))).perform()
            self.rest()
        return self

    def text_of(self, selector, attribute="textContent"):
        return self.call(f"() => document.querySelector('{selector}').{attribute}")

    def looks_like(self, simulator):
        simulator.type("\x0b")
        picture = base64.b64decode(self.text_of("canvas", "toDataURL()").partition(",")[2])
        return Image.open(io.BytesIO(picture)).convert("RGB").tobytes() == simulator.press().glass().tobytes()


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = needs("Firefox", "firefox-esr", "firefox")
    marionette = pytest.importorskip("marionette_driver.marionette", reason="use `make test-firefox`")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folder = tmp_path_factory.mktemp("firefox")
    driver = marionette.Marionette(
        bin=program,
        port=port,
        headless=True,
        prefs=_PREFERENCES,
        gecko_log=str(folder),
        workspace=str(folder),
    )
    try:
        driver.start_session()
        yield Firefox(driver)
    finally:
        profile = driver.instance.profile
        driver.cleanup()
        profile.cleanup()


@pytest.mark.parametrize(("game", "way_in"), [(CODEBREAKER, "c A"), (MICE_MEN, "m b b e")])
def test_a_whole_game_and_a_reload_have_the_simulators_pixels_and_saves(firefox, host, game, way_in):
    site = host.publish(f"firefox-{game}")
    firefox.visit(site)
    with Player("diy", SEED) as simulator:
        assert firefox.press(way_in).looks_like(play(simulator, way_in))
        for _ in range(100):
            assert firefox.press("X A").looks_like(play(simulator, "X A"))
            if simulator.saved.shelf(game).counts():
                break
        else:
            pytest.fail("the game never ended")
        assert firefox.call(STORED) == simulator.flash.image.hex()
        simulator.cycle()
        assert firefox.visit(site).looks_like(play(simulator, ""))


def test_links_are_followed_offered_and_refused(firefox, site):
    link = site + "#codebreaker/riddle-2-5"
    assert firefox.visit(link).text_of("#link", "value") == link
    assert "not on this Nibblebox" in firefox.visit(site + "#chess/1").text_of("#notice")


def test_a_key_is_held_in_a_real_time_game_and_a_second_tab_takes_the_game_over(firefox, arcade):
    red = "document.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data[0] > 200"
    firefox.visit(arcade + "#runner", real_time=True).keys().key_down("z").pause(600).perform()
    assert firefox.call(f"() => {red}")
    firefox.keys().key_up("z").perform()
    firefox.wait_for(f"!({red})")

    first = firefox.driver.current_window_handle
    firefox.driver.switch_to_window(firefox.driver.open("tab")["handle"])
    assert firefox.visit(arcade).text_of("canvas", "dataset.screen") == "runner.pause"
    firefox.driver.close()
    firefox.driver.switch_to_window(first)
    assert "another tab" in firefox.text_of("#cover")


def test_it_plays_offline_after_one_visit(firefox, host, site):
    firefox.visit(site).wait_for("navigator.serviceWorker.controller")
    host.stop()
    try:
        assert firefox.visit(site + "#micemen").text_of("canvas", "dataset.screen").startswith(MICE_MEN)
    finally:
        host.start()
