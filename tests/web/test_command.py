"""`nibblebox web`, with no browser."""

import gzip
import json
import re
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from PIL import Image

from host_sim import cli
from host_sim.web import runtime


def web(*words):
    return cli.main(["web", *map(str, words)])


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("host_sim.cache.home", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def test_the_site_is_small_and_the_same_each_time(npm, tmp_path):
    assert web(tmp_path / "one") == web(tmp_path / "two") == 0
    site = contents(tmp_path / "one")
    assert site == contents(tmp_path / "two")
    assert sum(len(gzip.compress(data)) for data in site.values()) <= 600_000


def test_it_has_the_icons_that_a_home_screen_needs(npm, tmp_path):
    assert web(tmp_path) == 0
    icons = {
        icon["src"]: icon["sizes"] for icon in json.loads((tmp_path / "manifest.json").read_text())["icons"]
    }
    assert sorted(icons.values()) == ["192x192", "512x512"]
    (apples,) = re.findall('rel="apple-touch-icon" href="(.*?)"', (tmp_path / "index.html").read_text())
    for path, size in (icons | {apples: "180x180"}).items():
        with Image.open(tmp_path / path) as icon:
            assert (icon.format, f"{icon.width}x{icon.height}") == ("PNG", size)


def test_a_new_version_replaces_the_old_and_keeps_other_files(npm, tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    assert web(tmp_path) == 0
    (old,) = tmp_path.glob("app-*")
    assert web(tmp_path, "--seed", 1) == 0
    (new,) = tmp_path.glob("app-*")
    assert new != old
    assert (tmp_path / "CNAME").read_text() == "mine"


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["."], "index.html is not ours"),
        (["index.html/site"], "index.html is a file"),
        (["site", "--board", "toaster"], "no board called 'toaster'"),
        (["site", "--game", "nothing"], "nothing is not a folder"),
        (["site", "--port", "1234"], "--port goes with --serve"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(tmp_path, monkeypatch, capsys, words, complaint):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "index.html").write_text("mine")
    assert web(*words) == 1
    assert complaint in capsys.readouterr().err
    assert list(contents(tmp_path).values()) == [b"mine"]


def test_without_npm_one_line_says_what_to_install(cache, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert web(tmp_path / "site") == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "install Node.js" in line
    assert not (tmp_path / "site").exists()


def test_a_damaged_cache_is_fetched_again_and_a_sound_one_needs_no_npm(npm, cache, monkeypatch):
    cache.mkdir()
    (cache / f"micropython-{runtime.VERSION}.tgz").write_bytes(b"half")
    fetched = runtime.files()
    assert fetched["micropython.wasm"].startswith(b"\0asm")
    monkeypatch.setenv("PATH", "")
    assert runtime.files() == fetched


def test_a_runtime_with_the_wrong_checksum_is_refused(cache, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("host_sim.npm.Package._fetch", lambda package: b"something else")
    assert web(tmp_path / "site") == 1
    assert "wrong checksum" in capsys.readouterr().err
    assert not cache.exists()


def test_it_serves_this_computer_only(npm, tmp_path):
    command = [sys.executable, "-m", "host_sim", "web", str(tmp_path), "--serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = next(line for line in process.stdout if line.startswith("Play at")).split()[2]
            assert address.startswith("http://127.0.0.1:")
            assert b"<canvas" in build_opener(ProxyHandler({})).open(address).read()
        finally:
            process.terminate()


def test_a_port_in_use_is_named(npm, tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert web(tmp_path, "--serve", "--port", taken.getsockname()[1]) == 1
    assert "name another with --port" in capsys.readouterr().err
