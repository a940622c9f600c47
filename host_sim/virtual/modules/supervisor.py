"""Stands in for `supervisor`."""

from host_sim.virtual.modules.usb_cdc import Serial


class ReloadException(BaseException):
    """How CircuitPython stops a program in order to start it again."""


def reload() -> None:
    raise ReloadException


class Runtime:
    def __init__(self, serial: Serial) -> None:
        self._serial = serial
        self.autoreload = self.serial_connected = True
        self.usb_connected = False  # so the firmware sleeps, as on a battery

    @property
    def serial_bytes_available(self) -> int:
        return self._serial.in_waiting
