import zipfile

import pytest

from lanthorn.refusal import Refusal
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import MAX_FILES, MAX_MODULE_BYTES, MAX_TEXT_BYTES, from_path, from_upload
from tests.scenario.reading import png, zipped

TEXT = "# Café Noir\n\n> [!map] The café\n> ![[plan.png]]\n\nIt’s a Hard Listen roll — or SAN 1/1D6.\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_saved_on_windows_reads_like_a_clean_one(encoding):
    saved = from_upload("fog.md", TEXT.replace("\n", "\r\n").encode(encoding))
    assert read_module(saved.source) == read_module(from_upload("fog.md", TEXT.encode()).source)


def test_a_file_a_folder_and_a_zip_give_one_module(tmp_path):
    files = {"fog/fog.md": TEXT.encode(), "fog/art/plan.png": png(), "fog/.obsidian/x.md": b"x", "fog/a.pdf": b"%PDF-"}
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    (tmp_path / "copy.zip").write_bytes(zipped(files | {"__MACOSX/fog/._fog.md": b"\0"}))
    file, folder, archive = (from_path(tmp_path / name) for name in ("fog/fog.md", "fog", "copy.zip"))
    assert file == folder == archive
    assert read_module(file.source).cards["map/the-café"].picture == file.pictures[0].digest


def test_names_in_a_zip_made_on_chinese_windows_are_read():
    name = "调查员的家".encode("gbk")
    data = zipped({"0123456789.md": "Text."}).replace(b"0123456789", name)
    assert list(from_upload("a.zip", data).source.notes) == ["调查员的家.md"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../fog.md": "x"}, "outside its folder"),
        ({"/fog.md": "x"}, "outside its folder"),
        ({"a\\..\\..\\fog.md": "x"}, "outside its folder"),
        ({"C:/fog.md": "x"}, "outside its folder"),
        ({"fog.md": "x" * (MAX_TEXT_BYTES + 1)}, "5 MB of text"),
        ({f"{number}.md": "x" for number in range(MAX_FILES + 1)}, "2,000 files"),
        ({"fog.md": "x", "map.png": "<svg/>"}, "map.png:1: That is not a PNG"),
        ({"fog.md": b"%PDF-1.7"}, "fog.md:1: This is a PDF"),
        ({"map.png": png()}, "no text to read"),
    ],
)
def test_a_bad_zip_is_refused_with_its_cause(files, cause):
    with pytest.raises(Refusal, match=cause):
        from_upload("fog.zip", zipped(files))


def test_a_zip_that_swells_is_refused_before_it_is_unpacked():
    data = zipped({"fog.md": "x", "big.png": bytes(MAX_MODULE_BYTES)})
    with pytest.raises(Refusal, match="100 MB at most"):
        from_upload("fog.zip", data)


def test_a_zip_that_lies_about_its_size_or_is_cut_short_is_damaged():
    data = zipped({"fog.md": "x" * 70_000})
    for broken in (data.replace((70_000).to_bytes(4, "little"), (7).to_bytes(4, "little")), data[:-30]):
        with pytest.raises(Refusal, match="damaged"):
            from_upload("fog.zip", broken)


def test_a_compression_that_cannot_be_stopped_part_way_is_refused():
    with pytest.raises(Refusal, match="plain zip"):
        from_upload("fog.zip", zipped({"fog.md": "x"}, zipfile.ZIP_BZIP2))
