"""CircuitPython's side of the serial conversation, on a real pseudo-terminal.

It keeps the habits of CircuitPython 10.2.1 that trip a flasher up: Ctrl-C discards what came with it,
"press any key" swallows a key, and title escapes arrive unasked. tests/device has the real thing.
"""

import binascii
import builtins
import os
import select
import termios
import threading
import tty
from types import SimpleNamespace

from host_sim.settings_file import parse
from host_sim.virtual.flash import Flash
from nibblebox import __version__

TITLE = "\x1b]0;🐍code.py | 10.2.1\x1b\\"
RAW_BANNER = "raw REPL; CTRL-B to exit\n>"


def traceback(error, file="code.py"):
    return f'Traceback (most recent call last):\n  File "{file}", line 3, in <module>\n{error}\n'


class FakeBoard:
    def __init__(self, root):
        self.root = root
        self.nvm = Flash()
        self.state = "running"  # or "done", "friendly", "raw", "hung"
        self.screen = "launcher"  # None for a program that ignores `?`
        self.screen_at_boot = "launcher"
        self.version = __version__
        self.says_at_boot = ""
        self.dies_at_boot = False
        self.safe_mode = "NONE"
        self.mpy = 0x0306  # sys.implementation._mpy, whose low byte is the format
        self.restarts = 0
        self.received = b""
        self.before_running = lambda code: code
        self.spare_fault = lambda: ""
        self.misread = lambda name: False
        self.at_1200_baud = None
        self._line, self._names = "", {}
        self._master, self._slave = os.openpty()
        tty.setraw(self._slave)
        self.port = os.ttyname(self._slave)
        self._plugged, self._idle = True, None
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def unplug(self):
        self._plugged = False
        if threading.current_thread() is not self._thread:
            self._thread.join()

    def settle(self):
        """Wait until all that was sent has been acted on."""
        self._idle = threading.Event()
        assert self._idle.wait(5)

    def say(self, text):
        os.write(self._master, text.replace("\n", "\r\n").encode())

    def _serve(self):
        try:
            while self._plugged:
                idle = self._idle
                asked_to_leave = self.at_1200_baud and termios.tcgetattr(self._slave)[4] == termios.B1200
                # What was sent before the change of speed is acted on first.
                if select.select([self._master], [], [], 0.01)[0]:
                    self._receive(os.read(self._master, 4096))
                elif asked_to_leave:
                    self.at_1200_baud()
                    self.at_1200_baud = None
                elif idle:
                    idle.set()
        finally:
            os.close(self._master)
            os.close(self._slave)

    def _receive(self, data):
        self.received += data
        if self.state == "running" and b"\x03" in data:
            self._end(traceback("KeyboardInterrupt: "))
            return
        for key in data.decode():
            if self._plugged and self.state != "hung":
                getattr(self, f"_key_when_{self.state}")(key)

    def _key_when_running(self, key):
        if key == "?" and self.screen:
            settings = self.root / "settings.toml"
            board = parse(settings.read_bytes()).get("NIBBLEBOX_BOARD", "picosystem")
            if reason := self.spare_fault():
                self.say(f"nibblebox: no spare: {reason}\n")
            self.say(
                f"nibblebox {self.version} bo{TITLE}ard={board.lower()} screen={self.screen} live=61234\n"
            )

    def _key_when_done(self, key):
        if key == "\x04":
            self._boot()
        else:
            self._prompt()

    def _key_when_friendly(self, key):
        if key == "\x01":
            self.state, self._line, self._names = "raw", "", {}
            self.say(f"\n{TITLE}{RAW_BANNER}")
        elif key == "\x04" and not self._line:
            self._boot()
        elif key == "\x03":
            self._line = ""
            self.say("\n>>> ")
        elif key >= " ":
            self._line += key
            self.say(key)

    def _key_when_raw(self, key):
        line, self._line = self._line, ""
        if key == "\x01":
            self.say(RAW_BANNER)
        elif key == "\x02":
            self._prompt()
        elif key == "\x04":
            self._execute(self.before_running(line))
        elif key != "\x03":
            self._line = line + key

    def _prompt(self):
        self.state = "friendly"
        self.say(
            f"\n{TITLE}\nAdafruit CircuitPython 10.2.1 on 2026-05-13; Raspberry Pi Pico with rp2040\n>>> "
        )

    def _end(self, words):
        self.state = "done"
        # In Spanish, as a reminder that these words can't be relied on.
        self.say(f"{words}{TITLE}\nEl código terminó su ejecución.\n\nPresiona cualquier tecla.\n")

    def _boot(self):
        self.restarts += 1
        self.state, self.screen = "running", self.screen_at_boot
        self.say(f"\nsoft reboot\n\n\x1b[2K\x1b[0Gcode.py output:\n{TITLE}{self.says_at_boot}")
        entry = next(path for name in ("code.txt", "code.py") if (path := self.root / name).exists())
        if self.dies_at_boot or self.safe_mode != "NONE" or b"nibblebox" not in entry.read_bytes():
            self._end("")

    def _execute(self, code):
        if code is None:
            return
        modules = {
            "binascii": binascii,
            "microcontroller": SimpleNamespace(nvm=self.nvm),
            "nibblebox.hal": SimpleNamespace(spare=SimpleNamespace(fault=self.spare_fault)),
            "sys": SimpleNamespace(implementation=SimpleNamespace(_mpy=self.mpy)),
            "supervisor": SimpleNamespace(
                runtime=SimpleNamespace(safe_mode_reason=f"supervisor.SafeModeReason.{self.safe_mode}")
            ),
        }
        self._names["__builtins__"] = vars(builtins) | {
            "__import__": lambda name, *rest: modules[name],
            "print": lambda *words: self.say(" ".join(map(str, words)) + "\n"),
            "open": lambda name, mode: (
                self.root / ("boot_out.txt" if self.misread(name) else name[1:])
            ).open(mode),
        }
        self.say("OK")
        try:
            exec(code, self._names)
        except Exception as error:
            self.say(f"\x04{traceback(f'{type(error).__name__}: {error}', '<stdin>')}\x04>")
        else:
            self.say("\x04\x04>")
