"""A model of the ST7789 panel controller and its kin, and of the glass in front of the memory."""

import functools
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from host_sim.virtual.clock import MS, Clock
from host_sim.virtual.controllers import CONTROLLERS

SWRESET, SLPIN, SLPOUT, INVOFF, INVON, DISPOFF, DISPON = 0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29
CASET, RASET, RAMWR, MADCTL, COLMOD, RAMWRC = 0x2A, 0x2B, 0x2C, 0x36, 0x3A, 0x3C
FIRST_OWN_REGISTER, GAMMA = 0xB0, (0xE0, 0xE1)
_SETTINGS = {CASET, RASET, MADCTL, COLMOD}
MY, MX, MV, BGR = 0x80, 0x40, 0x20, 0x08

_PIXEL = np.dtype(">u2")
_NOISE = np.random.default_rng(0).integers(1 << 16, size=(320, 240)).astype(_PIXEL)
_RGB565 = np.arange(1 << 16)
_RGB888 = np.stack([_RGB565 >> 8 & 0xF8, _RGB565 >> 3 & 0xFC, _RGB565 << 3 & 0xF8], axis=1).astype(np.uint8)
_SLEEP_CHANGE = 120 * MS


@dataclass(frozen=True)
class Glass:
    """It shows, upright and in true colour, what is drawn at (left, top) with this MADCTL and inversion."""

    width: int
    height: int
    madctl: int = 0
    inverted: bool = True
    left: int = 0
    top: int = 0
    controller: str = "ST7789"

    @property
    def memory(self) -> tuple[int, int]:
        """Columns and rows, before MADCTL turns them: the smallest of the controller's sizes that will do."""
        across, down = self.left + self.width, self.top + self.height
        columns, rows = (down, across) if self.madctl & MV else (across, down)
        sizes = CONTROLLERS[self.controller].memories
        return next((size for size in sizes if columns <= size[0] and rows <= size[1]), sizes[-1])


