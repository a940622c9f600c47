"""Remembers the slow steps of a build from one run to the next, so that only what was edited is redone."""

import contextlib
import functools
import hashlib
import sqlite3
import sys
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar, cast

import diskcache
import platformdirs

Step = TypeVar("Step", bound=Callable[..., Any])

_MOST_BYTES = 50 << 20  # past which the oldest results go
# A cache that is read-only, full or damaged only makes a build slower.
_UNUSABLE = (OSError, sqlite3.Error, diskcache.Timeout)


def home() -> Path:
    """Of all that is kept, downloads included."""
    return platformdirs.user_cache_path("nibblebox", appauthor=False)


def folder() -> Path:
    return home() / "compiled"


def by_content(step: Step) -> Step:
    """For a function whose result depends only on its package's code and its arguments: strings or bytes."""

    @functools.cache
    @functools.wraps(step)
    def remembered(*arguments: Hashable) -> Any:
        version = _version_of(Path(step.__code__.co_filename).parent)
        key = hashlib.sha256(repr((version, step.__module__, step.__name__, arguments)).encode()).digest()
        with contextlib.suppress(*_UNUSABLE, KeyError):
            return _store(folder())[key]
        result = step(*arguments)
        with contextlib.suppress(*_UNUSABLE):
            _store(folder())[key] = result
        return result

    return cast(Step, remembered)


@functools.cache
def _store(place: Path) -> diskcache.Cache:
    return diskcache.Cache(place, timeout=2, size_limit=_MOST_BYTES)


@functools.cache
def _version_of(package: Path) -> str:
    """What one version of the steps made is of no use to another."""
    sources = b"".join(path.read_bytes() for path in sorted(package.glob("*.py")))
    return f"{sys.version} {hashlib.sha256(sources).hexdigest()}"
