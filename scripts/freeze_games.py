"""Saves a long random game of each preset in tests/frozen/, for every later version to open.

Run it before a release: uv run python -m scripts.freeze_games
It writes the games of this version alone. Those of a released version are never written again.
"""

import json
import lzma
import re
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from lanthorn.game.catalogue import members, tag
from lanthorn.pictures import read_picture
from lanthorn.play.characters.details import SetPortrait
from lanthorn.play.module.running import PlayCard
from lanthorn.play.talk import Withdraw
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.shipped import shipped_module
from lanthorn.store.backup import back_up
from lanthorn.store.writes import SavePictures
from lanthorn.table import Character, Event, Record
from tests.random_play import TABLES, RandomPlay
from tests.serving import png

FOLDER = Path(__file__).parent.parent / "tests" / "frozen" / version("lanthorn")
MOVES = 1_200


def shipped_cards():
    """One of each kind that does not end the story."""
    cards = read_module(shipped_module().source).cards.values()
    return {card.kind: card.id for card in cards if card.kind != "ending"}.values()


def freeze(name, scratch):
    """Gives the tags that the game holds."""
    game = RandomPlay(scratch / f"{name}.db", name, seed=name)
    game.ann.do(Withdraw(game.ann.say("Said in haste.").entries[0].id))
    for card in shipped_cards():
        game.keeper.do(PlayCard(card))
    game.play(MOVES)
    with closing(game.database):
        picture, characters = read_picture(png()), game.state.all(Character)
        game.database.transact([SavePictures("t", {picture.digest: picture.data})])
        game.keeper.do(SetPortrait(picture.digest, characters[-1].id))
        back_up(game.database, "t", scratch / name)
        (FOLDER / f"{name}.lanthorn.xz").write_bytes(lzma.compress((scratch / name).read_bytes()))
        facts = {
            "entries": sum(1 for _ in game.history.entries()),
            "hit points": {each.id: each.sheet.hp for each in characters},
            "picture": picture.digest,
        }
        (FOLDER / f"{name}.json").write_text(json.dumps(facts) + "\n")
        stored = "SELECT body FROM records UNION SELECT event FROM entries UNION SELECT changes FROM batches"
        rows = game.database.reader().execute(stored)
        return {found for (row,) in rows for found in re.findall(r'"type":"(.*?)"', row.decode())}


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        held = {found for name in TABLES for found in freeze(name, Path(scratch))}
    kinds = {tag(kind) for family in (Record, Event) for kind in members(family)} - {"illegible"}
    print(f"The games hold {len(kinds & held)} of {len(kinds)} types. Not: {', '.join(sorted(kinds - held))}")
