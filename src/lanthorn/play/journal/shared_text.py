"""A text that several devices type in at once. The page edits it with Yjs, and pycrdt merges the edits here."""

from base64 import b64decode, b64encode
from typing import Annotated, NamedTuple

from msgspec import Meta

from lanthorn.language import _
from lanthorn.refusal import Refusal

MAX_STATE = 400_000
"""In characters. What was deleted leaves traces in a state, so it grows even while its text does not."""

Update = Annotated[str, Meta(max_length=2 * MAX_STATE)]
"""A Yjs update in base 64. A state is the update that makes a whole text."""

_ROOT = "text"


class MergedText(NamedTuple):
    text: str
    state: Update
    change: Update
    """The part of the update that was new. It is empty if none was."""


def state_of(text: str) -> Update:
    """The same every time, so devices that began from a plain text at different times agree."""
    from pycrdt import Doc, Text

    doc: Doc[Text] = Doc(client_id=1)
    doc[_ROOT] = Text(text.replace("\r\n", "\n").replace("\r", "\n"))  # As a browser's text box would have it.
    return b64encode(doc.get_update()).decode()


def appending(state: Update, words: str) -> Update:
    from pycrdt import Doc, Text

    doc: Doc[Text] = Doc(client_id=2)
    text = doc.get(_ROOT, type=Text)
    doc.apply_update(b64decode(state))
    text += words
    return b64encode(doc.get_update()).decode()


def cutting(state: Update, words: str) -> Update:
    """Takes out the last place where the text has these words."""
    from pycrdt import Doc, Text

    doc: Doc[Text] = Doc(client_id=2)
    text = doc.get(_ROOT, type=Text)
    doc.apply_update(b64decode(state))
    if (start := str(text).encode().rfind(words.encode())) >= 0:  # pycrdt counts in bytes.
        del text[start : start + len(words.encode())]
    return b64encode(doc.get_update()).decode()


def apply_update(state: Update, update: Update) -> MergedText:
    from pycrdt import Doc, Text

    doc: Doc[Text] = Doc()
    text = doc.get(_ROOT, type=Text)
    doc.apply_update(b64decode(state))
    changes: list[bytes] = []
    watching = doc.observe(lambda event: changes.append(event.update))
    try:
        doc.apply_update(b64decode(update, validate=True))
        return MergedText(str(text), b64encode(doc.get_update()).decode(), b64encode(b"".join(changes)).decode())
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in pycrdt's Rust is no `Exception`.
        raise Refusal(_("That change to the notes could not be read."), "bad-input") from error
    finally:
        doc.unobserve(watching)
