"""Saves a game of each preset in tests/frozen/, for every later version to open. Between them they hold every tag.

    uv run python -m scripts.freeze_games

Run it when a tag is added, and before a release. The same code always writes the same games. It writes those of this
version alone: those of a released version are never written again.
"""

import json
import lzma
import sys
import tempfile
import tomllib
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from random import Random

from lanthorn.audio import Sound
from lanthorn.game.serialisation import encode, read_event, read_record
from lanthorn.pictures import read_picture
from lanthorn.play.characters.details import SetPortrait
from lanthorn.play.module.running import PlayCard
from lanthorn.play.sound.commands import PlaySound
from lanthorn.play.sound.library import AddTrack
from lanthorn.play.talk import Withdraw
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.shipped import shipped_module
from lanthorn.store import originals
from lanthorn.store.backup import back_up
from lanthorn.store.migrations import MIGRATIONS, RELEASED
from lanthorn.store.tracks import TRACKS
from lanthorn.store.writes import SaveBatch, SavePictures
from lanthorn.table import KEEPER_ONLY, Character, Entry
from lanthorn.table.deciding import decide
from lanthorn.table.history import Batch
from lanthorn.table.record import Change
from scripts.describe_format import describe
from scripts.rare_scenes import SCENES, leave_what_undo_forgets
from scripts.specimens import Specimens
from tests.frozen_games import FROZEN, tags_described, tags_held
from tests.random_play import TABLES, RandomPlay
from tests.serving import png

MOVES = 300
NOW = 1_800_000_000
ORIGINAL = b"%PDF-1.7\n%%EOF\n"


class FrozenGame(RandomPlay):
    """Random play without its checks, which take most of its time."""

    _percentile = None

    def rolls(self, percentile):
        self._percentile = percentile

    def play_scene(self, scene):
        """And undo it, so that the next starts afresh. The log and the undo journal keep all that it stored."""
        done, chance, self.random = len(self._before_each_action), self.random, Random(scene.__name__)
        scene(self)
        self._percentile, self.random = None, chance
        while len(self._before_each_action) > done:
            self.undo()

    def keep_specimen(self, value, is_event):
        """An event goes into the log, and a record into the undo journal, made and removed again."""
        name = f"specimen-{next(self._ids)}"
        if is_event:
            batch = Batch(name, (), (Entry(name, NOW, read_event(encode(value)), KEEPER_ONLY),))
            assert str(batch.entries[0].event.words())
        else:
            record = read_record(encode(value))
            batch = Batch(name, (Change(None, record), Change(record, None)), ())
        self.database.transact([SaveBatch("t", batch)])

    def _decide(self, table, person, command, seed):
        dice = Random(seed)

        def chance(sides):
            return self._percentile if sides == 100 and self._percentile else dice.randint(1, sides)

        return decide(table, person.seat, command, self.history, chance, NOW)

    def _outcome(self, table, person, message):
        pass

    def _check(self):
        pass

    def _check_unknown(self, player, knowledge):
        pass


def shipped_cards():
    """One of each kind that does not end the story."""
    cards = read_module(shipped_module().source).cards.values()
    return {card.kind: card.id for card in cards if card.kind != "ending"}.values()


def play(name, scratch):
    game = FrozenGame(scratch / f"{name}.db", name, seed=name)
    for scene in SCENES.get(name, ()):
        game.play_scene(scene)
    game.ann.do(Withdraw(game.ann.say("Said in haste.").entries[0].id))
    for card in shipped_cards():
        game.keeper.do(PlayCard(card))
    game.play(MOVES)
    return game


def freeze(game, file, scratch):
    picture, characters, digest = read_picture(png()), game.state.all(Character), sha256(ORIGINAL).hexdigest()
    game.database.transact([SavePictures("t", {picture.digest: picture.data})])
    (scratch / "original").write_bytes(ORIGINAL)
    for write in originals.saving(game.database, "t", digest, scratch / "original"):
        game.database.transact([write])
    for write in TRACKS.saving(game.database, "t", digest, scratch / "original"):
        game.database.transact([write])
    game.keeper.do(AddTrack(Sound(digest, 1, "Waltz", "audio/wav")))
    for sound, role in ((digest, "music"), ("knock", "sting")):
        game.keeper.do(PlaySound(sound, role))
    game.keeper.do(SetPortrait(picture.digest, characters[-1].id))
    back_up(game.database, "t", scratch / "backup")
    file.with_suffix(".lanthorn.xz").write_bytes(lzma.compress((scratch / "backup").read_bytes()))
    facts = {
        "entries": sum(1 for _ in game.history.entries()),
        "hit points": {each.id: each.sheet.hp for each in characters},
        "picture": picture.digest,
        "originals": [digest],
        "tracks": [digest],
    }
    file.write_text(json.dumps(facts) + "\n")


def main(folder, scratch):
    games, facts = {name: play(name, scratch) for name in TABLES}, describe()
    games["outside-undo"] = FrozenGame(scratch / "outside-undo.db", "seventh", seed=0)
    leave_what_undo_forgets(games["outside-undo"])

    def missing():
        return sorted(tags_described(facts).difference(*(tags_held(each.database.reader()) for each in games.values())))

    unplayed, specimens = missing(), Specimens(facts)
    for value in map(specimens.holding, unplayed):
        games["seventh"].keep_specimen(value, f"{value['type']} is an event" in facts)
    if left := missing():
        sys.exit(f"No game holds {', '.join(left)}. Add a scene to scripts/rare_scenes.py.")
    folder.mkdir(exist_ok=True)
    for name, game in games.items():
        with closing(game.database):
            freeze(game, folder / f"{name}.json", scratch)
    print(f"The games hold all {len(tags_described(facts))} tags. As specimens, not from play: {', '.join(unplayed)}")


if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    folder = FROZEN / project["version"]
    if folder.exists() and len(MIGRATIONS) == RELEASED:
        sys.exit(f"The games in {folder} are of a released format, and stay as they are.")
    with tempfile.TemporaryDirectory() as scratch:
        main(folder, Path(scratch))
