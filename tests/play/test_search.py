"""One search, over what a seat may know and nothing else."""

import pytest

from lanthorn.play.characters.details import EditDetails, SheetDetails
from lanthorn.play.characters.masks import MaskCharacter
from lanthorn.play.clock import EndSession
from lanthorn.play.journal.giving import MakeHandout, TakeBackHandout
from lanthorn.play.magic.learning import LearnSpell
from lanthorn.play.magic.library import DefineSpell, DefineTome
from lanthorn.play.module.loading import LoadModule
from lanthorn.play.recap.editing import SHARED, EditRecap
from lanthorn.play.scenes.commands import MakeScene, PutSceneAway
from lanthorn.play.search.around import ReadAround
from lanthorn.play.search.excerpts import excerpt_around, spellings
from lanthorn.play.search.finding import Search
from lanthorn.play.search.folding import folded, terms_in
from lanthorn.play.seats.commands import SetLanguage
from lanthorn.play.talk import Speak, Withdraw
from lanthorn.play.versions.giving import VersionDraft
from lanthorn.refusal import Refusal
from lanthorn.scenario.shipped import shipped_module
from tests.notes import writing


def kinds(person, words):
    return [hit.kind for hit in person.ask(Search(words)).hits]


def told(person, words):
    return [hit.excerpt for hit in person.ask(Search(words, kind="story")).hits]


@pytest.mark.parametrize(
    ("sought", "text", "spelt"),
    [
        ("cafe", "The CAFÉ is shut.", "CAFÉ"),
        ("CAFÉ", "The cafe is shut.", "cafe"),
        ("café", "Le cafe\u0301 noir", "cafe\u0301"),
        ("strasse", "Große Straße 4", "Straße"),
        ("lodz", "From Łódź.", "Łódź"),
        ("oeuvre", "Son œuvre", "œuvre"),
        ("istanbul", "İSTANBUL", "İSTANBUL"),
        ("ежик", "Ёжик в тумане", "Ёжик"),
        ("οδος", "ΟΔΌΣ", "ΟΔΌΣ"),
        ("o'brien", "Mr O’Brien", "O’Brien"),
        ("井", "他在井里，等着。", "井"),
        ("らんぷ", "古いランプがある", "ランプ"),
        ("ガス", "古いｶﾞｽ灯", "ｶﾞｽ"),
        ("room 12", "ＲＯＯＭ　１２", "ＲＯＯＭ"),
        ("우물", "그 우물에서", "우물"),
        ('"blue  door"', "A Blue door.", "Blue door"),
        ("100%_(", "It is 100%_( sure", "100%_("),
    ],
)
def test_case_accents_and_width_do_not_matter_and_the_match_is_given_as_it_is_spelt(sought, text, spelt):
    terms = terms_in(sought)
    assert all(term in folded(text) for term in terms)
    assert spellings(text, terms)[0] == spelt


def test_a_voiced_kana_is_another_letter():
    assert folded("か") not in folded("がっこう")


def test_a_long_text_is_cut_between_words_around_its_match():
    found = excerpt_around("Große Straße. " * 200 + "The LANTERN swings. " + "And so on. " * 200, ["lantern"])
    assert found.startswith(("…Große ", "…Straße. ")) and found.endswith(("And…", "so…", "on.…"))
    assert 0 < found.index("LANTERN") <= 41 and len(found) <= 242


def test_every_kind_is_found_by_those_who_may_know_it(game):
    keeper, ann, bob = game.keeper, game.ann, game.bob
    keeper.do(MakeHandout("Zinc key", "clue", "Bent.", to=(ann.seat_id,)))
    keeper.do(MakeHandout("A letter", "handout", "Bring the zinc."))
    keeper.do(MakeHandout("Zinc, for later", text="Not yet.", to=None))
    keeper.do(MakeScene("The zinc works", show=False))
    game.npc("Mr Zinc")
    hidden = game.npc("The Lodger", shown=False)
    keeper.do(EditDetails(SheetDetails(backstory={"Description": "Teeth of zinc."}), hidden))
    ann.do(EditDetails(SheetDetails(backstory={"Description": "Fears zinc."}), ann.character))
    bob.do(writing("Why zinc?"))
    bob.do(writing("I took the zinc.", bob.character))
    ann.say("/w Bob Zinc again.")

    def found(person):
        hits = person.ask(Search("zinc")).hits
        return {(hit.kind, hit.title) for hit in hits if hit.kind != "story"}

    common = {("person", "Mr Zinc"), ("handout", "A letter"), ("party-notes", "")}
    anns = {("clue", "Zinc key"), ("person", "Ada Marsh")}
    assert found(ann) == common | anns
    assert found(bob) == common | {("note", "Sal Brandt")}
    keepers = {("handout", "Zinc, for later"), ("scene", "The zinc works"), ("person", "The Lodger")}
    assert found(keeper) == common | anns | keepers
    assert told(bob, "zinc again") == ["Ann to Bob: Zinc again."] and told(keeper, "zinc again") == []
    assert "rule" in kinds(ann, "bonus die")


