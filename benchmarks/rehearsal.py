"""How long a thousand fights of four against four take, and what a rehearsal costs a table that is in play.

For the second, the server and its rehearsals share one core, on Linux.
"""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from serving.servers import Lanthorn

from lanthorn.cli.rehearsal_options import module_at, opponents_named, setting
from lanthorn.rehearsal.running import rehearse
from lanthorn.rehearsal.script import FightScript

TABLES = (("basic", False), ("seventh", False), ("pulp", False), ("hack", False), ("hack", True))
REPEATS, ACTIONS, PAUSE = 3, 400, 0.02


def time_fights():
    for preset, wounds in TABLES:
        opponents = opponents_named(["4x The Emptied"], module_at(None), preset)
        script, seconds = FightScript(*setting(preset, wounds, 1, None), opponents), []
        for _ in range(REPEATS):
            started = time.process_time()
            stats = rehearse(script)
            seconds.append(time.process_time() - started)
        harm = "wounds" if wounds else "hit points"
        print(f"{preset}, {harm}: {statistics.median(seconds):.2f} s of processor time, {stats.rounds.value} rounds")


def time_actions(server, table, token, name):
    waits = []
    for _ in range(ACTIONS):
        started = time.perf_counter()
        server.post(f"/api/tables/{table}/commands", token, type="roll", trait="Listen")
        waits.append(1000 * (time.perf_counter() - started))
        time.sleep(PAUSE)
    print(
        f"a roll, {name}: median {statistics.median(waits):.1f} ms, p99 {statistics.quantiles(waits, n=100)[-1]:.1f} ms"
    )


def time_a_table():
    with Lanthorn() as server, ThreadPoolExecutor() as pool:
        table, (keeper, player, *_) = server.found()
        headers = {"Authorization": f"Bearer {keeper}"}
        party = list(server.http.get(f"/api/tables/{table}/view", headers=headers).json()["views"]["characters"])
        options = {"wish": {"type": "fight", "party": party[:4], "opponents": [{"id": party[4], "copies": 4}]}}
        time_actions(server, table, player, "with no rehearsal")
        timing, rehearsals = pool.submit(time_actions, server, table, player, "during rehearsals"), 0
        while not timing.done():
            path = f"/internal/tables/{table}/rehearsal"
            assert "headline" in server.http.post(path, json=options, headers=headers, timeout=None).text
            rehearsals += 1
        timing.result()
        print(f"{rehearsals} rehearsals ran end to end meanwhile")


if __name__ == "__main__":
    time_fights()
    time_a_table()
