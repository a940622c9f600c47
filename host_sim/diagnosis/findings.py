"""What `doctor` has found out about one board."""

import contextlib
import errno
from collections.abc import Iterator
from dataclasses import dataclass, field

from host_sim.errors import UserError


@dataclass
class Findings:
    facts: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    @contextlib.contextmanager
    def noting_fault(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.faults.append(str(error))
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            went_wrong = error.errno in (errno.EIO, errno.ENODEV, errno.ENXIO, errno.ENOENT)
            self.faults.append(cause + ("; unplug the board and plug it in" if went_wrong else ""))
