"""The kit's data files and small helpers."""

import codecs

import pytest

from tests.making.games import made, playing

READER = """
    with kit.open("data/words.txt") as file:
        LINES = list(file)
    def start(self):
        print(self.LINES, kit.open("data/words.txt", "rb").read()[-3:])
"""


def reading(tmp_path, data):
    game = made(tmp_path, READER, "TurnBased")
    (game / "data").mkdir()
    (game / "data/words.txt").write_bytes(data)
    return playing(game)


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_text_file_reads_alike_however_it_was_saved(tmp_path, mark, end):
    data = mark + f"café{end}{end} two".encode()
    with reading(tmp_path, data) as player:
        assert "['café\\n', '\\n', ' two'] b'two'" in player.console


def test_another_encoding_is_named(tmp_path):
    with reading(tmp_path, "one\n".encode("utf-16")) as player:
        assert "data/words.txt is not UTF-8. Save the file as UTF-8" in player.console


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    with playing(made(tmp_path_factory.mktemp("kit"), "pass", "TurnBased")) as player:
        yield player.press().module("nibblebox.kit")


@pytest.mark.parametrize(
    ("box", "touches"),
    [
        ((3.5, 5, 1, 1), True),
        ((1, 1, 1, 1), True),
        ((-9, 2, 99, 1), True),
        ((4, 0, 1, 1), False),
        ((0, -2, 4, 2), False),
    ],
)
def test_boxes_overlap_only_if_they_share_some_area(kit, box, touches):
    assert kit.overlap((0, 0, 4, 6), box) is kit.overlap(box, (0, 0, 4, 6)) is touches


def test_the_tile_under_a_point(kit):
    places = (0, 0), (7.9, 3.9), (8, 0), (0, 4), (8, 4), (-0.5, 0), (0, -1), (0, 8)
    assert [kit.tile_at(["ab", "c"], x, y, 8, 4) for x, y in places] == [*"aabc", None, None, None, None]
    assert kit.tile_at([[1], [2]], 7, 8, 8) == 2


def test_the_camera_follows_stops_at_the_edges_and_centres_a_small_world(kit):
    assert (kit.WIDTH, kit.HEIGHT) == (240, 220)
    assert kit.camera(500.5, 300, 1000, 600) == (380, 190)
    assert kit.camera(5, 590, 1000, 600) == (0, 380)
    assert kit.camera(990, 5, 1000, 200) == (760, -10)
