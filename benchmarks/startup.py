"""How long `lanthorn roll` takes, from starting the process to its end. Exits 1 if the target is missed.

uv run python benchmarks/startup.py
"""

import statistics
import subprocess
import sys
from timeit import repeat

TARGET = 0.25


def roll():
    subprocess.run(["lanthorn", "roll", ".ra Listen 60"], capture_output=True, check=True)


if __name__ == "__main__":
    median = statistics.median(repeat(roll, number=1, repeat=21))
    print(f"lanthorn roll: {median:.3f} s, the median of 21 runs")
    sys.exit(median >= TARGET)
