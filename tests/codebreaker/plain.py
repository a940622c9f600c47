"""Codebreaker written as plainly as its rules read, to check the firmware against."""

from functools import cache
from itertools import product

import numpy as np

from host_sim.codebreaker.notation import parse_row, parse_size
from host_sim.codebreaker.survey import solved

SIZES = [
    f"{pegs}x{colours}{unique}"
    for pegs in (3, 4, 5)
    for colours in (4, 5, 6, 7, 8)
    for unique in ("", "u")
    if colours >= pegs or not unique
]


@cache
def all_guesses(size="4x6"):
    """In the order of their numbers."""
    return ["".join(letters) for letters in product("RYBGWMOT"[: int(size[2])], repeat=int(size[0]))]


@cache
def all_codes(size="4x6"):
    return [code for code in all_guesses(size) if not size.endswith("u") or len(set(code)) == len(code)]


def plain_score(code, guess):
    black = sum(hidden == shown for hidden, shown in zip(code, guess, strict=True))
    right_colours = sum(min(code.count(colour), guess.count(colour)) for colour in set(guess))
    return black, right_colours - black


def row(code, guess):
    return "{}:{}{}".format(guess, *plain_score(code, guess))


@cache
def _table(size):
    """For each code, its letters and how many it has of each colour."""
    letters = np.array([list(code.encode()) for code in all_codes(size)], np.uint8).T
    return letters, {colour: (letters == ord(colour)).sum(axis=0) for colour in "RYBGWMOT"}


def fitting(rows, size="4x6"):
    """The codes that give these rows: plain_score(), on them all at once."""
    letters, counts = _table(size)
    fits = np.ones(len(all_codes(size)), bool)
    for text in rows:
        guess, black, white = text[:-3], int(text[-2]), int(text[-1])
        fits &= sum(hidden == ord(shown) for hidden, shown in zip(letters, guess, strict=True)) == black
        fits &= sum(np.minimum(counts[colour], guess.count(colour)) for colour in set(guess)) == black + white
    codes = all_codes(size)
    return {codes[place] for place in np.flatnonzero(fits).tolist()}


def solve(rows, size="4x6", **options):
    parsed = parse_size(size)
    return solved(parsed, [parse_row(text, parsed) for text in rows], **options)
