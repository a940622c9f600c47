"""CircuitPython comes by itself, from a site that is here on this computer."""

import http.server
import threading

import pytest

from host_sim.circuitpython import download, uf2
from tests.desk import PICO_2, PICO_W, PICOSYSTEM, put, tree
from tests.talking.test_uf2 import RP2350, image, restart_on_write

PICO_FILE = "/bin/raspberry_pi_pico/en_US/adafruit-circuitpython-raspberry_pi_pico-en_US-10.2.1.uf2"


class Answer(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.asked.append(self.path)
        if site.silent:
            site.closing.wait()
            return
        self.send_response(site.status)
        self.send_header("Content-Length", str(site.promised or len(site.body)))
        self.end_headers()
        self.wfile.write(site.body)

    def log_message(self, *words):
        pass


@pytest.fixture
def site(monkeypatch, tmp_path):
    site = http.server.HTTPServer(("127.0.0.1", 0), Answer)
    site.asked, site.status, site.body, site.promised = [], 200, image(), 0
    site.silent, site.closing = False, threading.Event()
    site.url = f"http://127.0.0.1:{site.server_port}"
    monkeypatch.setenv("NIBBLEBOX_DOWNLOADS", site.url + "/")
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(download, "folder", lambda: tmp_path / "cache")
    threading.Thread(target=site.serve_forever, args=[0.01]).start()
    yield site
    site.closing.set()
    site.shutdown()
    site.server_close()


def test_a_new_pico_is_asked_its_model_and_then_plays(desk, site, monkeypatch, answers):
    taken = restart_on_write(desk, monkeypatch, desk.bootloader(), desk.board)
    answers += ["1", "1"]
    out = desk.succeeds("flash")
    assert "2. Raspberry Pi Pico W\n  3. Pimoroni PicoSystem\n  4. Hack Club Sprig\n" in out
    assert "Downloading CircuitPython 10.2.1 for the Raspberry Pi Pico\n" in out
    assert "running on pico-lcd13" in out
    assert (site.asked, taken) == ([PICO_FILE], [image()])


@pytest.mark.parametrize(
    ("label", "flags", "choices"),
    [("RP2350", [], "pico2, pico2-w"), ("RPI-RP2", ["--board", "diy"], "pico, pico-w")],
)
def test_a_script_is_told_of_the_flag_and_the_models_that_fit(desk, site, label, flags, choices):
    desk.bootloader(label)
    assert desk.fails("flash", *flags).endswith(f"Say with --model MODEL: {choices}\n")
    assert not site.asked


def test_a_picosystem_needs_no_question(desk, site, monkeypatch):
    site.body = image(PICOSYSTEM)
    restart_on_write(desk, monkeypatch, desk.bootloader(), lambda: desk.drive(model=PICOSYSTEM))
    assert "wired as picosystem" in desk.succeeds("flash", "--board", "picosystem")


def test_it_is_fetched_once_unless_the_copy_is_damaged(desk, site, tmp_path):
    desk.succeeds("build", tmp_path / "all.uf2", "--board", "diy", "--model", "pico")
    assert uf2.read_image(tmp_path / "all.uf2").build.model == "Raspberry Pi Pico"
    kept = download.image().path
    assert (site.asked, kept.read_bytes()) == ([PICO_FILE], image())
    kept.write_bytes(image()[:-512])
    assert download.image().data == kept.read_bytes() == image()


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"body": b"<html>Sign in to the Wi-Fi</html>"}, "is not a UF2 image"),
        ({"body": image()[:1024], "promised": len(image())}, "is cut short"),
        ({"body": image(PICO_2, family=RP2350)}, "is not CircuitPython for an RP2040"),
        ({"body": image(PICO_W)}, "for a Raspberry Pi Pico W"),
        ({"body": image(version="9.2.9")}, "is CircuitPython 9.2.9"),
        ({"status": 404}, "Not Found"),
        ({"silent": True}, "timed out"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_answer_reaches_neither_the_cache_nor_the_board(desk, site, monkeypatch, fault, words):
    monkeypatch.setattr(download, "SILENT_SECONDS", 0.1 if "silent" in fault else 20)
    vars(site).update(fault)
    root = desk.bootloader()
    line = desk.fails("flash", "--model", "pico")
    assert words in line and site.url + PICO_FILE in line and "--uf2" in line
    assert list(tree(root)) == ["INFO_UF2.TXT"] and not download.folder().exists()


@pytest.mark.parametrize(
    ("module", "limit", "words"), [(download, "MOST_SECONDS", "timed out"), (uf2, "LARGEST", "is over")]
)
def test_an_answer_may_not_go_on_for_ever(desk, site, monkeypatch, module, limit, words):
    monkeypatch.setattr(module, limit, -1)
    desk.bootloader()
    assert words in desk.fails("flash", "--model", "pico")


def test_with_no_site_it_gives_the_address(desk, site):
    site.shutdown()
    site.server_close()
    desk.bootloader()
    assert f"can't download {site.url}{PICO_FILE}" in desk.fails("flash", "--model", "pico")


def test_a_working_board_keeps_its_circuitpython(desk, site):
    root = desk.drive(version="9.2.9")
    desk.succeeds("flash", "--board", "diy")
    put(root, "boot_out.txt", (root / "boot_out.txt").read_bytes().replace(b"9.2.9", b"10.2.1"))
    desk.succeeds("flash", "--model", "pico")
    assert not site.asked


def test_a_model_that_cannot_fit_is_refused_before_any_download(desk, site, tmp_path):
    desk.bootloader()
    for command in ["flash"], ["build", tmp_path / "all.uf2"]:
        assert "does not fit --board diy" in desk.fails(*command, "--board", "diy", "--model", "picosystem")
    assert "Pico 2 has an RP2350, so the RP2040 bootloader" in desk.fails("flash", "--model", "pico2")
    assert not site.asked
