"""Messages read as English, and keep enough to be said in any language."""

import pickle
import subprocess
import sys

import msgspec
import pytest

from lanthorn.language import (
    ENGLISH,
    PSEUDO,
    Wording,
    _,
    decoder,
    encode_stored,
    find_language,
    from_column,
    joined,
    listed,
    plural,
    read_wording,
    term,
    to_column,
)
from lanthorn.refusal import Refusal
from lanthorn.value import Value

SHOTS = plural("{who} fire {count} shot.", "{who} fire {count:,} shots.", 1200, who=listed(["{Ada}", _("the mob")]))
NEWS = joined(" ", [SHOTS, "", _("Roll {skill}.", context="an order", skill=term("Dodge"))])
MARKED = "{Ada} ⟦and⟧ ⟦the mob⟧⟦ fire ⟧1,200⟦ shots.⟧ ⟦Roll ⟧⟦Dodge⟧⟦.⟧"


class StoredNote(Value):
    text: Wording


def test_a_message_is_its_english_and_what_somebody_wrote_is_no_template():
    assert NEWS == ENGLISH.say(NEWS) == "{Ada} and the mob fire 1,200 shots. Roll Dodge."
    assert msgspec.json.decode(ENGLISH.encode([NEWS])) == [NEWS]


def test_the_pseudo_language_marks_our_words_alone():
    assert msgspec.json.decode(PSEUDO.encode([NEWS, "{mine}"])) == [MARKED, "{mine}"]


def test_a_message_survives_a_refusal_a_pickle_a_column_and_a_record():
    stored = decoder(StoredNote).decode(encode_stored(StoredNote(NEWS))).text
    for kept in (str(Refusal(NEWS)), pickle.loads(pickle.dumps(NEWS)), from_column(to_column(NEWS)), stored):
        assert PSEUDO.say(kept) == MARKED


def test_the_stored_format_of_messages_does_not_change():
    who = {"listed": ["{Ada}", {"message": "the mob"}], "by": "and"}
    shots = {"message": "{who} fire {count} shot.", "plural": "{who} fire {count:,} shots."}
    order = {"message": "Roll {skill}.", "context": "an order", "with": {"skill": {"term": "Dodge"}}}
    stored = {"joined": [shots | {"with": {"who": who, "count": 1200}}, order], "by": " "}
    assert msgspec.json.decode(encode_stored([NEWS, "mine"])) == [stored, "mine"]


@pytest.mark.parametrize("template", ["{x.real}", "{x[0]}", "{x!r}", "{x:999999999}", "{}", "{y}", "{"])
def test_a_stored_template_can_only_name_its_arguments(template):
    with pytest.raises(ValueError, match=r"placeholder|arguments|Single"):
        read_wording({"message": template, "with": {"x": 1}})


@pytest.mark.parametrize("code", [None, "", "en-GB", "tlh", "../fr", "-" * 9_000])
def test_an_unknown_language_is_english(code):
    assert find_language(code) is ENGLISH


def test_english_does_without_babel():
    script = "import sys, lanthorn.cli, lanthorn.language as it; it.find_language('en'); print('babel' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
