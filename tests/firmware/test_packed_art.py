"""The build's packed copies of the pictures stand in for the text only while they say the same."""

import functools
import gc

import pytest
from PIL import Image

from host_sim.building.payload import payload
from host_sim.virtual.drive import Drive
from host_sim.virtual.handheld import CRAMPED_KB
from host_sim.virtual.importer import Importer
from host_sim.virtual.modules import micropython
from tests.desk import put
from tests.firmware.player import Player
from tests.firmware.scenes import SCENES
from tests.firmware.test_pictures import FOLDER

GAMES = "lib/nibblebox/games"
ART = [
    "lib/nibblebox/shell/logo",
    *(f"{GAMES}/codebreaker/{name}" for name in ("icon", "pegs", "small_pegs", "town")),
    *(f"{GAMES}/micemen/{name}" for name in ("faces", "icon", "tiles7", "tiles12", "tiles16", "title")),
]
PEGS = f"{GAMES}/codebreaker/pegs"

built = functools.cache(payload)


def loaded(folder, stem, files):
    """The pictures and palette, and whether the text was parsed for them."""
    for suffix, data in files.items():
        put(folder, stem + suffix, data)
    importer = Importer(Drive(folder), {"gc": gc, "micropython": micropython})
    importer.load("nibblebox.ui.theme").load(0)
    reader, parsed = importer.load("nibblebox.ui.art_file"), []
    read = reader.read
    reader.read = lambda *arguments: parsed.append(True) or read(*arguments)
    return importer.load("nibblebox.ui.pictures").load(stem + ".txt", None), bool(parsed)


def test_each_file_of_pictures_is_packed_and_nothing_else_is():
    assert {name for name in built() if name.endswith(".art")} == {stem + ".art" for stem in ART}


@pytest.mark.parametrize("stem", ART)
def test_a_copy_gives_what_the_text_does(stem, tmp_path):
    from_text, parsed = loaded(tmp_path, stem, {})
    assert parsed and from_text[0]
    assert loaded(tmp_path, stem, {".art": built()[stem + ".art"]}) == (from_text, False)


def test_an_edit_that_keeps_the_size_shows(tmp_path):
    stem = "lib/nibblebox/shell/logo"
    text = built()[stem + ".txt"]
    at = text.rindex(b".")
    (before, _), _ = loaded(tmp_path, stem, {".art": built()[stem + ".art"]})
    (after, _), _ = loaded(tmp_path, stem, {".txt": text[:at] + b"w" + text[at + 1 :]})
    assert after["logo"][1].count(b"w") == before["logo"][1].count(b"w") + 1


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[:3], lambda data: data[:-1], lambda data: data[:-1] + b"?"]
)
def test_a_damaged_copy_is_passed_over(spoil, tmp_path):
    sound = loaded(tmp_path, PEGS, {})
    assert loaded(tmp_path, PEGS, {".art": spoil(built()[PEGS + ".art"])}) == sound


@pytest.mark.parametrize("name", ["launcher", "codebreaker-grand", "codebreaker-won", "micemen-opening"])
def test_a_cramped_heap_draws_the_same_from_the_copy(name, tmp_path):
    for stem in ART:
        put(tmp_path, stem + ".art", built()[stem + ".art"])
    flash, keys = SCENES[name]
    with Player(flash=flash(), keyboard=True, heap_kb=CRAMPED_KB, overlay=tmp_path) as player:
        sheet = player.press(keys).module("nibblebox.ui.art").Sheet("/lib/nibblebox/shell/", "logo.txt")
        assert isinstance(sheet._picture("logo")[1], range)
        with Image.open(FOLDER / f"{name}-240.png") as pinned:
            assert player.glass().tobytes() == pinned.tobytes()