def test_the_module_is_the_keepers_alone(game):
    game.keeper.do(LoadModule(shipped_module().source))
    assert set(kinds(game.keeper, "switchboard")) == {"module"}
    assert kinds(game.ann, "switchboard") == []


def test_a_spell_is_found_by_the_keeper_and_by_whoever_has_learnt_it(game):
    game.keeper.do(DefineSpell("Call the Tide", "4", text="Brine rises."))
    (spell,) = game.keeper.view["works"]
    game.keeper.do(DefineTome("On brine"))
    assert kinds(game.keeper, "brine") == ["tome", "spell"] and kinds(game.ann, "brine") == []
    game.keeper.do(LearnSpell(spell, game.ann.character, "known"))
    assert kinds(game.ann, "brine") == ["spell"] and kinds(game.bob, "brine") == []


def test_a_rewritten_recap_is_found_as_each_seat_reads_it(game):
    game.keeper.do(MakeScene("The inn", version=VersionDraft("The tomb", "Cold.", believers=(game.ann.character,))))
    (scene,) = game.keeper.view["scenes"]
    game.keeper.do(PutSceneAway(scene, for_good=True))
    game.keeper.do(EndSession())
    game.keeper.do(EditRecap(1, {SHARED: "The inn was ablaze.", game.bob.seat_id: "You lit it."}))

    def found(person, words):
        return [hit.excerpt for hit in person.ask(Search(words, kind="recap")).hits]

    assert found(game.ann, "ablaze") == ["The tomb was ablaze."]
    assert found(game.ann, "inn") == found(game.ann, "lit") == []
    assert found(game.bob, "lit") == found(game.keeper, "lit") == ["The inn was ablaze. You lit it."]
    game.undo()
    assert found(game.keeper, "ablaze") == []


def test_what_was_withdrawn_undone_or_taken_back_is_not_found_nor_the_line_that_says_so(game):
    keeper, ann = game.keeper, game.ann
    said = ann.say("The quince is poisoned.").entries[0].id
    keeper.do(MakeHandout("Quince jam", "handout", "A recipe."))
    (jam,) = ann.view["findings"]
    keeper.do(MakeScene("The quince tree", text="A quince falls."))
    assert kinds(ann, "quince") == ["handout", "scene", "story", "story", "story"]

    game.undo()
    keeper.do(TakeBackHandout(jam))
    ann.do(Withdraw(said))
    for restarted in (False, True):
        for person in (ann, keeper):
            assert person.ask(Search("quince", limit=1)) == person.ask(Search("nowhere"))
            assert [told(person, word) for word in ("handout", "withdrawn", "undone", "scene")] == [[]] * 4, restarted
        game.restart()

    game.undo()
    assert kinds(ann, "quince") == ["handout"] and told(ann, "handout") == ["The Keeper gives a handout."]


def test_a_believer_finds_their_version_and_never_the_truth(game):
    version = VersionDraft("The tomb", "Bones.", believers=(game.ann.character,))
    opened = game.keeper.do(MakeScene("The inn", text="Beer.", version=version)).entries[-1].id
    assert kinds(game.ann, "bones") == kinds(game.bob, "beer") == ["scene", "story"]
    assert kinds(game.ann, "beer") == kinds(game.bob, "bones") == []
    assert game.ann.ask(ReadAround(opened)).items[-1].line.text == "Bones."


def test_a_true_name_is_found_by_the_keeper_alone(game):
    game.keeper.do(MaskCharacter(game.npc("Silas Crowe", shown=False), "The stranger"))
    assert "person" in kinds(game.keeper, "crowe stranger") and kinds(game.ann, "crowe") == []


def test_the_story_comes_newest_first_and_says_when_there_is_more(game):
    for number in range(3):
        game.keeper.do(Speak(f"Knock {number}."))
        assert told(game.ann, "knock")[0] == f"Knock {number}."
    assert [game.ann.ask(Search("knock", limit)).more for limit in (2, 3)] == [["story"], []]
    assert kinds(game.ann, ' "" ') == []


def test_a_phrase_runs_over_the_end_of_a_line(game):
    game.keeper.do(Speak("A blue\n door."))
    assert told(game.ann, '"blue door"') == ["A blue door."] and told(game.ann, '"door blue"') == []


def test_a_roll_is_found_though_its_twin_was_undone(game):
    game.ann.say(".ra Listen", [100])
    game.undo()
    game.ann.say(".ra Listen", [100])
    assert len(told(game.ann, "ada fumble 100")) == 1


def test_our_own_words_are_found_in_the_seats_language(game):
    game.ann.say(".ra Listen", [100])
    assert len(told(game.ann, "ada fumble")) == 1 and told(game.ann, "⟦") == []
    game.ann.do(SetLanguage("en-XA"))
    assert len(told(game.ann, "⟦fumble")) == 1


def test_the_lines_around_an_entry_are_the_readers_own(game):
    first = game.keeper.do(Speak("One.")).entries[0].id
    secret = game.keeper.say("/w Bob Two.").entries[0].id
    game.keeper.do(Speak("Three."))
    assert [str(item.line) for item in game.ann.ask(ReadAround(first)).items] == game.ann.log
    with pytest.raises(Refusal, match="no longer at the table"):
        game.ann.ask(ReadAround(secret))