class Panel:
    """A command that comes sooner than the datasheet allows is ignored, and noted in `faults`."""

    def __init__(self, clock: Clock, glass: Glass) -> None:
        self.glass = glass
        self.bytes_sent = 0
        self.blits = 0
        self.last_byte_at = 0
        self.brightness = 0.0  # of the backlight, from 0 to 1
        self.faults: list[str] = []
        self._clock = clock
        self._controller = CONTROLLERS[glass.controller]
        columns, rows = glass.memory
        self._memory = _NOISE[:rows, :columns].copy()
        self._opcode: int | None = None
        self._received = bytearray()
        self._stored = 0  # pixels, since the last RAMWR
        self._set_defaults()
        self._ready_at = self._sleep_change_at = 0
        self._waiting_for = "power-on"

    @property
    def lit(self) -> bool:
        return self.display_on and not self.asleep and self.brightness > 0

    def picture(self) -> NDArray[np.uint8]:
        """Rows of RGB, as at full brightness; black if nothing can be seen."""
        glass = self.glass
        if not self.lit:
            return np.zeros((glass.height, glass.width, 3), np.uint8)
        if self._set_up_as_another:
            return np.full((glass.height, glass.width, 3), 255, np.uint8)
        self._store_pixels()
        pixels = self._addressed_by(glass.madctl)[glass.top :, glass.left :][: glass.height, : glass.width]
        shown = pixels if self.inverted == glass.inverted else ~pixels
        colours = _coloured(np.asarray(shown, _PIXEL).tobytes()).reshape(glass.height, glass.width, 3)
        return colours[:, :, ::-1].copy() if (self.madctl ^ glass.madctl) & BGR else colours

    def reset(self) -> None:
        """The reset pin has risen. Memory is kept."""
        self._store_pixels()
        self._opcode = None
        self._set_defaults()
        self._start_waits("a reset")

    def receive(self, is_data: bool, data: bytes | bytearray | memoryview) -> None:
        self.bytes_sent += len(data)
        self.last_byte_at = self._clock.now
        if not is_data:
            for opcode in data:
                self._begin(opcode)
            return
        received = self._received
        received += data
        if self._opcode == RAMWR:
            return  # pixels wait for the next command or look, so that many writes make one copy
        if self._opcode == CASET and len(received) >= 4:
            self._columns = received[0] << 8 | received[1], received[2] << 8 | received[3]
        elif self._opcode == RASET and len(received) >= 4:
            self._rows = received[0] << 8 | received[1], received[2] << 8 | received[3]
        elif self._opcode == MADCTL and received:
            self.madctl = received[0]
            self._addressed = self._addressed_by(self.madctl)
        elif self._opcode == COLMOD and received:
            self._sixteen_bit = received[0] & 7 == 5
        elif self._opcode is not None and self._opcode >= FIRST_OWN_REGISTER:
            self.registers[self._opcode] = bytes(received)

    def _set_defaults(self) -> None:
        self.madctl = 0
        self._addressed = self._memory
        self._sixteen_bit = False
        self._reset_modes()

    def _reset_modes(self) -> None:
        """All that a software reset does: it leaves MADCTL and COLMOD alone."""
        self.registers: dict[int, bytes] = {}  # the controller's own, for power, timing and gamma
        self._set_up_as_another = False
        self.asleep = True
        self.display_on = self.inverted = False
        height, width = self._addressed.shape
        self._columns, self._rows = (0, width - 1), (0, height - 1)

    def _start_waits(self, event: str) -> None:
        self._waiting_for = event
        self._ready_at = self._clock.now + self._controller.settle_ms * MS
        self._sleep_change_at = self._clock.now + _SLEEP_CHANGE

    def _begin(self, opcode: int) -> None:
        if self._opcode in GAMMA and len(self._received) != self._controller.gamma_bytes:
            self._set_up_as_another = True
            self.fault(f"a gamma table of {len(self._received)} bytes is not an {self.glass.controller}'s")
        if self._opcode == RAMWR:
            self._store_pixels()
        self._received = bytearray()
        self._opcode = None
        early = (self._sleep_change_at if SLPIN <= opcode <= SLPOUT else self._ready_at) - self._clock.now
        if early > 0:
            self.fault(f"command 0x{opcode:02X} came {early / MS:.1f} ms too soon after {self._waiting_for}")
        elif opcode in _SETTINGS or opcode >= FIRST_OWN_REGISTER:
            self._opcode = opcode
        elif opcode in (RAMWR, RAMWRC):
            self._begin_pixels(opcode)
        elif opcode == SWRESET:
            self._reset_modes()
            self._start_waits("a reset")
        elif opcode in (SLPIN, SLPOUT) and self.asleep != (opcode == SLPIN):
            self.asleep = opcode == SLPIN
            self._start_waits("sleep-in" if self.asleep else "sleep-out")
        elif opcode in (INVOFF, INVON):
            self.inverted = opcode == INVON
        elif opcode in (DISPOFF, DISPON):
            self.display_on = opcode == DISPON

    def _begin_pixels(self, opcode: int) -> None:
        if not self._sixteen_bit:
            self.fault("pixels came before COLMOD chose 16 bits for each")
        elif self._columns[0] > self._columns[1] or self._rows[0] > self._rows[1]:
            self.fault(f"columns {self._columns} and rows {self._rows} make an empty window")
        else:
            self._opcode = RAMWR
            if opcode == RAMWR:
                self._stored = 0
                self.blits += 1

    def fault(self, fault: str) -> None:
        if fault not in self.faults:
            self.faults.append(fault)

    def _addressed_by(self, madctl: int) -> NDArray[np.uint16]:
        """Memory as [row, column] addresses reach it."""
        mirrored = self._memory[:: -1 if madctl & MY else 1, :: -1 if madctl & MX else 1]
        return mirrored.T if madctl & MV else mirrored

    def _store_pixels(self) -> None:
        if self._opcode != RAMWR:
            return
        received = self._received
        count = len(received) // 2
        self._received = received[2 * count :]
        (left, right), (top, bottom) = self._columns, self._rows
        width, height = right - left + 1, bottom - top + 1
        window = self._addressed[top : bottom + 1, left : right + 1]
        if self._stored == 0 and count == width * height == window.size:
            window[...] = np.ndarray((height, width), _PIXEL, received)
        else:
            pixels = np.frombuffer(received, _PIXEL, count)
            # The address wraps at the window's end, and whatever falls outside memory is lost.
            rows, columns = np.divmod((self._stored + np.arange(count)) % (width * height), width)
            inside = (rows < window.shape[0]) & (columns < window.shape[1])
            window[rows[inside], columns[inside]] = pixels[inside]
        self._stored += count


@functools.lru_cache(maxsize=1)
def _coloured(pixels: bytes) -> NDArray[np.uint8]:
    """Most looks find the picture as it was."""
    colours = _RGB888.take(np.frombuffer(pixels, _PIXEL), axis=0)
    colours.flags.writeable = False
    return colours
