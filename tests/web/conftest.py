import os
import shutil
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from host_sim import cli
from host_sim.web import server
from tests.web.tab import DESKTOP, ONLY_TAPS, SEED, Tab

_BROWSERS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"  # the quickest first
_FLAGS = ["--disable-gpu", "--disable-quic", "--js-flags=--expose-gc"]


def needs(what, *names):
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing")
    return program


@pytest.fixture(scope="session")
def npm():
    return needs("npm, which comes with Node.js,", "npm")


@pytest.fixture(scope="session")
def chromium():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _BROWSERS
    program = needs("Chromium, on PATH or named by CHROMIUM,", *names)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)


class Host:
    """A web host of our own, with each site in a subfolder."""

    def __init__(self, root):
        self.root, self.port = root, 0
        self.start()

    def start(self):
        self._server = server.listen(self.root, self.port)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def publish(self, name, *flags):
        assert cli.main(["web", str(self.root / name), "--seed", str(SEED), *map(str, flags)]) == 0
        return f"http://{server.HOST}:{self.port}/{name}/"


@pytest.fixture(scope="session")
def host(npm, tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("host"))
    yield host
    host.stop()


@pytest.fixture(scope="session")
def site(host):
    return host.publish("some/folder")


@pytest.fixture(scope="session")
def arcade(host):
    """A site with the games in games/."""
    games = sorted(path.parent for path in Path(__file__).parent.glob("games/*/main.py"))
    return host.publish("arcade", *(word for game in games for word in ("--game", game)))


@pytest.fixture
def visit(chromium, site):
    """Opens a tab in a new browser profile, or in the profile of the tab that it is `beside`."""
    tabs = []

    def visit(
        address=site, device=DESKTOP, beside=None, script=None, service_workers="block", real_time=False
    ):
        if beside:
            profile = beside.page.context
        else:
            profile = profiles.enter_context(chromium.new_context(**device, service_workers=service_workers))
            if not real_time:
                profile.add_init_script(ONLY_TAPS)
        if script:
            profile.add_init_script(script)
        tabs.append(Tab(profile.new_page(), address, device.get("has_touch", False)))
        return tabs[-1]

    with ExitStack() as profiles:
        yield visit
    assert [fault for tab in tabs for fault in tab.faults] == []
