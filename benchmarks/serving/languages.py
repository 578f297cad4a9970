"""The throughput of `load.py`, with every seat in English and then with each of a table's six in another language.

uv run python benchmarks/serving/languages.py [--seconds N] [--runs N]
"""

import argparse
import sys

from load import compare
from servers import SEATS, Lanthorn

from lanthorn.language import language_codes
from lanthorn.server.network.listening import allow_many_sockets


class SixLanguages(Lanthorn):
    """The worst case: no two seats can be sent the same frame."""

    name = "Six languages"

    def found(self):
        table, tokens = super().found()
        for token, code in zip(tokens, language_codes()[1:], strict=False):
            self.post(f"/api/tables/{table}/commands", token, type="set-language", language=code)
        return table, tokens


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=12)
    parser.add_argument("--runs", type=int, default=1)
    options = parser.parse_args()
    if len(language_codes()) <= SEATS:
        sys.exit(f"It needs {SEATS} catalogues.")
    allow_many_sockets()
    compare("throughput", [Lanthorn, SixLanguages], options.seconds, options.runs)
