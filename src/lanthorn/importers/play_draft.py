"""What play has done to a character, part-way through being read from another tool's file."""

from lanthorn.importers.limits import MAX_NUMBER, MAX_TEXT, is_cost, one_line, printable, was_cut
from lanthorn.importers.numbers import is_nothing
from lanthorn.importers.play_state import MAX_CREATURES, MAX_WORKS, ImportedSpell, MindState, PlayState
from lanthorn.language import _
from lanthorn.refusal import excerpt
from lanthorn.rules.sheet import MAX_NAME, MAX_SKILLS, Sheet
from lanthorn.rules.traits import trait_value


class PlayDraft:
    def __init__(self) -> None:
        self.ticks: list[str] = []
        self.mind = MindState()
        self.unread: list[str] = []
        self._spells: list[ImportedSpell] = []

    def know_spell(self, name: str, costs: dict[str, str], text: str) -> None:
        """Take a spell that can be cast. A cost that is no formula goes into its text, and is listed."""
        costs = {kind: cost for kind, cost in costs.items() if not is_nothing(cost)}
        for kind in [kind for kind, cost in costs.items() if not is_cost(cost)]:
            text = f"{costs[kind]}. {text}"
            reason = _("{spell} costs {cost}: not a formula.", spell=excerpt(name), cost=excerpt(costs.pop(kind)))
            self.unread.append(reason)
        if len(text) > MAX_TEXT:
            self.unread.append(was_cut(text, MAX_TEXT))
        if (name := one_line(name)[:MAX_NAME]) and len(self._spells) < MAX_WORKS:
            self._spells.append(ImportedSpell(name, text=printable(text).strip()[:MAX_TEXT]).but(**costs))

    def lose_sanity_to(self, creature: str, lost: int) -> None:
        """Take what the sight of a kind of creature has cost so far."""
        creatures, kind = self.mind.creatures, one_line(creature)[:MAX_NAME]
        if lost > 0 and len(creatures) < MAX_CREATURES:
            self.mind = self.mind.but(creatures=creatures | {kind: min(creatures.get(kind, 0) + lost, MAX_NUMBER)})

    def finish(self, sheet: Sheet) -> PlayState:
        return PlayState(self._ticks(sheet), spells=tuple(self._spells), mind=self.mind)

    def _ticks(self, sheet: Sheet) -> tuple[str, ...]:
        kept = {skill: trait_value(sheet, skill) is not None for skill in self.ticks[:MAX_SKILLS]}
        lost = (skill for skill in kept if not kept[skill])
        self.unread += [_("The tick beside {skill} stayed behind.", skill=excerpt(skill)) for skill in lost]
        return tuple(skill for skill in kept if kept[skill] and len(skill) <= MAX_NAME)
