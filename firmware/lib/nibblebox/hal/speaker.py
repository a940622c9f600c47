"""Plays a tune in the background, or nothing on a board with no speaker."""

from __future__ import annotations

from nibblebox.hal import clock
from nibblebox.hal.wiring import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def _sound_piezo(pitch: int) -> None:
    _piezo.duty_cycle = 0
    if pitch:
        _piezo.frequency = pitch
        # A microsecond of each second is just over a sixteenth of duty_cycle's unit.
        _piezo.duty_cycle = min(0x8000, pitch * fields.get("SPEAKER_PULSE_US", 2000) // 16)


_sound = fields.get("SOUND")
if fields.get("SPEAKER") and not _sound:
    from pwmio import PWMOut

    _piezo = PWMOut(fields["SPEAKER"], variable_frequency=True)
    _sound = _sound_piezo

_tune: bytes | bytearray = b""
_place = _began_at = 0
when_free: Callable[[], None] | None = None  # is called at each tick with no tune, and may start one


def play(tune: bytes | bytearray, place: int = 0) -> None:
    """A tune is pairs of bytes: a MIDI note, or 0 for a rest, then hundredths of a second."""
    global _tune, _place, _began_at
    if _sound:
        _tune, _place, _began_at = tune, place, clock.now()
        note = tune[place] if place < len(tune) else 0
        _sound(note and round(440 * 2 ** ((note - 69) / 12)))


def hush() -> None:
    play(b"")


def tick() -> None:
    if _place < len(_tune) and clock.since(_began_at) >= 10 * _tune[_place + 1]:
        play(_tune, _place + 2)
    if when_free and _place >= len(_tune):
        when_free()
