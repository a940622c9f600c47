"""docs/boards.md is the only reference for the settings and the fields, so hold it to the firmware."""

import re
import textwrap
from pathlib import Path

from host_sim import firmware
from host_sim.virtual.handheld import Handheld
from tests.desk import put

PAGE = (Path(__file__).parents[2] / "docs" / "boards.md").read_text("utf-8")


def test_the_example_is_all_that_new_wiring_needs(tmp_path):
    example = re.search(r"```python\n(.*?) *```", PAGE, re.DOTALL)[1]
    put(tmp_path, "lib/nibblebox/hal/boards/my_tin.py", textwrap.dedent(example).encode())
    with Handheld("my-tin", overlay=tmp_path) as handheld:
        handheld.down("B")
        handheld.run("idle up:B type:? until:board=my-tin%20screen=testcard")
        assert handheld.glass().getpixel((0, 0)) == handheld.glass().getpixel((239, 239)) != (0, 0, 0)


def test_the_firmware_takes_each_key_and_each_value_that_is_listed():
    rows = re.findall(r"^\| (`NIBBLEBOX_(?!BOARD).*?) \| (.*?) \|", PAGE, re.MULTILINE)
    listed = {
        key: re.findall("`(.*?)`", values) for keys, values in rows for key in re.findall("`(.*?)`", keys)
    }
    assert len(listed) == 9
    for turn in range(max(map(len, listed.values()))):
        settings = "".join(f"{key} = {values[turn % len(values)]}\n" for key, values in listed.items())
        printed = []
        with Handheld(settings=settings + "NIBBLEBOX_Z = 1", echo=printed.append) as handheld:
            handheld.idle()
        place = f"settings.toml, line {len(listed) + 1}"
        assert "".join(printed) == f"nibblebox: {place}: NIBBLEBOX_Z is not a setting\n"


def test_every_board_and_every_field_that_one_uses_is_listed():
    for board in firmware.board_names():
        assert f"`{board}`" in PAGE
        source = (firmware.BOARDS_FOLDER / f"{board.replace('-', '_')}.py").read_text()
        for field in re.findall(r"\b[A-Z_]+\b(?=[A-Z_, ]* = )", source):
            assert f"`{field}`" in PAGE
