"""The names in a zip, which each system and each archiver writes in its own way."""

import re
import struct
import zlib
from contextlib import suppress
from zipfile import ZipInfo

from lanthorn.encoding import decode
from lanthorn.refusal import Refusal

_UTF8_NAME = 0x800
_UNICODE_PATH = 0x7075
_WESTERN = "cp850"
"""What Windows zips in, from Iceland to Brazil. The American cp437 agrees on every accented letter that it has."""
_LETTER = "A-Za-zÀ-ÖØ-öø-ÿ"
_WORD = re.compile(rf"[{_LETTER}\x80-\U0010ffff]+")
_LATIN = re.compile(rf"[àÀé]|(?=.*[A-Za-z])(?!.*[^A-Za-z]{{3}})[{_LETTER}]+")


def names_of(members: list[ZipInfo]) -> list[str]:
    """In order. Python's own `filename` knows no code page but one, and reads the Unicode path only from 3.12."""
    stated = [_stated(member) for member in members]
    # A code page is easier to tell from all the names at once.
    legacy = [_raw(member) for member, name in zip(members, stated, strict=True) if name is None]
    guessed = iter(_guessed(b"\n".join(re.sub(rb"[\x00-\x1f]", b" ", name) for name in legacy)).split("\n"))
    return [next(guessed) if name is None else name for name in stated]


def _raw(member: ZipInfo) -> bytes:
    return member.orig_filename.encode("cp437")


def _stated(member: ZipInfo) -> str | None:
    if member.flag_bits & _UTF8_NAME:
        return member.orig_filename
    at = 0
    while at + 4 <= len(member.extra):
        kind, size = struct.unpack_from("<HH", member.extra, at)
        field, at = member.extra[at + 4 : at + 4 + size], at + 4 + size
        # The checksum tells whether the file was renamed since, by a program that left this field alone.
        if kind == _UNICODE_PATH and field[:5] == struct.pack("<BL", 1, zlib.crc32(_raw(member))):
            return field[5:].decode(errors="replace") or None
    return None


def _guessed(names: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return names.decode()
    western = names.decode(_WESTERN)
    if not all(_is_latin(word) for word in _WORD.findall(western) if not word.isascii()):
        with suppress(Refusal):
            return decode(names)
    return western


def _is_latin(word: str) -> bool:
    """Bytes of another code page come out as lines, signs, heaps of accents and capitals in odd places."""
    humps = re.sub("(?<=[a-z])(?=[A-Z])", " ", word).split()
    return bool(_LATIN.fullmatch(word)) and all(hump.isupper() or hump[1:] == hump[1:].lower() for hump in humps)
