"""What one group of a split party does leaves no trace in what the others, or the shared screen, are sent."""

import shutil
from hashlib import sha256

import pytest

from lanthorn.play.characters.roster import NewCharacter
from lanthorn.play.clock import EndSession
from lanthorn.play.fight.rounds import EndFight, NextRound, StartFight
from lanthorn.play.journal.giving import MakeHandout
from lanthorn.play.recap.reading import ReadRecap
from lanthorn.play.scenes.commands import CoverMap, MakeScene
from lanthorn.play.scenes.spotlight import ShowToAll
from lanthorn.play.scenes.tokens import PlaceTokens
from lanthorn.play.sound.commands import PlaySound
from tests.serving import Client, done
from tests.sounds import wav


def go_down(keeper, bob):
    """All kinds of things befall Sal in the cellar, and none of them shows on him afterwards."""
    keeper.say("/turn @Sal")
    house = next(iter(keeper.view["scenes"]))
    keeper.do(CoverMap(house, covered=False))
    keeper.do(PlaceTokens(house, label="A trapdoor"))
    keeper.do(MakeScene("The well", text="It drips."))
    done(keeper.post("tracks", under="internal", params={"file": "The ghoul.wav"}, content=wav()))
    for sound, role in ((sha256(wav()).hexdigest(), "music"), ("drone", "ambience"), ("knock", "sting")):
        keeper.do(PlaySound(sound, role))
    keeper.do(ShowToAll(picture="ghoul"))
    keeper.do(MakeHandout("A diary", text="It wakes at three."))
    keeper.do(NewCharacter("Ghoul", "npc", shown=True))
    keeper.say("/as Ghoul Come closer.")
    keeper.do(StartFight((keeper.characters[-1]["id"],)))
    keeper.say("/damage 30 @Ghoul")
    keeper.do(NextRound())
    keeper.do(EndFight())
    keeper.say("/ask Climb")
    keeper.say("/turn rest")
    bob.say(".ra Climb")
    bob.say("I pocket the key.")
    keeper.say("/damage 30 @Sal")
    keeper.say("/undo")
    keeper.say("/damage 1 @Sal")


def all_that_is_kept(client):
    answers = [client.get(path).content for path in ("log", "view", "characters", "prompts", "search?q=the")]
    chronicles = ({"format": each} for each in ("html", "markdown"))
    return answers + [client.post("chronicle", under="internal", json=each).content for each in chronicles]


def what_the_others_are_sent(server, seats, secrets):
    keeper, ann, bob, screen = (Client(server, each.table, each.token) for each in seats)
    house = list(keeper.view["scenes"])
    sockets, answers = [each.socket(opened=house) for each in (ann, screen)], []
    for socket in sockets:
        socket.next("whole")
    script = [
        (keeper, "/split Cellar @Sal"),
        (keeper, "/turn rest"),
        (keeper, "The stair creaks."),
        (ann, "/attack @Ghoul"),
        (bob, "/ooc Back soon."),
        (keeper, "/reunite"),
        (ann, "/attack @Ghoul"),
        (keeper, "Well?"),
    ]
    for turn, (who, line) in enumerate(script):
        if secrets and turn == 2:
            go_down(keeper, bob)
        answer = who.attempt({"id": str(turn), "type": "say", "text": line})
        answers += [answer.content] * (who is ann)
        if turn in (4, 7):
            answers += all_that_is_kept(ann) + all_that_is_kept(screen)
    for socket in sockets:
        while "Well?" not in socket.received[-1]:
            socket.next()
    keeper.do(EndSession(id="end"))
    return [socket.received for socket in sockets], answers, ann.ask(ReadRecap(1)), all_that_is_kept(ann)


@pytest.mark.parametrize("preset", ["seventh", "hack"])
def test_two_tables_that_differ_only_in_what_one_group_did_send_the_others_identical_bytes(new_server, preset):
    plain = new_server("plain")
    keeper = plain.found(preset)
    screen = Client(plain, keeper.table, done(keeper.post("screen", under="internal"))["url"].rpartition("=")[2])
    seats = keeper, keeper.seat("Ann", plays="Ada Marsh"), keeper.seat("Bob", plays="Sal Brandt"), screen
    keeper.do(MakeScene("The house", "plan", is_map=True, covered=True))
    keeper.do(PlaySound("rain", "ambience"))
    plain.stop()
    shutil.copytree(plain.path, plain.path.with_name("plotted"))
    plain.start()
    plotted = new_server("plotted")

    assert what_the_others_are_sent(plain, seats, False) == what_the_others_are_sent(plotted, seats, True)
    bob, screen = (Client(plotted, each.table, each.token) for each in seats[2:])
    private = {each["text"]: each["private"] for each in done(bob.get("log"))["entries"]}
    assert (private["Ghoul: Come closer."], private["Bob: Back soon."]) == (True, False)
    assert "The stair creaks." not in [*private, *screen.log]
