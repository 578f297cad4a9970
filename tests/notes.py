"""Writing in notes as a page does."""

from base64 import b64decode, b64encode

from pycrdt import Doc, Text

from lanthorn.play.journal.notes import WriteNotes


def writing(words, character="", *, into=None):
    """Add words at the end of notes as they were once read, or with none read, beside whatever they hold."""
    doc = Doc()
    text = doc.get("text", type=Text)
    if into:
        doc.apply_update(b64decode(into["state"]))
    known = doc.get_state()
    text += words
    return WriteNotes(b64encode(doc.get_update(known)).decode(), character, into["edition"] if into else 0)


def text_of(whole):
    doc = Doc()
    doc.apply_update(b64decode(whole["state"]))
    return str(doc.get("text", type=Text))
