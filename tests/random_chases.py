"""Random play that keeps a chase going, since a table left to itself seldom gets far into one.

For a longer search than the tests make: uv run python -m tests.random_chases [FIRST_SEED [SEEDS [MOVES]]]
"""

import sys
import tempfile
from pathlib import Path

from lanthorn.play.chase.state import Chase, runner_of
from lanthorn.play.fight.state import Fight
from lanthorn.rules.chase.places import OBSTACLES
from lanthorn.rules.chase.runner import Runner
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import Character
from tests.random_play import TABLES, RandomPlay, _actions_in


class RandomChases(RandomPlay):
    def act(self, person, command, dice=()):
        batch = super().act(person, command, dice)
        table = self.state
        runners = {each.id: each for each in table.all(Runner)}
        assert all(table.get(Fight, each.id) for each in table.all(Chase)), "A chase has outlived its fight."
        assert all(runner_of(table, each) for each in runners), "A runner has outlived the chase."
        seated = sorted((who, each.location) for each in runners.values() for who in each.passengers)
        assert seated == sorted((each.id, each.location) for each in runners.values() if each.riding), (
            "Seats are mixed."
        )
        return batch

    def _tap(self, person):
        return self._chase(person) or super()._tap(person)

    def _invent(self, person):
        return self._chase(person) or super()._invent(person)

    def _press_on(self, person):
        return self._chase(person) or super()._press_on(person)

    def _chase(self, person):
        if self.random.random() < 0.25:
            return None
        if person is self.keeper and self.random.random() < 0.08:
            apart = self.random.sample(list(person.view["characters"]), 3)
            apart = [each for each in apart if each not in self._hidden]
            return self.random.choice(
                [{"type": "reunite"}, {"type": "split-party", "characters": apart, "name": "Away"}]
            )
        if chase := person.view.get("chase"):
            offers = [each.get("offers", []) for each in chase["table"]["runners"]]
            actions = list(_actions_in(chase if self.random.random() < 0.15 else offers))
            move = self._fill(person, actions)
            return move | {"dice": [95]} if move and self.random.random() < 0.1 else move or self._answer(person)
        return self._start() if person is self.keeper else None

    def _start(self):
        cast = [each.id for each in self.state.all(Character) if not (is_down(each.sheet) or each.id in self._hidden)]
        if len(cast) < 3:
            return {"type": "new-character", "name": "Thug", "role": "npc"}
        chosen, vehicle = self.random.sample(cast, min(5, len(cast))), self.random.choice((None, "car", "motorcycle"))
        return {
            "type": "start-chase",
            "quarry": chosen[:2],
            "pursuers": chosen[2:],
            "place": self.random.choice(list(OBSTACLES)),
            "vehicle": vehicle,
            "pursuers_vehicle": vehicle,
            "keep_all": self.random.random() < 0.7,
            "overrule": True,
        }


if __name__ == "__main__":
    first, seeds, moves = (*map(int, sys.argv[1:]), *(0, 10, 500)[len(sys.argv) - 1 :])
    for seed in range(first, first + seeds):
        for table in TABLES:
            print(table, seed, flush=True)
            with tempfile.TemporaryDirectory() as folder:
                RandomChases(Path(folder, "game.db"), table, seed).play(moves)
