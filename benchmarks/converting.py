"""Converts a book of 700 pages and 270 MB, and then any files that are named, as `lanthorn module convert` does.

Run it as: uv run benchmarks/converting.py [FILE...]
The book is the typeset scenario of the tests over and over, with a different large picture on every third page.
"""

import io
import multiprocessing
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops

BOOKS = Path(__file__).parent.parent / "tests" / "conversion" / "books"
PAGES = 700


def artwork(seed):
    """A painting's broad shapes and a scan's grain, as a JPEG of 1.3 MB."""
    chance, size = random.Random(seed), (2000, 1400)
    shapes = Image.frombytes("RGB", (40, 28), chance.randbytes(40 * 28 * 3)).resize(size, Image.Resampling.BICUBIC)
    grain = Image.effect_noise(size, 5).convert("RGB")
    out = io.BytesIO()
    ImageChops.add(shapes, grain, offset=-128).save(out, "JPEG", quality=95)
    out.seek(0)
    return out


def long_book(file):
    with pypdfium2.PdfDocument.new() as book, pypdfium2.PdfDocument(BOOKS / "latex.pdf") as scenario:
        book.import_pages(scenario, [number % len(scenario) for number in range(PAGES - PAGES // 3)])
        width, height = scenario.get_page_size(0)
        for number in range(PAGES // 3):
            page, picture = book.new_page(width, height, 3 * number + 2), pypdfium2.PdfImage.new(book)
            picture.load_jpeg(artwork(number), inline=True)
            picture.set_matrix(pypdfium2.PdfMatrix().scale(400, 280).translate(50, 200))
            page.insert_obj(picture)
            page.gen_content()
        book.save(file)


def measure(file, scratch):
    """The time and the peak memory are those of the command and its worker."""
    with pypdfium2.PdfDocument(file) as book:
        pages = len(book)
    began = time.perf_counter()
    command = subprocess.Popen(
        ["lanthorn", "module", "convert", file, "--to", tempfile.mkdtemp(dir=scratch)], stdout=subprocess.DEVNULL
    )
    _, status, used = os.wait4(command.pid, 0)
    assert status == 0
    print(
        f"{file.name}: {pages} pages, {file.stat().st_size / 2**20:.0f} MB, {time.perf_counter() - began:.1f} s, "
        f"{(used.ru_utime + used.ru_stime) / pages:.3f} CPU-seconds a page, {used.ru_maxrss / 2**10:.0f} MB at most"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        book = Path(scratch, "long.pdf")
        # In a process of its own, since a child's peak memory starts at its parent's.
        maker = multiprocessing.Process(target=long_book, args=(book,))
        maker.start()
        maker.join()
        for file in (book, *map(Path, sys.argv[1:])):
            measure(file, scratch)
