"""A game's music. It gives the speaker a note whenever that is free, and keeps time while a tune plays."""

from __future__ import annotations

from micropython import const

from nibblebox.hal import clock, panel, speaker
from nibblebox.ui import prefs, tunes

_FRAME_MS = const(40)  # A frame may hold a note up for this long, and it should still be heard.

wanted: tuple[str, int, bytes | bytearray] = "", 0, b""  # its notes and beat, and as the speaker takes it
_playing: bytes | bytearray = b""
_note = bytearray(2)
_place = _ms = _counted_at = 0  # the next note, and how long ago it was due


def choose(notes: str, ms: int) -> None:
    global wanted
    if notes != wanted[0] or ms != wanted[1]:
        # The first note follows the last, and may need parting from it.
        wanted = notes, ms, tunes.encoded(notes + " " + "".join(notes.split(None, 1)[:1]), ms)[:-2]
        if not tunes.muted:
            _note[1] = 0  # The speaker may be holding it.


def go_on() -> None:
    """From where it was when the game last showed."""
    global _counted_at
    speaker.when_free, _counted_at = _sound_next, clock.now()


def _sound_next() -> None:
    global _playing, _place, _ms, _counted_at
    now = clock.now()
    _ms, _counted_at = _ms + clock.between(_counted_at, now), now
    if wanted[2] != _playing or not _playing:
        _playing, _place, _ms = wanted[2], 0, 0
    while _playing and _ms >= 0:
        note, _ms = _playing[_place], _ms - 10 * _playing[_place + 1]
        _place = (_place + 2) % len(_playing)
        if _ms < _FRAME_MS:
            _note[0] = note
            break
    if _playing and prefs.SOUND.value and panel.percent:
        _note[1] = max(1, (9 - _ms) // 10)
        speaker.play(_note)
