"""The story is worded when it is read."""

from lanthorn.language import PSEUDO, _
from lanthorn.narration import with_reason
from tests.serving import done


def test_lang_words_the_log_and_leaves_what_people_wrote(server):
    keeper = server.found()
    keeper.say("{count} hours pass.")
    keeper.do({"type": "pass-time", "amount": 2})
    texts = [each["text"] for each in done(keeper.get("log?lang=en-XA"))["entries"]]
    assert texts[-3:] == ["{count} hours pass.", "2⟦ hours pass.⟧", "⟦Nothing comes due.⟧"]


def test_a_reason_takes_the_place_of_the_full_stop():
    hurt = _("{name} is hurt.", name="Dr. Wren")
    assert [with_reason(hurt, "a fall"), with_reason(hurt, "")] == ["Dr. Wren is hurt · a fall", "Dr. Wren is hurt."]
    assert PSEUDO.say(with_reason(hurt, "a fall")) == "Dr. Wren⟦ is hurt⟧ · a fall"


def test_the_pages_routes_speak_the_seats_language_and_the_api_only_what_it_is_asked(server):
    keeper = server.found()
    keeper.do({"type": "pass-time"})
    keeper.do({"type": "set-language", "language": "en-XA"})
    assert "⟦" in keeper.get("log", under="internal").text
    assert "⟦" not in keeper.get("log").text + keeper.get("view").text
    assert "⟦Let time pass⟧" in keeper.get("view?lang=en-XA").text
