"""The readers of edited files, on their own."""

import json
import random
import re
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

import tests.portability
from host_sim import firmware
from host_sim.building import proofreading
from nibblebox.games.micemen import lesson_file
from nibblebox.hal import config, drive, textfile
from nibblebox.ui import art_file, help_file, theme_file
from tests.firmware.texts import EDITABLE, THEMES, WAYS, drive_with
from tests.portability.conftest import micropython_program  # noqa: F401 - a fixture

LETTERS = bytes(theme_file.read(str(firmware.files()[THEMES]), 0)[1])


@pytest.fixture(autouse=True)
def problems():
    drive.problems.clear()
    yield drive.problems
    drive.problems.clear()


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "nibblebox" / "a.txt"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        return str(path)

    return save


def as_themes(path):
    return [theme_file.read(path, theme) for theme in range(5)]


def as_help(path):
    return [help_file.read(path, page) for page in range(min(10, help_file.read(path, 0)[1]))]


def as_art(path):
    colours = {}
    return list(art_file.read(path, LETTERS, colours)), colours


def as_lessons(path):
    with mock.patch.object(lesson_file, "_PATH", path):
        return [lesson_file.read(lesson) for lesson in range(min(10, lesson_file.read(0)[-1]))]


def reader_of(name):
    if name.endswith("lessons.txt"):
        return as_lessons
    return as_themes if name == THEMES else as_help if name.endswith("help.txt") else as_art


@pytest.mark.parametrize("way", WAYS)
def test_every_file_reads_as_the_clean_one_however_it_is_saved(way, saved, problems):
    for name, text in EDITABLE.items():
        read = reader_of(name)
        assert read(saved(WAYS[way](text))) == read(saved(text.encode())), name
        assert not problems, name


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_another_encoding_is_named(encoding, saved, problems):
    for name, text in EDITABLE.items():
        problems.clear()
        reader_of(name)(saved(text.encode(encoding)))
        assert "this is not UTF-8. Save the file as UTF-8" in problems[0], name


@pytest.mark.parametrize(
    ("data", "line", "fault"),
    [
        ("console\u2019s caf\xe9".encode(), b"console's cafe", ""),
        ("cafe\u0301 \u2013 \xaboui\xbb\u2026".encode(), b'cafe - "oui"...', ""),
        ("Comt\xe9".encode("cp1252"), b"Comt?", "this is not UTF-8"),
        ("\u0416uk".encode(), b"?uk", "the font lacks a letter"),
        (b"a\xc0\x8ab", b"a??b", "this is not UTF-8"),
        (b"\xed\xa1\xa1", b"???", "this is not UTF-8"),
    ],
)
def test_letters_beyond_ascii(data, line, fault, problems):
    assert list(textfile.lines("a.txt", data=b"one\n" + data))[1] == (2, line)
    assert [each.startswith(f"a.txt, line 2: {fault}") for each in problems] == [True] * bool(fault)


@pytest.mark.parametrize("before", [0, 100, 255])
def test_the_longest_line_is_the_same_wherever_it_starts(before, problems):
    assert len(list(textfile.lines("a.txt", data=b"\n" * before + b"x" * 1000 + b"\r\ny"))) == before + 2
    assert not problems
    assert len(list(textfile.lines("a.txt", data=b"\n" * before + b"x" * 1001 + b"\r\ny"))) == before
    assert problems == [f"a.txt, line {before + 1}: reading stops at a line of over 1000 bytes"]


@pytest.mark.parametrize(
    ("read", "data", "fault"),
    [
        (as_art, b"a\nwww\nww\nwww", "a.txt, line 3: this row has 2 letters, not 3"),
        (as_art, b"a\nww\nwww\nwww", "a.txt, line 2: this row has 2 letters, not 3"),
        (as_art, b"a\nww\nwQ", "a.txt, line 3: Q is not a colour's letter"),
        (as_art, b"colours\nQ red", "a.txt, line 2: a colour is one letter"),
        (as_art, b"a\n" + b"w\n" * 241, "a.txt, line 1: this picture is too big"),
        (as_art, b"a\n" + (b"w" * 200 + b"\n") * 81, "a.txt, line 1: this picture is too big"),
        (as_art, b"name\nw\n\n" * 201, "a.txt, line 601: this picture is too big, or one too many"),
        (as_help, b"Title\n" + b"Words.\n" * 40, "a.txt, line 1: this page is too long"),
        (as_help, b"", "a.txt: it has no pages"),
        (as_help, b"; x\n" * 9000 + b"Title", "a.txt: only the first 32000 bytes are read"),
        (as_themes, b"name A\nw 0x1234", "a.txt, line 2: 0x1234 is not a colour"),
    ],
    ids=range(11),
)
def test_a_mistake_is_named(read, data, fault, saved, problems):
    read(saved(data))
    assert problems[0].startswith(fault)


def test_a_short_row_does_not_shear_the_picture(saved):
    assert as_art(saved(b"a\nwkw\nwk\nwkw"))[0] == [("a", 3, b"wkwwk.wkw")]


def test_pictures_that_memory_cannot_hold_are_named(saved, problems, monkeypatch):
    def lines(path):
        yield from enumerate([b"a", b"w", b"", b"second", b"w"], 1)
        raise MemoryError

    monkeypatch.setattr(textfile, "lines", lines)
    assert as_art("a.txt")[0] == [("a", 1, b"w")]
    assert problems == ["a.txt: its pictures do not fit in memory"]


