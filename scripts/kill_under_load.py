"""Kills a busy server at random moments, and checks that every action is there once and whole, or not at all.

uv run python -m scripts.kill_under_load [KILLS]
"""

import random
import re
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from websockets.exceptions import ConnectionClosed

from lanthorn.game.presets import rule_set
from lanthorn.store.database import Database
from lanthorn.table import Table
from tests.serving import PATIENCE, ProcessServer


class ActionCounter:
    """A player whose every action adds one to two skills. So the sheet and the log each say how many were kept."""

    in_the_story = r"Tally \d+ → (\d+)"

    def __init__(self, keeper, name):
        self.name = name
        self.player = keeper.seat(name)
        self.acknowledged = 0
        self.player.say(".st str50 Tally0 Score0")

    def action(self, number):
        return {"type": "say", "id": f"count-{number}", "text": ".st Tally+1 Score+1"}

    def play(self, socket, progress):
        with suppress(ConnectionClosed):
            while True:
                reply = socket.do(self.action(self.acknowledged + 1))
                assert "error" not in reply, reply
                self.acknowledged += 1
                progress.release()

    def kept(self):
        skills = self.player.characters[0]["skills"]
        assert skills["Tally"] == skills["Score"], "An action was kept in part."
        return skills["Tally"]

    def carry_on(self):
        """Send again what was in flight, as the page does. Tells whether it had been saved."""
        kept = self.kept()
        assert kept - self.acknowledged in (0, 1), f"{self.acknowledged} were acknowledged, and {kept} kept."
        self.acknowledged += 1
        self.player.do(self.action(self.acknowledged))
        assert self.kept() == self.acknowledged, "A retry was done twice."
        return kept == self.acknowledged


class CheckCounter(ActionCounter):
    """A player alone at a table, who rolls numbered checks. Those are saved by way of the inbox."""

    in_the_story = r"Check (\d+)"

    def action(self, number):
        return {"type": "roll", "id": f"count-{number}", "trait": "Listen", "reason": f"Check {number}"}

    def kept(self):
        last = re.search(self.in_the_story, self.player.log[-1])
        return int(last[1]) if last else 0


def kill_under_load(path, kills, seed=0):
    chance, server = random.Random(seed), ProcessServer(path, "--rate", 100_000)
    with closing(server.running):
        keepers = [server.found() for _ in range(3)]
        counters = [ActionCounter(keeper, name) for keeper in keepers for name in ("Ann", "Bob")]
        counters += [CheckCounter(server.found(), name) for name in ("Cy", "Dee")]
        unanswered = 0
        for _ in range(kills):
            progress = threading.Semaphore(0)
            with ThreadPoolExecutor(len(counters)) as threads:
                playing = [threads.submit(each.play, each.player.socket(), progress) for each in counters]
                for _ in range(chance.randint(1, 300)):
                    progress.acquire(timeout=PATIENCE)
                server.kill()
            for each in playing:
                each.result()
            server.restart()
            unanswered += sum(each.carry_on() for each in counters)
    audit(path, counters)
    return sum(each.acknowledged for each in counters), unanswered


def audit(path, counters):
    with closing(Database(path / "lanthorn.db")) as database:
        assert database.reader().execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        for counter in counters:
            table, history = database.table(counter.player.table), database.history(counter.player.table)
            story = "\n".join(str(entry.event.words()) for entry in history.entries())
            counts = re.findall(rf"^{counter.name} .*{counter.in_the_story}", story, re.MULTILINE)
            assert list(map(int, counts)) == list(range(counter.acknowledged, 0, -1)), "The log has a gap or a double."
            replayed = Table(rule_set).fold(history.changes())
            for shelf in {each.shelf for each in (*table.records(), *replayed.records()) if each.undoable}:
                assert replayed.all(shelf) == table.all(shelf), "The journal and the records disagree."


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as folder:
        actions, unanswered = kill_under_load(Path(folder), kills, random.getrandbits(32))
    print(f"{kills} kills: all {actions:,} actions are there, once and whole. {unanswered} were saved but unanswered.")
