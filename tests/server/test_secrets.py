"""What a player may not know leaves no trace in what they are sent."""

import shutil

import pytest

from lanthorn.play.characters.details import WriteNotes
from lanthorn.play.characters.roster import NewCharacter
from lanthorn.play.checks.commands import AskRoll, RollCheck
from lanthorn.play.talk import Withdraw
from lanthorn.rules.presets import GRADINGS
from tests.serving import Client, done


def plot(keeper, bob):
    """Secrets of every kind, some of them about Ann's own investigator."""
    keeper.do(NewCharacter("The Lodger", "npc"))
    ada, _, lodger, *_ = (each["id"] for each in keeper.characters)
    keeper.do(RollCheck("Stealth", lodger))
    keeper.do(AskRoll("Psychology", (ada,), "secret"))
    keeper.say(".st hp-3 @The Lodger")
    keeper.say("/undo")
    keeper.say("/w Bob She is lying.")
    keeper.do(WriteNotes("Doomed.", ada))
    bob.say("/gmroll 3d6")
    bob.say("/blindroll 1d100")
    bob.say(".st luck-1")


def what_ann_is_sent(server, seats, blind_face, secrets):
    keeper, ann, bob = (Client(server, each.table, each.token) for each in seats)
    socket, answers = ann.socket(), []
    socket.next("whole")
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
    socket.do({"id": "last", "type": "say", "text": "Anyone?"})
    answers += [ann.get(path).content for path in ("log", "view", "characters")]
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
