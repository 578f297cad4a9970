"""How large a module may be."""

from collections.abc import Collection

from lanthorn.refusal import Refusal

MB = 2**20
MAX_MODULE_BYTES = 500 * MB
"""For an upload, and again for its files once unpacked."""
MAX_TEXT_BYTES = 5 * MB
MAX_FILES = 2_000
MAX_PICTURES = 1_500


def check_sizes(sizes: Collection[int]) -> None:
    if len(sizes) > MAX_FILES:
        raise Refusal(f"A module may have {MAX_FILES:,} files at most.", "too-large")
    if sum(sizes) > MAX_MODULE_BYTES:
        raise Refusal(f"A module may be {MAX_MODULE_BYTES // MB} MB at most, packed or unpacked.", "too-large")


def check_text(size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise Refusal(f"A module may have {MAX_TEXT_BYTES // MB} MB of text at most.", "too-large")


def check_pictures(count: int) -> None:
    if count > MAX_PICTURES:
        raise Refusal(f"A module may have {MAX_PICTURES:,} pictures at most.", "too-large")
