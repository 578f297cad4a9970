"""The `Range` header. Starlette reads it only for a file on disk."""

import re

OPEN_RANGE_BYTES = 2 * 2**20
"""For a range with no end. A browser has six connections to a server, and each track would hold one as it played."""

_ONE_RANGE = re.compile(r"bytes=(\d{0,18})-(\d{0,18})", re.ASCII | re.IGNORECASE)


def asked_range(header: str, size: int) -> range | None:
    """Empty if it starts past the end. None for a header that is missing, malformed or of several ranges."""
    found = _ONE_RANGE.fullmatch(header.strip())
    if found is None or not any(found.groups()):
        return None
    first, last = found.groups()
    if not first:
        return range(max(0, size - int(last)), size)
    if last and int(last) < int(first):
        return None
    return range(int(first), min(size, int(last) + 1 if last else int(first) + OPEN_RANGE_BYTES))
