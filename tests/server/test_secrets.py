"""What a player may not know leaves no trace in what they are sent."""

import shutil
from hashlib import sha256

import pytest

from lanthorn.play.calendar.items import ScheduleItem
from lanthorn.play.case_file.feature import ReadCaseFile
from lanthorn.play.case_file.pinning import PinSubject
from lanthorn.play.characters.details import EditDetails, SheetDetails
from lanthorn.play.characters.handing import AssignCharacter, TakeOverCharacter
from lanthorn.play.characters.masks import MaskCharacter
from lanthorn.play.characters.roster import NewCharacter, ShowCharacter
from lanthorn.play.checks.commands import AskRoll, RollCheck
from lanthorn.play.checks.opposing import RollOpposed
from lanthorn.play.clock import EndSession
from lanthorn.play.importing.feature import ExportCharacter
from lanthorn.play.journal.giving import MakeHandout
from lanthorn.play.journal.keepers_pages import WritePage
from lanthorn.play.recap.editing import EditRecap
from lanthorn.play.recap.reading import ReadRecap
from lanthorn.play.scenes.commands import MakeScene, ShowScene
from lanthorn.play.seats.commands import RemoveSeat
from lanthorn.play.sound.commands import SetSceneSound
from lanthorn.play.talk import Speak, Withdraw
from lanthorn.play.versions.giving import VersionDraft
from lanthorn.rules.presets import GRADINGS
from tests.notes import writing
from tests.serving import Client, done, refusal
from tests.sounds import wav

THEME = wav()
THEME_ID = sha256(THEME).hexdigest()


def plot(keeper, bob):
    """Secrets of every kind, some of them about Ann's own investigator."""
    keeper.do(NewCharacter("The Lodger", "npc"))
    ada, _, lodger, *_ = (each["id"] for each in keeper.characters)
    keeper.do(RollCheck("Stealth", lodger))
    keeper.do(AskRoll("Psychology", (ada,), "secret", dice=(90,)))  # A success would earn growth at the session's end.
    keeper.say(".st hp-3 @The Lodger")
    keeper.say("/undo")
    keeper.do(MaskCharacter(lodger, "A man on the stair"))
    keeper.say("/w Bob She is lying.")
    keeper.do(writing("Doomed.", ada))
    keeper.do(ScheduleItem("The Lodger calls", day=2, text="A knock."))
    bob.say("/w keeper I will betray Ann.", to=[ann_id(keeper)])
    bob.say("/gmroll 3d6", to=[ann_id(keeper)])
    bob.say("/blindroll 1d100")
    bob.say(".st luck-1")
    keeper.do(MakeHandout("The Lodger’s stair", text="It creaks.", to=(bob.seat_id,)))
    bob.do(writing("The stair is mine.", bob.characters[0]["id"]))
    sound_for_bob_alone(keeper, bob)
    keeper.do(WritePage("first", writing("The Lodger is under the stair.").update))
    bob.do(PinSubject("place", list(bob.view["scenes"])[-1]))


def sound_for_bob_alone(keeper, bob):
    done(keeper.post("tracks", under="internal", params={"file": "The Lodger’s theme.wav"}, content=THEME))
    keeper.do(MakeScene("A dream", show=False))
    dream = list(keeper.view["scenes"])[-1]
    for sound, role in ((THEME_ID, "music"), ("surf", "ambience"), ("knock", "sting")):
        keeper.do(SetSceneSound(dream, sound, role))
    keeper.do(ShowScene(dream, (bob.seat_id,)))
    done(bob.get(f"tracks/{THEME_ID}/ticket", under="internal"))


def ann_id(keeper):
    return next(seat["id"] for seat in keeper.view["seats"].values() if seat["name"] == "Ann")


