"""The most that any change to the game could gain: the throughput of `load.py`, with parts of Lanthorn taken out.

uv run python benchmarks/serving/ceiling.py
"""

import sys

from load import compare
from servers import Lanthorn, Peer

from lanthorn.cli import main
from lanthorn.play.checks import SecondChance
from lanthorn.server import room
from lanthorn.server.network.listening import allow_many_sockets
from lanthorn.server.sockets.watchers import Watchers
from lanthorn.table.deciding import batch_id, decide


class WithoutOffers(Lanthorn):
    """Luck and pushing are never offered, so nothing is stored, worded or sent for them."""

    name = "No offers"

    def command(self):
        (python, _flag, _code, *serve), environment = super().command()
        return [python, __file__, type(self).__name__, *serve], environment

    @staticmethod
    def take_out():
        SecondChance.has_choices = lambda self, table: False


class WithoutTheGame(WithoutOffers):
    """No offers, no rules and no views. A table's first check is saved and sent again for every later one."""

    name = "No game"

    @staticmethod
    def take_out():
        WithoutOffers.take_out()
        batches, frames, prepare = {}, {}, Watchers.prepare

        def decide_once(table, seat, command, history, *rest):
            if first := batches.get(history):
                new_id = batch_id(table, seat, command)
                return first.but(id=new_id, changes=(), entries=(first.entries[0].but(id=new_id),))
            batch = decide(table, seat, command, history, *rest)
            return batches.setdefault(history, batch) if command.__struct_config__.tag == "roll" else batch

        def prepare_once(watchers, table, batch, receipt):
            if receipt and watchers in frames:
                return frames[watchers]
            prepared = yield from prepare(watchers, table, batch, receipt)
            return frames.setdefault(watchers, prepared) if receipt else prepared

        room.decide, Watchers.prepare = decide_once, prepare_once


if __name__ == "__main__":
    if sys.argv[1:]:  # As one of the servers.
        globals()[sys.argv.pop(1)].take_out()
        main()
    else:
        allow_many_sockets()
        compare("throughput", [Lanthorn, WithoutOffers, WithoutTheGame, Peer], seconds=12, runs=5)
