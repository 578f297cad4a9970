"""A Word file as a zip of XML parts and pictures, or the reason why it is not one."""

import mmap
import posixpath
import zipfile
from typing import BinaryIO
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from lanthorn.language import _, joined
from lanthorn.refusal import Refusal

MAX_XML_BYTES = 48 * 2**20
"""Unpacked. Word writes about 30 kB for a page."""

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"

_STRICT = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": R[1:-1].encode(),
}
_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_SAVE_AGAIN = _("Open it in Word or LibreOffice, and save it as .docx or PDF.")


class WordPackage:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._entries = {entry.filename.replace("\\", "/").casefold(): entry for entry in archive.infolist()}
        self._xml_bytes = 0

    def size(self, path: str) -> int:
        entry = self._entries.get(path.casefold())
        return entry.file_size if entry else 0

    def read(self, path: str) -> bytes:
        """No more is unpacked than `size` says."""
        entry = self._entries[path.casefold()]
        if entry.flag_bits & 1:
            raise _locked()
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged()
        with self._archive.open(entry) as stream:
            return stream.read(entry.file_size)

    def xml(self, path: str) -> Element:
        """A part that is not there is empty."""
        if not self.size(path):
            return Element("missing")
        self._xml_bytes += self.size(path)
        if self._xml_bytes > MAX_XML_BYTES:
            limit = _("Unpacked, the text of a Word file may be {size} MB at most.", size=MAX_XML_BYTES // 2**20)
            raise Refusal(joined(" ", (limit, _("Divide it into several files, or save it as a PDF."))), "too-large")
        data = self.read(path)
        for strict, usual in _STRICT.items():
            data = data.replace(strict, usual)
        if b"<!DOCTYPE" in data.replace(b"\0", b""):  # Word writes none, and its entities could name other files.
            raise damaged()
        return ElementTree.fromstring(data)

    def links(self, part: str) -> dict[str, str]:
        """The paths that a part refers to, by id and by kind. What lies outside the file is left out."""
        folder, name = posixpath.split(part)
        paths = {}
        for link in self.xml(posixpath.join(folder, "_rels", f"{name}.rels")):
            if link.get("TargetMode") != "External":  # plain: XML
                target = unquote(link.get("Target", ""))  # plain: XML
                path = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
                paths[link.get("Id", "")] = paths[posixpath.basename(link.get("Type", ""))] = path  # plain: XML
        return paths


def opened(stream: BinaryIO) -> WordPackage:
    start = stream.read(8)
    if start == _COMPOUND_FILE:  # What both a locked .docx and a .doc are.
        with mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
            if data.find("EncryptedPackage".encode("utf-16-le")) >= 0:
                raise _locked()
        raise Refusal(joined(" ", (_("It is in Word's old .doc format."), _SAVE_AGAIN)), "bad-module")
    if start.startswith(b"{\\rtf"):
        raise Refusal(joined(" ", (_("It is in Rich Text Format."), _SAVE_AGAIN)), "bad-module")
    if not start:
        raise Refusal(_("The file is empty. Save or download it again."), "bad-module")
    return WordPackage(zipfile.ZipFile(stream))


def damaged() -> Refusal:
    return Refusal(joined(" ", (_("It is damaged, or it is not a Word file."), _SAVE_AGAIN)), "bad-module")


def _locked() -> Refusal:
    return Refusal(_("It is locked with a password. Open it in Word, and save a copy with no password."), "bad-module")
