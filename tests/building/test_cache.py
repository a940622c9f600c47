"""What one build compiles, the next does not."""

import pytest

from host_sim import cache


@pytest.fixture
def new_run(monkeypatch, tmp_path):
    """Gives a step as another run of the program would find it. `done` is what it really worked on."""
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")

    def shout(text):
        start.done.append(text)
        return text.upper()

    def start():
        return cache.by_content(shout)

    start.done = []
    return start


def test_only_what_has_changed_is_done_again(new_run):
    assert [new_run()(text) for text in (b"a", b"b", b"a")] == [b"A", b"B", b"A"]
    assert new_run.done == [b"a", b"b"]


def test_another_version_of_the_steps_starts_afresh(new_run, monkeypatch):
    new_run()(b"a")
    monkeypatch.setattr(cache, "_version_of", lambda package: "another")
    new_run()(b"a")
    assert new_run.done == [b"a", b"a"]


@pytest.mark.parametrize("in_the_way", ["cache", "cache/cache.db"])
def test_a_cache_that_cannot_be_used_stops_nothing(new_run, tmp_path, in_the_way):
    (tmp_path / in_the_way).parent.mkdir(exist_ok=True)
    (tmp_path / in_the_way).write_bytes(b"junk" * 100)
    assert new_run()(b"a") == b"A"