def mangled(count):
    """Our files and a settings.toml, cut and spliced with awkward bytes; and those bytes alone."""
    dice = random.Random(11)
    awkward = [*(bytes([byte]) for byte in b"\n\n\r \t;#=|.\0\x0b\x1c\x7f\x80\xe9\xff"), b"\n\n", b"\xff\xfe"]
    awkward += [
        b"\xc3\xa9",
        b"\xc1\xbf",
        b"\xe0\x80\x80",
        b"\xed\xb0\x80",
        b"\xf4\x90\x80\x80",
        b"\xf0\x9f\x90\xad",
    ]
    awkward += [b"colours", b"name", b"\xef\xbb\xbf", b"NIBBLEBOX_SEED", b"0b1010"]
    texts = [*EDITABLE.values(), "NIBBLEBOX_SEED = 7\nNIBBLEBOX_INVERT = 'on'\n", "", ""]
    for _ in range(count):
        data = bytearray(dice.choice(texts)[:700].encode(dice.choice(["utf-8"] * 4 + ["utf-16"])))
        for _ in range(dice.randrange(12)):
            at = dice.randrange(len(data) + 1)
            data[at : at + dice.choice([0, 0, 1, 30])] = dice.choice([*awkward, dice.randbytes(4)])
        yield bytes(data)


def test_any_bytes_give_something_sound_and_few_faults(saved, problems):
    for data in mangled(400):
        problems.clear()
        path = saved(data)
        numbers = [number for number, line in textfile.lines(path) if line.isascii() and line == line.strip()]
        assert numbers == sorted({number for number, _ in textfile.lines(path)}), data
        names, colours = theme_file.read(path, 3)
        assert names and set(colours) >= set(b".-wday") and max(colours.values()) < 1 << 24, data
        pictures, own = as_art(path)
        for _, width, letters in pictures:
            assert letters and len(letters) % width == 0, data
            assert set(letters) <= {*LETTERS, *own, art_file.WRONG}, data
        assert all(page and all(page) for page, _ in as_help(path)), data
        assert all(value >= 0 for value in config.read(path)[2].values()), data
        assert len(problems) <= 3 and all(each.startswith("a.txt") and len(each) < 130 for each in problems)


def test_a_line_end_may_fall_anywhere(problems):
    dice = random.Random(12)
    for _ in range(200):
        lines = [b"x" * dice.choice([1, 2, 126, 127, 254, 255, 256]) for _ in range(6)]
        data = b"".join(line + dice.choice([b"\n", b"\r", b"\r\n"]) for line in lines)
        assert [each for each in textfile.lines("a.txt", data=data) if each[1]] == list(enumerate(lines, 1))


_READ_THEM_ALL = """
import json, sys
sys.path[:0] = sys.argv[1:3]
from nibblebox.games.micemen import lesson_file
from nibblebox.hal import config, drive, textfile
from nibblebox.ui import art_file, help_file, theme_file
for path in sys.argv[3:]:
    said = []
    for read in (
        lambda: [[number, line.hex()] for number, line in textfile.lines(path)],
        lambda: [theme_file.read(path, 1)[0], sorted(theme_file.read(path, 1)[1].items())],
        lambda: [[name, width, rows.hex()] for name, width, rows in art_file.read(path, b".:-w123", {})],
        lambda: help_file.read(path, 0),
        lambda: sorted(config.read(path)[2].items()),
    ):
        drive.problems.clear()
        said.append([read(), list(drive.problems)])
    print(json.dumps(said))
"""


def test_micropython_reads_any_bytes_as_cpython_does(micropython_program, tmp_path):  # noqa: F811
    # A board decodes these, which CPython will not: codes spelt too long, surrogates and codes too high.
    lax = re.compile(rb"([\xc0\xc1\xf5-\xf7]|\xe0[\x80-\x9f]|\xed[\xa0-\xbf]|[\xf0\xf4].)[\x80-\xbf]")
    samples = [data for data in mangled(600) if not lax.search(data)][:200]
    paths = [tmp_path / f"{number}.txt" for number in range(200)]
    for path, data in zip(paths, samples, strict=True):
        path.write_bytes(data)
    (tmp_path / "read.py").write_text(_READ_THEM_ALL)
    future = Path(tests.portability.__file__).with_name("micropython_lib")

    def said_by(program, library):
        command = [program, tmp_path / "read.py", firmware.PACKAGE.parent, library, *paths]
        return list(map(json.loads, subprocess.check_output(command).splitlines()))

    for path, one, other in zip(
        paths, said_by(sys.executable, tmp_path), said_by(micropython_program, future), strict=True
    ):
        assert one == other, path.read_bytes()


def test_doctor_reads_the_lessons_too(tmp_path):
    name = "lib/nibblebox/games/micemen/lessons.txt"
    assert proofreading.of_drive(drive_with(tmp_path, {name: EDITABLE[name].encode()})) == []
    drive_with(tmp_path, {name: EDITABLE[name].replace("pushes: b2u", "pushes: up", 1).encode()})
    assert proofreading.of_drive(tmp_path) == [
        "games/micemen/lessons.txt, line 8: up is not a push such as b2u"
    ]
