"""A person at the page, who presses and looks."""

import base64
import io
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image

SEED = 7
# Few pixels, since painting them is much of what a test costs.
DESKTOP = {"viewport": {"width": 640, "height": 400}}
_PHONE = {"is_mobile": True, "has_touch": True}
UPRIGHT = {"viewport": {"width": 390, "height": 660}, **_PHONE}
SIDEWAYS = {"viewport": {"width": 844, "height": 340}, **_PHONE}

KEYS = {"A": "Enter", "B": "Backspace", "X": "i", "Y": "Tab", "ESC": "Escape"}
KEYS |= {way: "Arrow" + way.title() for way in ("UP", "DOWN", "LEFT", "RIGHT")}
AT_REST = """() => new Promise((resolve) => {
  const glass = document.querySelector("canvas");
  const look = () => glass.ariaBusy === "false" && resolve();
  new MutationObserver(look).observe(glass, { attributes: true });
  look();
  setTimeout(() => resolve(`still busy after a minute, on ${glass.dataset.screen}`), 60000);
})"""
STORED = """() => new Promise((resolve) => {
  indexedDB.open("nibblebox").onsuccess = ({ target }) => {
    const reading = target.result.transaction("saves").objectStore("saves").get(location.pathname);
    reading.onsuccess = () => resolve(reading.result.image);
    target.result.close();
  };
})"""
# The page's time stands still, so that a slow computer cannot turn a tap into a hold.
ONLY_TAPS = """
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => 0, configurable: true });
  performance.now = () => 0;
"""
WATCH_ORDERS = """
  window.orders = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (order) { orders.push(order); post.call(this, order); };
"""
# The worker's short waits take no time, so a whole game is quick.
_QUICK_CLOCK = """() => {
  let now = performance.now(), due;
  performance.now = () => (now += 0.01);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => due && due.id === data && due.act();
  self.clearTimeout = () => (due = undefined);
  self.setTimeout = (act, ms) => {
    if (ms > 100) return;
    due = { act, id: (now += ms) };
    port2.postMessage(now);
  };
}"""


class Tab:
    def __init__(self, page, address, by_touch):
        self.page, self._has_touch, self._by_touch = page, by_touch, by_touch
        self.faults, self.printed = [], []
        self._host = urlsplit(address).netloc
        self._places = {}
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", self._hear)
        page.on("request", self._watch)
        page.on("filechooser", lambda chooser: None)  # From now, since listening takes a while to start.
        page.goto(address)
        self.rest()

    def _hear(self, message):
        self.printed.append(message.text)
        if "Traceback" in message.text or "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _watch(self, request):
        if urlsplit(request.url.removeprefix("blob:")).netloc != self._host:
            self.faults.append(f"asked another host for {request.url}")

    def hurry(self):
        self.page.workers[-1].evaluate(_QUICK_CLOCK)
        return self

    def rest(self):
        trouble = self.page.evaluate(AT_REST)
        assert not trouble, trouble
        return self

    def reload(self):
        self.page.reload()
        return self.rest()

    def press(self, keys):
        """Each word is a button's name or a letter. The screen comes to rest after each."""
        for key in keys.split():
            if self._has_touch and key.isupper():
                self._by_touch = True
                self.page.touchscreen.tap(*self.place_of(key))
            else:
                self._by_touch = False
                self.page.keyboard.press(KEYS.get(key, key))
            self.rest()
        return self

    def until(self, start):
        """Waits for the firmware to print a line that starts so, and gives the rest of it."""
        for _ in range(600):
            while self.printed:
                if (line := self.printed.pop(0)).startswith(start):
                    return line.removeprefix(start).strip()
            self.page.wait_for_timeout(50)
        raise AssertionError(f"it never printed {start!r}")

    def edges(self):
        """With WATCH_ORDERS, what has happened to the buttons since the last look, such as "+UP -UP"."""
        orders = self.page.evaluate("orders.splice(0)")
        return " ".join("-+"[order["down"]] + order["button"] for order in orders if "button" in order)

    def reaches(self, screen):
        self.page.wait_for_selector(f"canvas[data-screen='{screen}']")
        return self

    def place_of(self, button):
        if button not in self._places:
            box = self.page.locator(f"[data-button={button}]").bounding_box()
            self._places[button] = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return self._places[button]

    def click(self, label):
        self.page.get_by_role("button", name=label).click()
        return self

    def close_dialog(self):
        self.click("Close").page.wait_for_selector("dialog[open]", state="detached")
        return self

    def says(self, words):
        """Waits for them."""
        self.page.get_by_text(words).wait_for()
        return True

    @property
    def screen(self):
        return self.page.locator("canvas").get_attribute("data-screen")

    def glass(self):
        address = self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")

    def looks_like(self, handheld):
        handheld.type("\x10" if self._by_touch else "\x0b")  # whose keys to name
        return self.glass().tobytes() == handheld.press().glass().tobytes()

    def stored(self):
        """What a reload would start from."""
        return bytes.fromhex(self.rest().page.evaluate(STORED))

    def download_saves(self):
        self.click("Saves").rest()
        with self.page.expect_download() as download:
            self.click("Download")
        self.close_dialog()
        return Path(download.value.path()).read_bytes()

    def choose_file(self, data, name="saves.bin"):
        """Leaves the dialog open."""
        self.click("Saves")
        with self.page.expect_file_chooser() as chooser:
            self.click("Open…")
        chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})
        return self

    def offered_link(self):
        self.click("Share").rest()
        link = self.page.get_by_role("textbox", name="Link").input_value()
        self.close_dialog()
        return link

    def follow(self, link):
        """As when it is pasted into this tab's address bar."""
        self.page.evaluate("(link) => { location.hash = link; }", link)
        self.page.wait_for_function("() => !location.hash")
        return self.rest()