def what_ann_is_sent(server, seats, blind_face, secrets):
    keeper, ann, bob = (Client(server, each.table, each.token) for each in seats)
    socket, answers = ann.socket(opened=["board", "notebook", "clue-ways"]), []
    socket.next("whole")
    keeper.do({"id": "rain", "type": "play-sound", "sound": "rain", "role": "ambience"})
    keeper.do({"id": "ring", "type": "play-sound", "sound": "ring", "role": "sting"})
    lie = VersionDraft(text="The Lodger is home.", believers=(bob.characters[0]["id"],)) if secrets else None
    keeper.do(Speak("The house is empty.", version=lie, id="passage"))
    keeper.do(MakeHandout("A key", text="It is cold.", version=lie, id="handout"))
    for turn, (who, line, dice) in enumerate(
        [
            (keeper, "The stair creaks.", []),
            (ann, ".ra Climb", [90]),
            (ann, "/blindroll 1d100", [blind_face]),
            (ann, ".ra Climb @The Lodger", []),
            (ann, ".rav Climb @Lodger", []),
            (bob, "/r 1d6", [4]),
        ]
    ):
        if secrets and turn in (0, 2):
            plot(keeper, bob)
        server.dice += dice
        answer = who.attempt({"id": str(turn), "type": "say", "text": line})
        answers += [answer.content] * (who is ann)
    keeper.do(EndSession(id="end"))
    if secrets:
        keeper.do(EditRecap(1, {bob.seat_id: "You met the Lodger."}))
    answers += [ann.ask(ReadRecap(1)), ann.ask(ReadCaseFile())]
    answers += [ann.get("search", params={"q": q, "limit": 2}).content for q in ("lodger", "stair", "betray", "e", "9")]
    socket.do({"id": "last", "type": "say", "text": "Anyone?"})
    answers += [ann.get(path).content for path in ("log", "view", "characters")]
    answers += [ann.get(f"tracks/{THEME_ID}{end}", under="internal").content for end in ("", "/ticket")]
    answers += [ann.post("chronicle", under="internal", json={"format": each}).content for each in ("html", "markdown")]
    rejoined = ann.socket()
    rejoined.next("whole")
    return socket.received + answers + rejoined.received


@pytest.mark.parametrize("preset", GRADINGS)
def test_two_tables_that_differ_only_in_secrets_send_a_player_identical_bytes(new_server, preset):
    plain = new_server("plain")
    keeper = plain.found(preset)
    seats = keeper, keeper.seat("Ann", plays="Ada Marsh"), keeper.seat("Bob", plays="Sal Brandt")
    plain.stop()
    shutil.copytree(plain.path, plain.path.with_name("plotted"))
    plain.start()
    plotted = new_server("plotted")

    assert what_ann_is_sent(plain, seats, 2, secrets=False) == what_ann_is_sent(plotted, seats, 99, secrets=True)
    assert any("The Lodger" in line for line in Client(plotted, keeper.table, keeper.token).log)


def test_a_withdrawn_message_is_erased_from_the_disk(server):
    keeper = server.found()
    (said,) = done(keeper.attempt({"type": "say", "text": "My telephone number. " * 300}))["entries"]
    keeper.do(Withdraw(said["id"]))
    assert not [file for file in server.path.glob("lanthorn.db*") if b"telephone" in file.read_bytes()]


@pytest.fixture
def table(server):
    keeper = server.found()
    return keeper, keeper.seat("Ann", plays="Ada Marsh"), keeper.seat("Bob", plays="Sal Brandt")


def hidden_npc(keeper):
    keeper.do(NewCharacter("The Lodger", "npc"))
    return keeper.characters[-1]["id"]


def knowledge(seat):
    return seat.get("view").text + seat.post("chronicle", under="internal", json={"format": "markdown"}).text


