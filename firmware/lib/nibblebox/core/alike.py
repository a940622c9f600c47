"""Orders that are the same on every runtime. A maker's game is compiled with calls to these.

Compiled games stay on a drive when the firmware is updated, so these names and parameters must not change.
"""

from __future__ import annotations

from collections import OrderedDict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

Ordered = OrderedDict


def from_keys(keys: Iterable[Any], value: object = None) -> Any:
    return Ordered([(key, value) for key in keys])


def unordered(value: Any) -> Any:
    """For == and the like: on a board, no ordered dict equals a plain one."""
    return dict(value) if type(value) is Ordered else value


def _ranked(rank: Any, items: Any) -> Any:
    try:
        return rank(items)
    except TypeError:  # such as None among numbers
        return rank(items, key=repr)


def in_order(value: Any) -> Any:
    """A set's members, or a plain dict by its keys, from the least. Anything else is left as it is."""
    kind = type(value)
    if kind not in (set, frozenset, dict):
        return value
    keys = _ranked(sorted, value)
    return Ordered([(key, value[key]) for key in keys]) if kind is dict else keys


def pop(value: Any) -> Any:
    if not (value and isinstance(value, set)):
        return value.pop()
    last = _ranked(max, value)
    value.remove(last)
    return last


def stable(items: Iterable[Any], **options: Any) -> list[Any]:
    """As sorted() on a computer, where ties keep their order. Each item is put in its place by halving."""
    key, reverse = options.get("key"), options.get("reverse")
    ranks: list[Any] = []
    found: list[Any] = []
    for item in items:
        rank = key(item) if key else item
        low, high = 0, len(ranks)
        while low < high:
            middle = (low + high) // 2
            if (ranks[middle] < rank) if reverse else (rank < ranks[middle]):
                high = middle
            else:
                low = middle + 1
        ranks.insert(low, rank)
        found.insert(low, item)
    return found


def sort(items: Any, **options: Any) -> Any:
    if not isinstance(items, list):
        return items.sort(**options)
    items[:] = stable(items, **options)
    return None
