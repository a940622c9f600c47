"""Tunes, by the names of their notes, and the sounds that all screens share.

"C5 F#5 - Bb4:2" is two notes, a rest, and a note of two beats.
"""

from __future__ import annotations

from micropython import const

from nibblebox.hal import speaker
from nibblebox.ui import prefs

TICK = "C7"
ACCEPT = "C6:3 G6:4"
REFUSE = "G3:5 -:2 D3:9"
WIN = "C5:9 E5:9 G5:9 C6:18 -:4 G5:9 C6:36"
LOSE = "G4:18 F#4:18 F4:18 E4:48"
TIE = "E5:18 G5:18 E5:18 D5:36"

_SCALE = "C D EF G A B"  # by semitone
# As MIDI notes, 523 Hz and 4186 Hz. A piezo is loudest near the second, and only clicks far below the first.
_LOWEST = const(72)
_HIGHEST = const(108)

muted = False  # while moves are being replayed


def play(notes: str, ms: int = 10, lift: int = 0) -> None:
    """In place of any other tune. A beat lasts `ms`, and each note is raised by `lift` semitones."""
    tune = encoded(notes, ms, lift)
    if not muted:
        speaker.play(tune if prefs.SOUND.value else b"")


def encoded(notes: str, ms: int, lift: int = 0) -> bytearray:
    """As hal/speaker.py takes it. A low tune goes up by octaves, and then a note too high comes down."""
    tune, lowest = bytearray(), _LOWEST
    for word in notes.split():
        name, colon, beats = word.partition(":")
        step, sign, octave = _SCALE.find(name[:1].upper()), name[1:-1], name[-1:]
        is_note = step >= 0 and sign in ("", "#", "b") and "1" <= octave <= "8"
        if not (is_note or name == "-") or (colon and not beats.isdigit()):
            raise ValueError(f"{word} is not a note: write such as C4, F#5 or Bb3:2, or - for a rest")
        hundredths = max(1, int(ms * int(beats or 1) + 5) // 10)
        if hundredths > 255:
            raise ValueError(f"{word} is too long: a note may last 2.5 seconds")
        note = 12 * int(octave) + 12 + step + (sign == "#") - (sign == "b") + lift if is_note else 0
        lowest = min(lowest, note or lowest)
        if tune and tune[-2] == note and (gap := min(3, tune[-1] // 2)):  # or the two would sound as one
            tune[-1] -= gap
            tune += bytes((0, gap))
        tune += bytes((note, hundredths))
    for at in range(0, len(tune), 2):
        if tune[at]:
            tune[at] -= (lowest - _LOWEST) // 12 * 12
            while tune[at] > _HIGHEST:
                tune[at] -= 12
    return tune
