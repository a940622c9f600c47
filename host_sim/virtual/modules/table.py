"""The stand-ins that every runtime has, by name."""

from host_sim.virtual.clock import Clock, ticks_at
from host_sim.virtual.modules import (
    Module,
    analogio,
    audio,
    bitmaps,
    busio,
    digitalio,
    keypad,
    pwmio,
    spi_device,
    supervisor,
    usb_cdc,
)
from host_sim.virtual.modules.board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_sim.virtual.console import Console


def hardware(board: Board, clock: Clock) -> dict[str, object]:
    """All that a board's file may need."""
    return {
        "adafruit_bus_device": Module(spi_device=spi_device),
        "adafruit_bus_device.spi_device": spi_device,
        "analogio": analogio,
        "audiobusio": audio,
        "audiocore": audio,
        "board": board,
        "busio": busio,
        "digitalio": digitalio,
        "keypad": keypad,
        "pwmio": pwmio,
        "time": Module(monotonic=lambda: clock.read() / 1e9, monotonic_ns=clock.read, sleep=clock.sleep),
    } | bitmaps.MODULES


def system(clock: Clock, console: "Console", nvm: object) -> dict[str, object]:
    serial = usb_cdc.Serial(console, clock)
    return {
        "microcontroller": Module(nvm=nvm),
        "supervisor": Module(
            reload=supervisor.reload,
            runtime=supervisor.Runtime(serial),
            ticks_ms=lambda: ticks_at(clock.read()),
        ),
        "usb_cdc": Module(console=serial, data=None),
    }
