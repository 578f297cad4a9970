"""How large a module may be."""

from collections.abc import Collection

from lanthorn.language import _, plural
from lanthorn.refusal import Refusal

MB = 2**20
MAX_MODULE_BYTES = 500 * MB
"""For an upload, and again for its files once unpacked."""
MAX_TEXT_BYTES = 5 * MB
MAX_FILES = 2_000
MAX_PICTURES = 1_500


def check_sizes(sizes: Collection[int]) -> None:
    if len(sizes) > MAX_FILES:
        raise Refusal(
            plural(
                "A module may have {count:,} file at most.", "A module may have {count:,} files at most.", MAX_FILES
            ),
            "too-large",
        )
    if sum(sizes) > MAX_MODULE_BYTES:
        raise Refusal(
            _("A module may be {size} MB at most, packed or unpacked.", size=MAX_MODULE_BYTES // MB), "too-large"
        )


def check_text(size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise Refusal(_("A module may have {size} MB of text at most.", size=MAX_TEXT_BYTES // MB), "too-large")


def check_pictures(count: int) -> None:
    if count > MAX_PICTURES:
        raise Refusal(
            plural(
                "A module may have {count:,} picture at most.",
                "A module may have {count:,} pictures at most.",
                MAX_PICTURES,
            ),
            "too-large",
        )
