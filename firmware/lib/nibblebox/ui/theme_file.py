"""Reads themes.txt: a row of the themes' names, then a row for each colour."""

from __future__ import annotations

from nibblebox.hal import drive, textfile

# Every colour that the screens need, and what stands in if the file fails to give it.
_BUILT_IN = (
    ".181425 -2e2a4a wfff8e8 d9c98c0 affc832 yfff020 k000000 t8c6444 _0c0a16 :4a4470 1ffe080 "
    "2f0b830 3b87818 4f09030 5f8e8b8 688a078 b6cbcff Bd0ecff rf83c48 R981830 pffa8b8"
)


def read(path: str, chosen: int) -> tuple[list[str], dict[int, int]]:
    """The themes' names, and the chosen theme's RRGGBB by letter. `chosen` wraps round.

    Power-on waits for this, so a mistyped colour is found only in the chosen theme.
    """
    names: list[str] = []
    colours: dict[int, int] = {}
    given = set()
    for number, line in textfile.lines(path):
        if not line:
            continue
        letter, *cells = line.split()
        if not names:
            if letter.lower() == b"name" and cells:
                names = [cell.decode() for cell in cells]
                continue
            drive.report(path, number, "the first row must be `name`, then each theme's name")
            names = [f"Theme{place + 1}" for place in range(max(1, len(cells)))]
            if len(letter) > 1:
                continue
        if len(letter) > 1:
            drive.report(path, number, "a row must start with one letter, then a space")
            continue
        given.add(letter[0])
        cell = cells[chosen % len(names) :][:1]
        value = textfile.colour(cell[0]) if cell else None
        if value is not None:
            colours[letter[0]] = value
        if cell and value is None:
            drive.report(path, number, f"{cell[0].decode()} is not a colour, RRGGBB")
        elif len(cells) != len(names):
            drive.report(path, number, f"{len(cells)} colours for {len(names)} themes")
    missing = []
    for entry in _BUILT_IN.split():
        colours.setdefault(ord(entry[0]), int(entry[1:], 16))
        if ord(entry[0]) not in given:
            missing.append(entry[0])
    if missing:
        drive.report(path, 0, "no row for " + " ".join(missing))
    return names or ["Plain"], colours
