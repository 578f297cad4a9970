"""Copying from one of the host's tables to another. tests/server/test_access.py holds both routes to the host key."""

import json
from hashlib import sha256

import pytest

from lanthorn.play.characters.details import SetPortrait
from lanthorn.play.characters.roster import NewCharacter
from lanthorn.play.journal.keepers_pages import HOUSE_RULES, WritePage
from lanthorn.play.journal.shared_text import state_of
from lanthorn.play.magic.learning import LearnSpell
from lanthorn.play.magic.library import DefineSpell, DefineTome
from lanthorn.play.module.feature import ReadModule
from lanthorn.play.sound.commands import PlaySound
from lanthorn.play.undo import Undo
from tests.conversion.test_incoming_files import PDF
from tests.notes import writing
from tests.scenario.reading import png
from tests.server.test_modules import revision, upload
from tests.server.test_originals import original
from tests.server.test_tracks import add, fetch
from tests.serving import done, refusal
from tests.sounds import wav


@pytest.fixture
def old(server):
    return server.found(name="Old")


@pytest.fixture
def new(server):
    return server.found(name="New")


def offers(source):
    return done(source.site.as_host("GET", f"/internal/tables/{source.table}/library"))["offers"]


def copy(source, name, target, **fields):
    (offer,) = (each for each in offers(source) if each["name"].startswith(name))
    wanted = {"source": source.table, "kind": offer["kind"], "thing": offer["id"], **fields}
    return source.site.as_host("POST", f"/internal/tables/{target.table}/library", json=wanted)


def delete(keeper):
    done(keeper.site.as_host("POST", f"/internal/tables/{keeper.table}/delete"))


def exported(keeper, character):
    return json.loads(
        done(keeper.post("query", under="internal", json={"type": "export-character", "character": character}))["json"]
    )


def house_rules(keeper):
    return keeper.view.get("pages", {}).get(HOUSE_RULES, {}).get("text", "")


def test_a_character_comes_whole_with_their_portrait_and_without_their_players_notes(old, new):
    ann = old.seat("Ann", plays="Ada Marsh")
    ada = ann.characters[0]["id"]
    portrait = done(ann.post("pictures", under="internal", content=png()))["picture"]
    ann.do(SetPortrait(portrait, ada))
    ann.do(writing("Xyzzy", ada))
    old.do(DefineSpell("Fog", "4"))
    old.do(LearnSpell(offers(old)[1]["id"], ada, "known"))
    old.say("/damage 2 @Ada")
    whole = exported(old, ada)

    for _retry in range(2):
        done(copy(old, "Ada", new, id="once"))
    delete(old)
    (arrived,) = new.characters
    assert exported(new, arrived["id"]) == whole
    assert new.get(f"pictures/{portrait}", under="internal").status_code == 200
    assert "Xyzzy" not in json.dumps(new.view)
    new.do(Undo())
    assert not new.characters
    assert "works" not in new.view


def test_an_npc_and_a_tome_arrive_unseen(old, new):
    old.do(NewCharacter("Ghoul", "npc", shown=True))
    old.do(DefineSpell("Fog", "4"))
    old.do(DefineTome("Tides", spells="Fog"))
    bob = new.seat("Bob")
    before = done(bob.get("view"))
    done(copy(old, "Ghoul", new))
    done(copy(old, "Tides", new))
    assert done(bob.get("view")) == before
    assert {each["name"]: each["text"] for each in new.view["works"].values()} == {"Fog": "", "Tides": "Spells: Fog."}
    assert refusal(copy(old, "Fog", new)) == (409, "conflict")


def test_a_module_and_a_sound_bring_their_files_and_outlive_the_table_that_they_came_from(old, new):
    theme, rain = wav(70), wav(1, 200)
    done(add(old, "theme.wav", theme))
    upload(old, {"salt.pdf": PDF})
    done(upload(old, {"map.png": png(), "rain.wav": rain, "more.md": b"![[map.png]]"}, edits=revision(old), adds=True))
    module = old.ask(ReadModule())
    picture = module["sections"][-1]["blocks"][0]["picture"]

    done(copy(old, "theme", new))
    done(copy(old, module["title"], new))
    new.do(Undo())
    assert "module" not in new.view
    done(copy(old, module["title"], new))
    delete(old)
    assert new.ask(ReadModule())["sections"] == module["sections"]
    assert new.get(f"pictures/{picture}", under="internal").status_code == 200
    assert original(new).content == PDF
    for sound in (theme, rain):
        new.do(PlaySound(track := sha256(sound).hexdigest(), "music"))
        assert fetch(new, track).content == sound


def test_settings_and_house_rules_come_and_go_as_one_action(server):
    old = server.found("hack", typed_dice=True, harm="wounds", empathy=True)
    old.do(WritePage(HOUSE_RULES, state_of("不许作弊")))
    new, other = server.found("hack"), server.found("seventh", hardening=True)
    new.do(WritePage(HOUSE_RULES, state_of("Café rules.")))
    new.seat("Ann", plays="Ada Marsh")
    new.say("/damage 3 @Ada")
    before = new.view["table"], new.characters

    done(copy(old, "Settings", new))
    assert new.view["table"]["table"]["settings"] == old.view["table"]["table"]["settings"]
    assert house_rules(new) == "Café rules.\n\n不许作弊"
    assert refusal(copy(old, "Settings", new)) == (409, "conflict")
    new.do(Undo())
    assert (new.view["table"], new.characters) == before
    assert house_rules(new) == "Café rules."

    done(copy(old, "Settings", other))
    settings = other.view["table"]["table"]["settings"]
    assert (settings["typed_dice"], settings["hardening"], settings["empathy"]) == (True, True, False)


def test_nothing_is_copied_into_an_archived_table_or_from_one_that_is_gone(server, old, new):
    old.do(DefineSpell("Fog"))
    done(server.as_host("POST", f"/internal/tables/{old.table}/archive", json={"archived": True}))
    done(copy(old, "Fog", new))
    assert refusal(copy(new, "Fog", old)) == (409, "archived")
    wanted = {"source": "gone", "kind": "spell", "thing": "x"}
    assert refusal(server.as_host("POST", f"/internal/tables/{new.table}/library", json=wanted)) == (404, "no-table")
