"""Which files are converted, and what becomes of the worker that does it."""

import asyncio
import subprocess
import sys

import pytest

from lanthorn import workers
from lanthorn.conversion import jobs
from lanthorn.conversion.incoming_files import sort_out
from lanthorn.language import PSEUDO
from lanthorn.refusal import Refusal
from lanthorn.scenario.files import found_at, picked
from lanthorn.scenario.model import Figure
from lanthorn.scenario.reader import read_module
from tests.conversion.drawing import image, pdf, text
from tests.scenario.reading import parts, png

WORDS = "Nets hang to dry along the whole length of it, and nobody is about.\n" * 4
PDF = pdf(
    text("The Quay", font="bold", size=16) + text(WORDS, top=120) + image(40, 250, 340, 500),
    text("The Wreck", font="bold", size=16) + text(WORDS, top=120),
)
PLAIN = b"THE QUAY\n\nNobody is about."


def intake_of(folder, files):
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return sort_out(found_at(folder, folder))


@pytest.mark.parametrize(
    ("files", "converted"),
    [
        ({"a.pdf": b"", "map.png": b""}, ["a.pdf"]),
        ({"a.pdf": b"", "a.docx": b"", "~$a.docx": b""}, ["a.pdf"]),
        ({"part 10.docx": b"", "part 2.pdf": b"", "part 11.txt": PLAIN}, ["part 2.pdf", "part 10.docx", "part 11.txt"]),
        ({"a.pdf": b"", "README.md": b"# Thanks", "LICENSE.txt": b"# Terms\n" * 5_000}, ["a.pdf"]),
        ({"a.pdf": b"", "README.md": b"# The quay\n" * 5_000}, []),
        ({"readme.txt": PLAIN}, ["readme.txt"]),
        ({"a.txt": PLAIN}, ["a.txt"]),
        ({"a.txt": b"Words.\n\n## The quay\n"}, []),
        ({"a.txt": "> [!clue] 手套".encode("utf-16"), "b.pdf": b""}, []),
        ({"a.md": PLAIN, "b.txt": PLAIN, "c.pdf": b""}, []),
    ],
)
def test_documents_are_converted_unless_there_is_markdown(tmp_path, files, converted):
    assert list(intake_of(tmp_path, files).documents) == converted


def test_loose_pictures_are_listed_last_and_one_bad_file_stops_no_other(tmp_path):
    files = {"book.pdf": PDF, "plan [2].png": png(), "x.jpg": b"?", "maps.pdf": b"?"}
    bundle = asyncio.run(intake_of(tmp_path, files).bundle(lambda _: None))
    module = read_module(bundle.source)
    assert (module.title, module.sections[-1].title) == (tmp_path.name, "Pictures")
    assert [figure.picture for figure in parts(module.sections[-1], Figure)] == [bundle.pictures[-1].digest]
    assert sorted(bundle.skipped) == ["maps.pdf", "x.jpg"]
    assert [bool(figure.picture) for figure in parts(module.sections, Figure)] == [True, True]


def test_a_conversion_that_takes_too_long_names_the_file_and_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "CONVERTING_SECONDS", 0)
    with pytest.raises(Refusal, match=r"a\.txt: Reading it takes more than the 0 seconds"):
        asyncio.run(intake_of(tmp_path, {"a.txt": PLAIN}).bundle(lambda _: None))


def stand_in(tmp_path, monkeypatch, work):
    """Puts this in the converter's place, in the workers that are started from now on."""
    script = f"import os\nfrom lanthorn.conversion import worker\nworker._convert = lambda job: {work}\nworker.main()"
    (tmp_path / "stand_in.py").write_text(script)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(jobs.worker, "__name__", "stand_in")


@pytest.mark.parametrize(
    ("work", "cause"),
    [
        ("os._exit(9)", "The reader crashed"),
        pytest.param(
            "bytes(3 * 2**30)",
            "Reading it takes more than the 2 GB",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps memory."),
        ),
    ],
)
def test_a_worker_that_crashes_or_swells_is_put_in_words(tmp_path, monkeypatch, work, cause):
    stand_in(tmp_path, monkeypatch, work)
    with pytest.raises(Refusal, match=rf"a\.txt: {cause}"):
        asyncio.run(intake_of(tmp_path, {"a.txt": PLAIN}).bundle(lambda _: None))


def test_a_worker_ends_when_its_callers_end_of_the_pipe_closes():
    waiting = "import threading; from lanthorn.workers import *; take_job(); tell('busy'); threading.Event().wait()"
    with subprocess.Popen([sys.executable, "-c", waiting], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as worker:
        worker.stdin.write(workers.line("job"))
        worker.stdin.flush()
        assert worker.stdout.readline() == b'"busy"\n'
        worker.stdin.close()
        assert worker.wait(20) == 1


@pytest.mark.parametrize(("note", "left_out"), [("prep.md", "quay.pdf"), ("README.md", "README.md")])
def test_of_a_pdf_and_a_note_picked_together_the_one_left_out_is_named(tmp_path, note, left_out):
    (file := tmp_path / "upload").write_text("# Notes")
    assert list(sort_out(picked({note: file, "quay.pdf": file}, tmp_path)).skipped) == [left_out]


@pytest.mark.parametrize(("name", "advice"), [("quay.epub", "Save it as a PDF"), ("quay.7z", "Unpack it")])
def test_a_kind_of_file_that_cannot_be_read_is_refused_with_what_to_do(tmp_path, name, advice):
    with pytest.raises(Refusal, match=f"{name}: .*{advice}"):
        picked({name: tmp_path / "upload"}, tmp_path)


def test_what_the_worker_writes_and_refuses_is_in_the_language_of_the_keeper(tmp_path):
    scanned = pdf(text(WORDS, top=120), image(0, 0, 612, 792))
    incoming = intake_of(tmp_path, {"a.pdf": scanned, "b.pdf": b"", "map.png": png()})
    bundle = asyncio.run(incoming.bundle(language=PSEUDO))
    module = read_module(bundle.source)
    assert module.faults[0].message.startswith("⟦Page ⟧2⟦: ⟧⟦There is only a picture here.")
    assert module.sections[-1].title == "⟦Pictures⟧"
    assert PSEUDO.say(bundle.skipped["b.pdf"]) == "⟦It is empty. Download it again.⟧"
