"""The one kind of failure that is the user's to mend."""

import re


class UserError(Exception):
    """Its message names the cause, and the cure if there is one. It is shown with no traceback."""


def printable(words: object) -> str:
    """For what may quote a file or a board: a terminal would obey its control characters."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", lambda found: f"\\x{ord(found[0]):02x}", str(words))
