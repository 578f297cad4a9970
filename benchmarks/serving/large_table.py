"""Builds the tables that `large.py` measures, with the real engine and no server to wait for."""

import io
import random
from contextlib import closing
from itertools import count, cycle, islice
from pathlib import Path

from PIL import Image, ImageFilter
from servers import SKILLS

from lanthorn.game.new_table import first_batch
from lanthorn.pictures import write_picture
from lanthorn.play.characters.handing import AssignCharacter
from lanthorn.play.checks.commands import RollCheck
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.importing.feature import ImportCharacters, IncomingCharacter
from lanthorn.play.journal.giving import MakeHandout
from lanthorn.play.scenes.commands import CoverMap, MakeScene
from lanthorn.play.scenes.scene import current_scene
from lanthorn.play.scenes.tokens import PlaceTokens
from lanthorn.play.seats.commands import Join
from lanthorn.play.talk import Speak
from lanthorn.rules.ready_made import READY_MADE
from lanthorn.scenario import shipped
from lanthorn.server.tokens import key_of
from lanthorn.store.database import Database
from lanthorn.store.writes import CreateTable, SaveBatch, SavePictures
from lanthorn.table import Character, Seat, Settings
from lanthorn.table.deciding import decide
from lanthorn.table.seat import KEEPER

SEATS, CHARACTERS, ENTRIES, MAPS, HANDOUTS, FIGHTERS = 4, 49, 10_000, 5, 20, 6
"""At the ordinary size. Each map has 20 tokens, and 20 areas uncovered."""
MODULE = Path(shipped.__file__).parent / "the-night-exchange" / "module.md"
WORDS = MODULE.read_text(encoding="utf-8").split()


def table_id(times):
    return f"times{times}"


def tokens(times):
    """The Keeper's first."""
    return [f"seat-{number}" for number in range(SEATS * times)]


def photo(size):
    """A JPEG with grain, which is what makes a photograph large."""
    bands = [Image.effect_noise(size, 40).filter(ImageFilter.BoxBlur(0.5)) for _ in "RGB"]
    Image.merge("RGB", bands).save(out := io.BytesIO(), "JPEG", quality=85)
    return out.getvalue()


class Builder:
    def __init__(self, database, times):
        self._database, self._times, self._id = database, times, table_id(times)
        first = first_batch("Large", "seventh", Settings(), "salt", key_of(tokens(times)[0]))
        database.transact([CreateTable(self._id, 0, first)])
        self._table, self._history = database.table(self._id), database.history(self._id)
        self._random, self._ids, self._unsaved = random.Random(0), count(), []

    def build(self, picture):
        self._seat_players()
        self._play()
        self._add_npcs()
        self._add_maps(picture)
        for number in range(HANDOUTS * self._times):
            self._do(MakeHandout(f"Letter {number}", text=self._prose(80)))
        fighters = self._table.all(Character)[: FIGHTERS * self._times]
        self._do(StartFight(tuple(each.id for each in fighters), party=False))
        self._save()

    def _seat_players(self):
        for number, token in enumerate(tokens(self._times)[1:]):
            self._do(Join(f"Player {number}", key_of(token)))
        self._import("Investigator", len(self._table.players()), "investigator")
        for character, seat in zip(self._table.all(Character), self._table.players(), strict=True):
            self._do(AssignCharacter(character.id, seat.id))

    def _play(self):
        """Two checks to each line of speech."""
        for turn, seat in enumerate(islice(cycle(self._table.players()), ENTRIES * self._times)):
            self._do(RollCheck(SKILLS[turn % len(SKILLS)]) if turn % 3 else Speak(self._prose(15)), seat)
            if len(self._unsaved) >= 1_000:
                self._save()

    def _add_npcs(self):
        npcs = CHARACTERS * self._times - len(self._table.all(Character))
        self._import("Villager", npcs // 2, "npc", shown=True)
        self._import("Cultist", npcs - npcs // 2, "npc")

    def _add_maps(self, picture):
        for number in range(MAPS * self._times):
            name = f"{number:064}"
            self._database.transact([SavePictures(self._id, {name: picture})])
            self._do(MakeScene(f"Map {number}", name, self._prose(60), is_map=True, covered=number % 5 == 0))
            scene = current_scene(self._table).id
            self._do(PlaceTokens(scene, tuple(each.id for each in self._random.sample(self._table.all(Character), 20))))
            for _ in range(20):
                outline = tuple((self._random.randrange(10_000), self._random.randrange(10_000)) for _ in range(12))
                self._do(CoverMap(scene, False, outline))

    def _import(self, kind, number, role, shown=False):
        sheets = [each.but(name=f"{kind} {place}") for place, each in enumerate(islice(cycle(READY_MADE), number))]
        for start in range(0, number, 100):
            self._do(ImportCharacters(tuple(map(IncomingCharacter, sheets[start : start + 100])), role, shown))

    def _prose(self, length):
        return " ".join(self._random.choices(WORDS, k=length))

    def _do(self, command, seat=None):
        seat, command = seat or self._table.find(Seat, KEEPER), command.but(id=str(next(self._ids)))
        batch = decide(self._table, seat, command, self._history, lambda sides: self._random.randint(1, sides), 0)
        self._table = self._table.fold(batch.changes)
        self._unsaved.append(SaveBatch(self._id, batch))

    def _save(self):
        self._database.transact(self._unsaved)
        self._unsaved = []


def build(folder, sizes):
    """A table of each size, unless the folder has it."""
    with closing(Database(Path(folder, "lanthorn.db"))) as database:
        if missing := [times for times in sizes if not database.exists(table_id(times))]:
            picture = write_picture(Image.open(io.BytesIO(photo((4096, 3072))))).data
            for times in missing:
                Builder(database, times).build(picture)
