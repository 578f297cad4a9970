"""Two tables that differ only in a true name, or in who gets a second version, send a player identical bytes."""

import shutil
from itertools import count

import pytest

from lanthorn.play.case_file.feature import ReadCaseFile
from lanthorn.play.characters.details import SetPortrait
from lanthorn.play.characters.handing import AssignCharacter
from lanthorn.play.characters.masks import MaskCharacter
from lanthorn.play.characters.roster import CopyCharacter, NewCharacter, ShowCharacter
from lanthorn.play.clock import EndSession
from lanthorn.play.importing.feature import ExportCharacter
from lanthorn.play.journal.giving import MakeHandout
from lanthorn.play.module.running import PlayCard, SetCardVersion
from lanthorn.play.recap.editing import SHARED, EditRecap
from lanthorn.play.recap.reading import ReadRecap
from lanthorn.play.sanity.rolls import AskSanity
from lanthorn.play.scenes.commands import CoverMap, MakeScene
from lanthorn.play.scenes.spotlight import ShowToAll
from lanthorn.play.scenes.tokens import PlaceTokens
from lanthorn.play.talk import Speak
from lanthorn.play.versions.giving import VersionDraft
from tests.server.test_modules import upload
from tests.serving import Client, done, png


class Evening:
    """One table, at which the nth command has the same id as at its twin."""

    def __init__(self, server, seats):
        self.server, self._ids = server, count()
        self.keeper, self.ann, self.bob = (Client(server, each.table, each.token) for each in seats)
        self.sockets = {player: player.socket() for player in (self.ann, self.bob)}
        self.answers = {player: [] for player in self.sockets}
        for socket in self.sockets.values():
            socket.next("whole")
        self.ada = self.ann.characters[0]["id"]

    def do(self, command, who=None):
        number = str(next(self._ids))
        command = {"id": number, "type": "say", "text": command} if isinstance(command, str) else command.but(id=number)
        if who:
            self.answers[who].append(who.attempt(command).content)
        else:
            self.keeper.do(command)

    def picture(self, shade):
        return done(self.keeper.post("pictures", under="internal", content=png(shade)))["picture"]

    def all_sent_to(self, player, pictures, words):
        socket = self.sockets[player]
        socket.do({"id": "last", "type": "say", "text": "Anyone?"})
        scenes = [each["picture"] for each in player.view.get("scenes", {}).values()]
        sent = [player.get(path).content for path in ("log", "log?after=", "view", "characters", "prompts")]
        sent += [player.get("search", params={"q": word}).content for word in words]
        sent += [player.get(f"pictures/{name}", under="internal").content for name in (*pictures, *scenes)]
        sent += [player.ask(ExportCharacter(each["id"])) for each in player.characters]
        sent += [player.ask(ReadRecap(1)), player.ask(ReadCaseFile())]
        for secrets in (True, False):
            for kind in ("html", "markdown"):
                wanted = {"format": kind, "contents": {"secrets": secrets}}
                sent.append(player.post("chronicle", under="internal", json=wanted).content)
        rejoined = player.socket()
        rejoined.next("whole")
        return socket.received + self.answers[player] + sent + rejoined.received


@pytest.fixture
def twins(new_server):
    def make(preset, copies):
        first = new_server("0")
        keeper = first.found(preset)
        seats = keeper, keeper.seat("Ann", plays="Ada Marsh"), keeper.seat("Bob", plays="Sal Brandt")
        first.stop()
        for number in range(1, copies):
            shutil.copytree(first.path, first.path.with_name(str(number)))
        first.start()
        return [Evening(server, seats) for server in (first, *(new_server(str(each)) for each in range(1, copies)))]

    return make


