"""Talking to CircuitPython over its serial console.

    with Repl("/dev/ttyACM0") as repl, repl.parked():
        print(repl.run("print(6 * 7)"))

Only the raw REPL's banner and the `>>>` prompt are awaited: other messages come in the build's language.
"""

import contextlib
import errno
import re
import secrets
import sys
import time
from collections.abc import Iterator
from typing import Self

import serial

from host_sim.errors import UserError
from host_sim.talking.waiting import wait_for

# Seconds to wait for an answer that a healthy board gives at once.
PATIENCE = 8.0
PROMPT = ">>> "

_RAW, _FRIENDLY, _INTERRUPT, _END = "\x01", "\x02", "\x03", "\x04"
_RAW_BANNER = "raw REPL; CTRL-B to exit\n>"
# The status bar sets the terminal's title at any moment, even in the middle of a line.
_ESCAPES = re.compile(r"\x1b\][^\x1b\x07]*(?:\x1b\\|\x07)|\x1b\[[0-9;]*[A-Za-z]|\r")
_POLL_SECONDS = 0.02


class PortError(UserError):
    """The port would not open, or the board went silent or away."""


class Repl:
    """An open port. No method waits for ever. `heard` is what the board has said that is not yet taken."""

    def __init__(self, port: str, patience: float | None = None) -> None:
        self.port = port
        self.patience = patience or PATIENCE
        self._received = b""
        try:
            self._serial = serial.Serial(
                port, 115200, timeout=_POLL_SECONDS, write_timeout=self.patience, exclusive=True
            )
        except (OSError, ValueError) as error:
            raise PortError(why_shut(port, error)) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        # Closing waits for unsent bytes, which a hung board never takes. termios has errors of its own.
        with contextlib.suppress(Exception):
            if not wait_for(lambda: not self._serial.out_waiting, 1):
                self._serial.reset_output_buffer()
        self._serial.close()

    @property
    def heard(self) -> str:
        return _ESCAPES.sub("", self._received.decode("utf-8", "replace"))

    def send(self, text: str) -> None:
        try:
            self._serial.write(text.encode())
        except serial.SerialTimeoutException:
            raise self._silent() from None
        except OSError:
            raise self._gone() from None

    def listen(self, pattern: str, seconds: float) -> re.Match[str] | None:
        """Read until `heard` holds the regular expression, or the time is up."""
        deadline = time.monotonic() + seconds
        while not (found := re.search(pattern, self.heard)) and time.monotonic() < deadline:
            try:
                self._received += self._serial.read(self._serial.in_waiting or 1)
            except OSError:
                raise self._gone() from None
        return found

    def park(self) -> str:
        """Stop whatever runs and enter the raw REPL, where auto-reload is off. Return all that was heard."""
        deadline = time.monotonic() + self.patience
        # Ctrl-C discards what follows it closely, and "press any key" swallows one more: so keep knocking.
        knocks = 0
        while not self.listen(re.escape(_RAW_BANNER), 0.1 if knocks else 0):
            if time.monotonic() > deadline:
                raise self._silent()
            self.send(_RAW if knocks % 10 else _INTERRUPT)
            knocks += 1
        # More banners may be on their way. They all come before the answer to this.
        mark = secrets.token_hex(4)
        self.send(f"print('{mark}'){_END}")
        return self._take(f"{mark}\n{_END}{_END}>", self.patience).partition(_RAW_BANNER)[0]

    def run(self, code: str, seconds: float | None = None) -> str:
        """Run `code` on a parked board, and return what it printed. Its names last until the restart."""
        self.send(code + _END)
        answer = self._take(f"{_END}[^{_END}]*{_END}>", seconds or self.patience)
        printed, traceback = answer.partition("OK")[2].split(_END)[:2]
        if traceback:
            raise UserError(f"the board on {self.port} answered {traceback.strip().splitlines()[-1]}")
        return printed

    def restart(self) -> None:
        """Leave the raw REPL and run code.py, which only the friendly REPL's Ctrl-D does."""
        self.send(_FRIENDLY)
        self._take(PROMPT, self.patience)
        self.send(_END)

    @contextlib.contextmanager
    def parked(self) -> Iterator[None]:
        """Park the board, and restart it afterwards whatever happens."""
        self.park()
        try:
            yield
        except BaseException:
            with contextlib.suppress(PortError):
                self.send(_INTERRUPT)
                self.restart()
            raise
        self.restart()

    def _take(self, pattern: str, seconds: float) -> str:
        if not self.listen(pattern, seconds):
            raise self._silent()
        heard, self._received = self.heard, b""
        return heard

    def _silent(self) -> PortError:
        return PortError(
            f"the board on {self.port} does not answer; close any serial monitor, "
            "unplug the board, plug it in and try again"
        )

    def _gone(self) -> PortError:
        return PortError(f"lost {self.port}; check the cable, close any serial monitor and try again")


def why_shut(port: str, error: Exception) -> str:
    number = getattr(error, "errno", None)
    # On Windows pyserial gives no number, and a port that is in use is "denied".
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return f"{port} is busy; close the program that has it open (Mu, Thonny, screen) and try again"
    if number in (errno.EACCES, errno.EPERM):
        cure = "run `sudo usermod -aG dialout $USER` (uucp on Arch), log in again and try again"
        return f"no permission to open {port}" + (f"; {cure}" if sys.platform == "linux" else "")
    if number == errno.ENOENT or "FileNotFoundError" in str(error):
        return f"there is no port {port}; `nibblebox doctor` lists what is plugged in"
    return f"{port} will not open as a serial port ({error})"