def test_nothing_of_a_whisper_between_players_reaches_the_keeper(server, table):
    keeper, ann, bob = table
    socket, before = keeper.socket(), knowledge(keeper)
    socket.next("presence")
    server.dice += [4, 5]
    ann.say("/w Bob At [[1d6]]")
    for line in ("Or [[1d6]]", "2d6 should finish him", "/say /undo"):
        ann.say(line, to=[bob.seat_id])
    assert bob.log[-6:] == [
        "Ada Marsh rolls: 1D6 = 4",
        "Ann to Bob: At 4",
        "Ada Marsh rolls: 1D6 = 5",
        "Ann to Bob: Or 5",
        "Ann to Bob: 2d6 should finish him",
        "Ann to Bob: /undo",
    ]
    assert refusal(ann.attempt({"type": "say", "text": "/wisper keeper Hm", "to": [bob.seat_id]})) == (400, "bad-line")
    assert knowledge(keeper) == before
    ann.say("/ooc Ready.", to=[bob.seat_id])
    assert socket.next()["log"][0]["line"]["text"] == "Ready."


def test_a_hidden_npc_speaks_without_being_named(server, table):
    keeper, ann, _ = table
    lodger = hidden_npc(keeper)
    server.dice += [3]
    for line in ("Leave by [[1d6]].", "/me coughs", "/r 1d6", ".ra Listen"):
        keeper.say(line, character=lodger)
    keeper.say("/as Lodger Go.")
    assert ann.log[-4:] == ["Keeper rolls: 1D6 = 3", "A voice: Leave by 3.", "Someone coughs", "A voice: Go."]
    assert "Lodger" not in knowledge(ann)
    keeper.do(ShowCharacter(lodger))
    assert keeper.say("Go.", character=lodger) == ["The Lodger: Go."]


def test_an_npc_is_handed_over_without_the_keepers_notes_and_comes_back_an_npc(table):
    keeper, ann, bob = table
    lodger, cat = hidden_npc(keeper), keeper.seat("Cat")
    keeper.do(EditDetails(SheetDetails(backstory={"Description": "The murderer."}), lodger))
    keeper.do(AssignCharacter(lodger, ann.seat_id))
    ann.do(EditDetails(SheetDetails(backstory={"Description": "Limps."}), lodger))
    assert "murderer" not in knowledge(ann) + str(ann.ask(ExportCharacter(lodger)))
    assert "murderer" in knowledge(keeper)

    keeper.do(AssignCharacter(lodger, bob.seat_id))
    keeper.do(RemoveSeat(bob.seat_id))
    assert refusal(cat.attempt(TakeOverCharacter(lodger))) == (409, "conflict")
    keeper.do(AssignCharacter(lodger))
    assert refusal(cat.attempt(TakeOverCharacter(lodger))) == (409, "conflict")
    assert cat.view["characters"][lodger]["role"] == "npc" and lodger not in ann.view["sheets"]
    assert keeper.view["sheets"][lodger]["backstory"]["Description"] == "The murderer.\nLimps."


@pytest.mark.parametrize("preset", ["seventh", "hack"])
def test_no_mark_gives_away_who_won_a_hidden_contest(server, preset):
    keeper = server.found(preset)
    ann, lodger = keeper.seat("Ann", plays="Ada Marsh"), hidden_npc(keeper)
    ada = ann.characters[0]["id"]
    keeper.do(RollOpposed("Climb", lodger, ada, dice=(15, 90)))
    assert keeper.log[-1] == "Ada Marsh beats The Lodger."
    assert list(keeper.view["marks"][ada]["skills"]) == ["Climb"]
    assert ann.view["marks"][ada]["skills"] == {}


def test_what_was_shown_by_mistake_cannot_be_read_once_it_is_undone(table):
    keeper, ann, _ = table
    lodger = hidden_npc(keeper)
    for mistake in (MakeScene("The Lodger’s lair", text="The Lodger waits."), ShowCharacter(lodger)):
        keeper.do(mistake)
        assert "Lodger" in knowledge(ann)
        keeper.say("/undo")
        assert "Lodger" not in knowledge(ann)
