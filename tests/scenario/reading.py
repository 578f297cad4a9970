"""Short ways to read a module in a test."""

import io
import zipfile

import msgspec
from PIL import Image

from lanthorn.scenario.model import TextSpan
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import Source


def module_of(text, **other_notes):
    notes = {"module.md": text} | {f"{name}.md": note for name, note in other_notes.items()}
    return read_module(Source("Test", notes, {"art/map.png": "digest-of-map"}))


def parts(node, kind):
    """Everything of one type in a piece of the model."""
    if isinstance(node, kind):
        yield node
    if isinstance(node, msgspec.Struct):
        node = msgspec.structs.astuple(node)
    if isinstance(node, tuple):
        for child in node:
            yield from parts(child, kind)


def live(text):
    return [(span.text, span.does) for span in parts(module_of(text).sections, TextSpan) if span.does]


def png():
    out = io.BytesIO()
    Image.new("RGB", (8, 8), "teal").save(out, "PNG")
    return out.getvalue()


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()
