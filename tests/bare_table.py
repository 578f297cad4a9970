"""A table without storage or views, for comparing the drivers of the rules' steps."""

from itertools import count
from random import Random

from lanthorn.dice import Dice
from lanthorn.play.importing.feature import ImportCharacters, IncomingCharacter
from lanthorn.play.steps import actor_of
from lanthorn.rehearsal.from_table import house_rules
from lanthorn.table import Character
from lanthorn.table.deciding import decide
from lanthorn.table.record import Change


class BareTable:
    """A table at which the Keeper plays everyone. It notes each die, to be thrown again in the rehearsal."""

    def __init__(self, game, seed, faces=()):
        self.table, self.keeper, self._game = game.state, game.keeper.seat, game
        self._random, self._ids, self._thrown = Random(seed), count(), []
        self.faces = list(faces)
        """Thrown before any random ones."""

    def do(self, command):
        self.table = self.after(command, self._throw)

    def after(self, command, chance):
        command = command.but(id=f"evening-{next(self._ids)}")
        return self.table.fold(decide(self.table, self.keeper, command, self._game.history, chance, 0).changes)

    def bring(self, sheets, role):
        self.do(ImportCharacters(tuple(map(IncomingCharacter, sheets)), role, shown=True))
        return self.table.all(Character)[-len(sheets) :]

    def put(self, record):
        self.table = self.table.fold([Change(None, record)])

    def write(self, character, **changes):
        character = self.now(character)
        self.put(character.but(sheet=character.sheet.but(**changes)))

    def now(self, character):
        return self.table.find(Character, character.id)

    def roles(self, characters):
        return tuple(actor_of(self.table, self.now(each)) for each in characters)

    @property
    def rules(self):
        return house_rules(self.table.rules, self.table.settings)

    def same_dice(self):
        return Dice(chance=self._throw_again)

    @property
    def has_dice_left(self):
        return bool(self._thrown)

    def _throw(self, sides):
        self._thrown.append((sides, self.faces.pop(0) if self.faces else self._random.randint(1, sides)))
        return self._thrown[-1][1]

    def _throw_again(self, sides):
        thrown, face = self._thrown.pop(0)
        assert thrown == sides
        return face
