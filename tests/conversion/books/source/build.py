# /// script
# dependencies = ["more-itertools", "pillow", "pyphen", "python-docx", "pyyaml", "typst"]
# ///
"""Typesets scenario.yaml into the folder above: `uv run --script build.py`.

Needs pdflatex, Chromium, and LibreOffice with English hyphenation.
"""

import contextlib
import shutil
import subprocess
import tempfile
from pathlib import Path

import markup
import pictures
import typst
import word
import yaml

SOURCE = Path(__file__).resolve().parent
BOOKS = SOURCE.parent


def run(command):
    subprocess.run(command.split(), check=True, stdout=subprocess.DEVNULL)


with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
    shutil.copytree(SOURCE, scratch, dirs_exist_ok=True)
    pictures.draw(Path())
    parts = [part.popitem() for part in yaml.safe_load(Path("scenario.yaml").read_text())]

    def body(language):
        return "\n\n".join(filter(None, (language(kind, it) for kind, it in parts))) + "\n"

    Path("latex.tex").write_text(Path("book.tex").read_text().replace("%BODY", body(markup.latex)))
    for _ in range(2):  # The second run has the bookmarks.
        run("pdflatex -interaction=nonstopmode latex.tex")

    typst.compile("book.typ", "typst.pdf", pdf_tags=False)

    word.write(parts, "word.docx")
    run(f"soffice -env:UserInstallation=file://{scratch}/profile --headless --convert-to pdf word.docx")
    Path("word.pdf").rename("libreoffice.pdf")

    head = "<!doctype html><html lang=en><meta charset=utf-8><link rel=stylesheet href=book.css>"
    Path("book.html").write_text(head + body(markup.html))
    run("chromium --headless --no-sandbox --no-pdf-header-footer --print-to-pdf=chromium.pdf book.html")

    Path("wrapped.txt").write_text(body(markup.text))
    for name in ("latex.pdf", "typst.pdf", "libreoffice.pdf", "chromium.pdf", "word.docx", "wrapped.txt"):
        shutil.copy(name, BOOKS)
