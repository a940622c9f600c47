"""Hack Club's Sprig, on its own CircuitPython build or a Pico's. The right-hand pad is X, Y, B and A."""

from array import array

import board
import displayio
from audiobusio import I2SOut
from audiocore import RawSample
from digitalio import DigitalInOut

if board.board_id == "hack_club_sprig":  # That build claims the panel and its bus at power-on.
    displayio.release_displays()
    board.SPI().deinit()

CONTROLLER = "ST7735"
WIDTH, HEIGHT = 160, 128
MADCTL = 0x60
SPI_HZ = 24_000_000

SCK, MOSI = board.GP18, board.GP19
CS, DC = board.GP20, board.GP22
RESET, BACKLIGHT = board.GP26, board.GP17
_card_select = DigitalInOut(board.GP21)  # The card's socket shares the bus, and must not listen.
_card_select.switch_to_output(True)

BUTTONS = {
    "UP": board.GP5,
    "DOWN": board.GP7,
    "LEFT": board.GP6,
    "RIGHT": board.GP8,
    "A": board.GP15,
    "B": board.GP14,
    "X": board.GP12,
    "Y": board.GP13,
}

SPEAKER = board.GP9
_amplifier = I2SOut(board.GP10, board.GP11, SPEAKER)


def _square_wave(pitch: int) -> None:
    _amplifier.stop()
    if pitch:
        half = 22_050 // pitch  # so that the sample rate stays close to 44.1 kHz
        wave = array("h", b"\x00\x10" * half + b"\x00\xf0" * half)
        _amplifier.play(RawSample(wave, sample_rate=2 * half * pitch), loop=True)


SOUND = _square_wave

# Some of the Pico's clones lack these two pins, and play with no gauge.
BATTERY, BATTERY_DIVIDER = getattr(board, "VOLTAGE_MONITOR", None), 3
BATTERY_CELLS, BATTERY_DROP_MV = "2 alkaline", 300  # They reach VSYS through a Schottky diode.
USB_SENSE = getattr(board, "VBUS_SENSE", None)
