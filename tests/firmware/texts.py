"""The drive's text files, and the ways in which people save them."""

import re

from host_sim import firmware

EDITABLE = {
    name: path.read_text()
    for name, path in firmware.files().items()
    if name.endswith(".txt") and "/core/" not in name
}
THEMES, LOGO = "lib/nibblebox/ui/themes.txt", "lib/nibblebox/shell/logo.txt"
ICON = "lib/nibblebox/games/micemen/icon.txt"

WAYS = {
    "CR LF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "spaces on blank lines": lambda text: text.replace("\n\n", "\n \n").encode(),
    "indented, with trailing tabs": lambda text: ("  " + text.replace("\n", " \t\n\t")).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "curly quotes": lambda text: text.replace("'", "\u2019").replace('"', "\u201d").encode(),
    "more blank lines": lambda text: ("\n\n" + text.replace("\n\n", "\n\n\n") + "\n\n").encode(),
    "a comment above every line": lambda text: re.sub(rb"(?m)^", b"; x\n", text.encode()),
    "comments of any bytes": lambda text: b"; caf\xe9 \0\xff\x1b\n; \xf0\x9f\x90\xad\n" + text.encode(),
    "a blank line and a comment in the middle": lambda text: _in_the_middle(text, "\n; mine\n").encode(),
}


def _in_the_middle(text, added):
    """Ahead of the last line, which is a row or a paragraph."""
    before, _, last = text.rstrip().rpartition("\n")
    return f"{before}\n{added}{last}\n"


def drive_with(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def complaints(player):
    return re.findall(r"(?m)^nibblebox: (.*)$", player.console)