def meeting(evening, name, shade):
    """What Ann is sent of a masked creature, in a fight, on a map and in her own hands."""
    do, ann, keeper = evening.do, evening.ann, evening.keeper
    portraits = [evening.picture(each) for each in (1, 2)]
    do(NewCharacter(name, "npc"))
    npc = keeper.characters[-1]["id"]
    do(SetPortrait(portraits[shade], npc))
    do(MaskCharacter(npc, "The thing"))
    do(f".st &{name} claws=1d4 @{name}")
    do(ShowCharacter(npc))
    do(MakeScene("The well", evening.picture(3), is_map=True))
    do(PlaceTokens(next(iter(keeper.view["scenes"])), (npc,)))
    do(f'/as "{name}" Come down.')
    do(f".ra Listen @{name}")
    do(AskSanity("1/2", creature=name, dice=(1, 1)))
    keeper.do({"id": "attack", "type": "say", "text": "/attack @Ada claws", "character": npc})
    assert "Claws" in ann.get("prompts").text
    for line in ("/attack @Ghoul", "/w Ghoul Hello?", ".rav Climb @Ghoul", "/attack @Nobody"):
        do(line, ann)
    do(CopyCharacter(npc))
    do("/undo")
    do(CopyCharacter(npc))
    do(AssignCharacter(keeper.characters[-1]["id"], ann.seat_id))
    assert [each.characters[-1]["name"] for each in (ann, keeper)] == ["The thing 2", name]
    do(EndSession())
    return evening.all_sent_to(ann, portraits, ("Ghoul", "thing"))


@pytest.mark.parametrize("preset", ["seventh", "hack"])
def test_two_tables_that_differ_only_in_a_true_name_send_a_player_identical_bytes(twins, preset):
    one, other = twins(preset, 2)
    assert meeting(one, "Ghoul", 0) == meeting(other, "Dimensional Shambler", 1)


def telling(evening, usual, second=None):
    """Everything that can have a second version, in the words and the picture of one drink or of two."""
    do, pictures = evening.do, {"wine": evening.picture(1), "blood": evening.picture(2)}
    version = second and VersionDraft(f"Of {second}", f"It is {second}.", pictures[second], (evening.ada,))
    title, text = f"Of {usual}", f"It is {usual}."
    do(MakeScene(title, pictures[usual], text, version=version))
    do(ShowToAll(next(iter(evening.keeper.view["scenes"]))))
    do(MakeScene(title, pictures[usual], text, is_map=True, covered=True, version=version))
    do(CoverMap(list(evening.keeper.view["scenes"])[-1], False, ((0, 0), (0, 900), (900, 900))))
    do(MakeHandout(title, text=text, picture=pictures[usual], version=version))
    do(Speak(text, version=version))
    done(upload(evening.keeper, {"inn.md": f"# Inn\n\n> [!read-aloud] Cup\n> {text}".encode()}))
    do(SetCardVersion("read-aloud/cup", version))
    do(PlayCard("read-aloud/cup"))
    do("/undo")
    do(PlayCard("read-aloud/cup"))
    do("/split Cellar @Ada")
    do(Speak(text, version=version))
    evening.server.dice += [95, 50, 1, 1]
    do(".ra Listen", evening.ann)
    evening.server.dice.clear()
    do(EndSession())
    for player in (evening.ann, evening.bob):
        evening.answers[player].append(player.ask(ReadRecap(1)))
    do(EditRecap(1, {SHARED: f"They spoke {title}."}))
    return [evening.all_sent_to(each, pictures.values(), pictures) for each in (evening.ann, evening.bob)]


def test_a_second_version_is_byte_for_byte_an_only_version_and_the_others_get_no_trace_of_it(twins):
    wine, blood, both = twins("seventh", 3)
    (to_ann, _), (_, to_bob) = telling(blood, "blood"), telling(wine, "wine")
    assert telling(both, "wine", "blood") == [to_ann, to_bob]
    chronicle = both.keeper.post("chronicle", under="internal", json={"format": "markdown"}).text
    assert chronicle.count("Second version, for Ada Marsh") == 6
