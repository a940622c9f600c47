"""However the player leaves a real-time game, it comes back."""

from tests.web.tab import WATCH_ORDERS

_RATE = 30
_DEAFEN = "() => { Worker.prototype.postMessage = () => {}; }"
_HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def last_tick(tab):
    tab.page.evaluate("0")  # so that all that it has printed has arrived
    return max(int(line.split()[1]) for line in tab.printed if line.startswith("tick"))


def play_on(tab):
    """From the pause menu."""
    tab.reaches("runner.pause").press("A").printed.clear()
    start = int(tab.until("tick"))
    tab.until(f"tick {start + 2}")
    tab.printed.append(f"tick {start + 2}")
    return tab


def test_hiding_a_dialog_a_link_and_a_second_tab_each_pause_it_and_lose_nothing(visit, arcade):
    def comes_back_whole(tab):
        ticks = last_tick(tab.rest())
        tab.printed.clear()
        # The page is not told of this reload, so what comes back was stored before it.
        tab.page.evaluate(_DEAFEN)
        assert int(tab.reload().follow("runner").until("resumed at")) == ticks
        return play_on(tab)

    tab = play_on(visit(arcade + "#runner").press("Y"))
    tab.page.evaluate(_HIDE, True)
    comes_back_whole(tab.reaches("runner.pause"))
    comes_back_whole(tab.click("Help").reaches("runner.pause"))
    comes_back_whole(tab.follow("micemen"))
    second = visit(arcade, beside=tab)
    assert tab.says("You are playing in another tab")
    assert int(second.until("resumed at")) == last_tick(tab)


def test_a_tab_that_closes_is_told_to_leave_and_one_that_is_killed_loses_under_a_second(visit, arcade):
    tab = visit(arcade + "#runner", script=WATCH_ORDERS)
    tab.until(f"tick {2 * _RATE}")
    tab.printed.append(f"tick {2 * _RATE}")
    tab.page.evaluate(_DEAFEN)
    tab.page.workers[0].evaluate("self.setTimeout = () => {}")  # Its time stops, so none is lost to the test.
    tab.stored()
    ticks = last_tick(tab)
    assert ticks - _RATE < int(tab.reload().until("resumed at")) <= ticks

    note = "addEventListener('pagehide', () => (localStorage.left = orders.some((it) => it.leave)))"
    play_on(tab).page.evaluate(note)
    with tab.page.expect_event("close"):
        tab.page.close(run_before_unload=True)
    tab = visit(arcade, beside=tab)
    assert (tab.screen, tab.page.evaluate("localStorage.left")) == ("runner.pause", "true")
