"""A stored field keeps a message, and a browser can send none."""

import pytest

from lanthorn.game.serialisation import read_body, read_event
from lanthorn.game.tolerant_reading import MisplacedMessage
from lanthorn.language import Wording, _, encode_stored
from lanthorn.play.talk import Said
from lanthorn.refusal import Refusal
from lanthorn.value import Value


class Mishap(Value):
    cause: Wording


def test_a_message_in_a_plain_field_is_read_with_a_warning_that_fails_a_test():
    stored = encode_stored(Said("Ann", _("Hello."), "talk"))
    with pytest.raises(MisplacedMessage, match="Hello"):
        read_event(stored)
    with pytest.warns(MisplacedMessage):
        assert read_event(stored).text == "Hello."


@pytest.mark.parametrize(("cause", "code"), [(_("ice"), "bad-input"), ("x" * 501, "too-large")])
def test_a_browser_sends_only_a_little_plain_text(cause, code):
    with pytest.raises(Refusal, match="cause") as refused:
        read_body(Mishap, encode_stored(Mishap(cause)))
    assert refused.value.code == code
