"""Which names the build may respell."""

import pytest

from host_sim.building.slimming import in_play, private_names, with_words_unnamed

BASE = """
class Base:
    def _inherited(self): ...

class Alone:
    def __init__(self, given):
        self._kept = given

def public(shown):
    return lambda inner: _private(shown, by_name=inner)

def _private(by_place, by_name): ...
"""


def private_beside(other):
    return private_names({"lib/a.py": BASE.encode(), "lib/b.py": other.encode()})["lib/a.py"]


def test_only_what_no_other_file_can_say_is_respelt():
    assert private_beside("") == {"_inherited", "_kept", "_private", "by_place", "inner"}


@pytest.mark.parametrize(
    ("other", "name"),
    [
        ("from a import Base\nclass Heir(Base): ...", "_inherited"),
        ("from a import _private", "_private"),
        ("def peek(alone): return alone._kept", "_kept"),
        ("getattr(alone, '_kept')", "_kept"),
    ],
)
def test_a_private_name_that_another_file_reaches_is_kept(other, name):
    assert private_beside("") - private_beside(other) == {name}


def test_short_strings_are_names_only_in_what_stays_loaded_during_play():
    sources = {
        "lib/nibblebox/games/moth/play.py": b"from nibblebox.games.moth import view",
        "lib/nibblebox/games/moth/view.py": b"from nibblebox.ui.draw import text",
        "lib/nibblebox/games/moth/review.py": b"from nibblebox.games.moth import view",
        "lib/nibblebox/ui/draw.py": b"",
    }
    assert sources.keys() - in_play(sources) == {"lib/nibblebox/games/moth/review.py"}
    assert (
        with_words_unnamed(b"say('Won', 'A', 'A long while ago')")
        == b"say(('Won',)[0], 'A', 'A long while ago')"
    )
