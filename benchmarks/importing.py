"""Reading takes time in proportion to the text, even text made to be awkward. Exits 1 if it grows faster.

uv run python benchmarks/importing.py
"""

import sys
from contextlib import suppress
from time import process_time

from lanthorn.importers.reading import MAX_TEXT, read_characters
from lanthorn.refusal import Refusal

BLOCK = "Old Tam, age 60\nSTR 50 CON 50 DEX 50 Skills: "
REPEATED = {
    "prose": ("", "They climb the 112 steps, and the size of the thing becomes plain.\n"),
    "a list of skills": (BLOCK, "Listen 50%, "),
    "percentages with no names": (BLOCK, "a 1% "),
    "open brackets": (BLOCK, "("),
    "one endless formula": (f"{BLOCK}Bite 5% damage ", "1d6+"),
    "weapons with no chance": (BLOCK, "Knife, damage 1D4 "),
    "French labels": ("", "FOR 50 TAI 60 dommages 1D4 "),
    "a printed sheet": (BLOCK, "Listen (20%) 50 25 10 "),
    "text fields": (".st ", "职业:a b c "),
    "a .st line": (".st ", "力量1"),
    "a palette": ("", "CC<=5 目星\n"),
}
MOST_GROWTH = 8
"""For four times the text. Quadratic time would give 16."""


def seconds(start, unit, size):
    data = (start + unit * ((size - len(start)) // len(unit))).encode()
    began = process_time()
    with suppress(Refusal):
        read_characters(data)
    return process_time() - began


if __name__ == "__main__":
    growths = []
    for name, (start, unit) in REPEATED.items():
        quarter, whole = (min(seconds(start, unit, size) for _ in range(3)) for size in (MAX_TEXT // 4, MAX_TEXT))
        growths.append(whole / quarter)
        print(f"{name}: {whole:.2f} s for {MAX_TEXT:,} characters, {growths[-1]:.1f} times a quarter's")
    sys.exit(max(growths) > MOST_GROWTH)
