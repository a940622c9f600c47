"""Tunes by the names of their notes."""

from __future__ import annotations

from micropython import const

from nibblebox.ui import tunes

_SCALE = "C D EF G A B"  # by semitone
_REMEMBERED = const(12)

muted = False  # while moves are being replayed
_known: dict[tuple[str, int], bytes] = {}


def play(notes: str, ms: int) -> None:
    if (notes, ms) not in _known:
        if len(_known) >= _REMEMBERED:
            _known.clear()
        _known[notes, ms] = b"".join([_encoded(word, ms) for word in notes.split()])
    if not muted:
        tunes.play(_known[notes, ms])


def _encoded(word: str, ms: int) -> bytes:
    """As hal/speaker.py takes it."""
    name, colon, beats = word.partition(":")
    letter, sign, octave = name[:1].upper(), name[1:-1], name[-1:]
    is_note = len(name) > 1 and letter in _SCALE and sign in ("", "#", "b") and "1" <= octave <= "8"
    if not (is_note or name == "-") or (colon and not beats.isdigit()):
        raise ValueError(f"{word} is not a note: write such as C4, F#5 or Bb3:2, or - for a rest")
    hundredths = max(1, int(ms * int(beats or 1) + 5) // 10)
    if hundredths > 255:
        raise ValueError(f"{word} is too long: a note may last 2.5 seconds")
    pitch = 12 * (int(octave) + 1) + _SCALE.index(letter) + (sign == "#") - (sign == "b") if is_note else 0
    return bytes((pitch, hundredths))
