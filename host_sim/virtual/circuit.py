"""The parts around the chip, joined to its pins: panel, backlight, buttons, speaker and battery."""

from host_sim.virtual.clock import Clock
from host_sim.virtual.modules.board import Board
from host_sim.virtual.pin import Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from host_sim.virtual.st7789 import Panel
    from host_sim.virtual.wiring import Wiring


class Circuit:
    def __init__(self, wiring: "Wiring", clock: Clock, panel: "Panel", tones: list[int]) -> None:
        self.board = Board(wiring.board_id, clock)
        self.tone = 0  # what the speaker is playing, in Hz
        self._wiring = wiring
        self._panel = panel
        self._tones = tones
        self._buttons: dict[str, Pin] = {
            button: getattr(self.board, name) for button, name in wiring.buttons.items()
        }

        def pin(field: str) -> Pin:
            """A part that the board lacks hangs on a pin that the firmware cannot reach."""
            return getattr(self.board, wiring.pins[field]) if field in wiring.pins else Pin(field, clock)

        self._select, self._data_or_command, self._reset = pin("CS"), pin("DC"), pin("RESET")
        self._backlight, self._speaker = pin("BACKLIGHT"), pin("SPEAKER")
        self._battery, self._usb = pin("BATTERY"), pin("USB_SENSE")
        self._held_in_reset = False
        self._spi_clock, self._spi_mode, self._in_step = pin("SCK"), 0, True
        self._spi_clock.on_bytes = pin("MOSI").on_bytes = self._send
        self._spi_clock.after_output = self._follow_spi_mode
        self._reset.after_output = self._follow_reset
        self._backlight.after_output = self._follow_backlight
        self._speaker.after_output = self._follow_speaker
        panel.brightness = 0.0 if "BACKLIGHT" in wiring.pins else 1.0

    def hold(self, buttons: "Collection[str]") -> None:
        """Each button that is down joins its pin to ground."""
        for button, pin in self._buttons.items():
            volts = 0.0 if button in buttons else None
            if volts != pin.volts:
                pin.apply(volts)

    def supply(self, battery_volts: float, usb: bool) -> None:
        self._battery.apply(battery_volts / self._wiring.battery_divider)
        self._usb.apply(3.3 if usb else 0.0)

    def stop_chip(self, kept: "Collection[Pin]") -> None:
        """For deep sleep, all other pins float. A module's own pull-up then lights its backlight."""
        if self._speaker not in kept:
            self._speaker.let_go()
        if self._backlight not in kept or not self._backlight.driven:
            self._panel.brightness = 1.0
            self._backlight.apply(3.3)

    def _send(self, data: bytes) -> None:
        if self._select.level or self._held_in_reset:
            return
        if self._spi_mode not in self._wiring.spi_modes:
            self._panel.fault(f"this module does not follow SPI mode {self._spi_mode}")
        elif not self._in_step:
            self._panel.fault(
                "the clock rose after the reset, and with no CS the module is a bit out of step"
            )
        else:
            self._panel.receive(self._data_or_command.level > 0, data)

    def _follow_spi_mode(self) -> None:
        if self._spi_clock.spi_mode != self._spi_mode:
            self._spi_mode = self._spi_clock.spi_mode
            self._in_step = 0 in self._wiring.spi_modes

    def _follow_reset(self) -> None:
        was_held, self._held_in_reset = self._held_in_reset, self._reset.in_use and not self._reset.level
        if was_held or self._held_in_reset:
            self._panel.reset()
            self._in_step = True

    def _follow_backlight(self) -> None:
        self._panel.brightness = self._backlight.level

    def _follow_speaker(self) -> None:
        tone = self._speaker.frequency if 0 < self._speaker.level < 1 else 0
        if tone and tone != self.tone:
            self._tones.append(tone)
        self.tone = tone
