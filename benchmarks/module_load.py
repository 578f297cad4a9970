"""How long a 300-page module takes from the bytes of its zip to the JSON that the Keeper's page is sent.

The text is the shipped module over and over, at 500 words a page, with its four pictures.
"""

import io
import re
import statistics
import time
import zipfile
from pathlib import Path

from lanthorn.language import ENGLISH
from lanthorn.scenario import shipped
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import from_upload

PAGES, WORDS_A_PAGE, RUNS = 300, 500, 5


def long_module():
    folder = Path(shipped.__file__).parent / "the-night-exchange"
    text = (folder / "module.md").read_text(encoding="utf-8")
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for chapter in range(PAGES * WORDS_A_PAGE // len(text.split()) + 1):
            # Numbered, so that no two chapters share a clue.
            archive.writestr(f"Chapter {chapter}.md", re.sub(r"(?m)(^> \[!.*)", rf"\1 {chapter}", text))
        for picture in folder.glob("*.png"):
            archive.write(picture, picture.name)
    return out.getvalue()


def main():
    data, seconds, processor = long_module(), [], []
    for _ in range(RUNS):
        started, used = time.perf_counter(), time.process_time()
        module = read_module(from_upload("long.zip", data).source)
        sent = ENGLISH.encode(module)
        seconds.append(time.perf_counter() - started)
        processor.append(time.process_time() - used)
    print(f"{len(module.sections)} sections, {len(module.cards)} cards, {len(module.npcs())} NPCs, {len(sent):,} bytes")
    print(f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s of {RUNS}")
    print(f"median processor time {statistics.median(processor):.2f} s")


if __name__ == "__main__":
    main()
