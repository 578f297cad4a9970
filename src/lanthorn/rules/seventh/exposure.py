"""What a mind has been through: today, and from each kind of creature."""

from lanthorn.value import Record


class Exposure(Record, tag="exposure", omit_defaults=True):
    day_start: int = 0
    """Sanity before the day's first loss."""
    day_lost: int = 0
    creatures: dict[str, int] = {}
    """Sanity lost to each kind."""
    hardened: bool = False

    def __hash__(self) -> int:
        return self.day_lost

    def lost_to(self, creature: str) -> int:
        return self.creatures.get(self._spelling(creature), 0)

    def after_loss(self, san: int, lost: int) -> "Exposure":
        return self.but(day_start=self.day_start if self.day_lost else san, day_lost=self.day_lost + lost)

    def after_sight(self, creature: str, lost: int) -> "Exposure":
        if not (creature and lost):
            return self
        return self.but(creatures=self.creatures | {self._spelling(creature): self.lost_to(creature) + lost})

    def recognising(self, alias: str, creature: str) -> "Exposure":
        """With what was lost to one kind put down to another, which it has turned out to be."""
        others = {kind: lost for kind, lost in self.creatures.items() if kind != self._spelling(alias)}
        return self.but(creatures=others).after_sight(creature, self.lost_to(alias))

    def next_day(self) -> "Exposure":
        return self.but(day_start=0, day_lost=0)

    def faded(self) -> "Exposure":
        """After a development phase, in which each kind of creature gets back a point of its power to shock."""
        return self.but(creatures={kind: lost - 1 for kind, lost in self.creatures.items() if lost > 1})

    def _spelling(self, creature: str) -> str:
        return next((kind for kind in self.creatures if kind.casefold() == creature.casefold()), creature)
