"""Disk space that is held back, because even deleting a table must first write to the disk."""

import os
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

RESERVE_BYTES = 32 * 2**20
"""Room for the largest picture twice over: once on its way into the database, and once being erased.

Deleting a table also files the inbox, which when full takes less than half of this.
"""

_BLOCK = 2**20


@dataclass(frozen=True)
class Reserve:
    file: Path
    size: int

    def draw(self, needed: int) -> None:
        """Give back as much as it takes, if there is that much, for `needed` bytes to be free."""
        with suppress(OSError):
            if (short := needed - self._free()) > 0:
                os.truncate(self.file, max(0, self._held() - short))

    def refill(self) -> None:
        """Take back what was drawn, but leave at least half of what is free for play."""
        with suppress(OSError):
            held = self._held()
            if (more := min(self.size - held, self._free() // 2) // _BLOCK * _BLOCK) <= 0:
                return
            with self.file.open("ab") as file:
                if sys.platform == "linux":
                    os.posix_fallocate(file.fileno(), held, more)
                else:  # Zeros might be compressed away.
                    file.writelines(os.urandom(_BLOCK) for _start in range(0, more, _BLOCK))

    def _free(self) -> int:
        return shutil.disk_usage(self.file.parent).free

    def _held(self) -> int:
        return self.file.stat().st_size if self.file.exists() else 0
