"""Which names the build may respell."""

import pytest

from host_sim.building.slimming import private_names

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
