import struct
import zipfile
import zlib

import pytest

from lanthorn.refusal import Refusal
from lanthorn.scenario.files import found_at
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.sizes import MAX_FILES, MAX_TEXT_BYTES
from lanthorn.scenario.source import Original, Source, from_upload, gathered
from tests.scenario.reading import png, zipped

TEXT = "# Café Noir\n\n> [!map] The café\n> ![[plan.png]]\n\nIt’s a Hard Listen roll — or SAN 1/1D6.\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_saved_on_windows_reads_like_a_clean_one(encoding):
    saved = from_upload("fog.md", TEXT.replace("\n", "\r\n").encode(encoding))
    assert read_module(saved.source) == read_module(from_upload("fog.md", TEXT.encode()).source)


def test_accents_that_were_saved_apart_from_their_letters_are_joined():
    saved = from_upload("fog.md", "Cafe\u0301, \u30ab\u3099, \ufa19".encode())
    assert saved.source.notes == {"fog.md": "Café, ガ, \ufa19"}


def test_a_file_a_folder_and_a_zip_give_one_module(tmp_path, tmp_path_factory):
    files = {"fog/fog.md": TEXT.encode(), "fog/art/plan.png": png(), "fog/.obsidian/x.md": b"x", "fog/a.pdf": b"%PDF-"}
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    (tmp_path / "copy.zip").write_bytes(zipped(files | {"__MACOSX/fog/._fog.md": b"\0"}))
    found = (
        found_at(tmp_path / name, tmp_path_factory.mktemp("scratch")) for name in ("fog/fog.md", "fog", "copy.zip")
    )
    file, folder, archive = map(gathered, found)
    assert file == folder == archive
    assert read_module(file.source).cards["map/the-café"].picture == file.pictures[0].digest


def note_zipped_as(name, extra=b""):
    """The name that is read from a zip that gives it as these bytes."""
    member = zipfile.ZipInfo("X" * len(name))
    member.extra = extra
    [read] = from_upload("a.zip", zipped({member: "Text."}).replace(member.filename.encode(), name)).source.notes
    return read


@pytest.mark.parametrize(
    ("code_page", "stems"),
    [
        ("cp437", ["café", "Église", "été à Noël", "Käfer", "Größe", "niño", "CAFÉ", "planDeLaForêt"]),
        ("cp850", ["Álvaro", "coração", "Søren"]),
        ("cp1252", ["café", "forêt"]),
        ("gbk", ["调查员的家", "地图", "线索1"]),
        ("cp932", ["地図", "手紙", "シナリオ"]),
        ("cp950", ["調查員的家"]),
        ("utf-8", ["café", "地图"]),
    ],
)
def test_names_in_a_zip_are_read_in_the_code_page_that_they_were_written_in(code_page, stems):
    names = [f"{stem}.md" for stem in stems]
    assert [note_zipped_as(name.encode(code_page)) for name in names] == names


def test_a_zips_unicode_path_is_believed_unless_it_is_stale():
    def field(name, legacy):
        return struct.pack("<HHBL", 0x7075, 5 + len(name.encode()), 1, zlib.crc32(legacy)) + name.encode()

    legacy = "Ключ.md".encode("cp866")
    assert note_zipped_as(legacy, field("Ключ.md", legacy)) == "Ключ.md"
    assert note_zipped_as(b"__.md", field("地图.md", b"__.md")) == "地图.md"
    assert note_zipped_as(b"new.md", field("old.md", b"old.md")) == "new.md"


def test_a_damaged_picture_that_no_note_uses_is_left_out():
    bundle = from_upload("fog.zip", zipped({"fog.md": "![[floorplan.png]]", "floorplan.png": png(), "plan.png": "?"}))
    assert list(bundle.source.pictures) == ["floorplan.png"]
    assert list(bundle.skipped) == ["plan.png"]


FOLDER = Source("Fog", {"index.md": "1", "places/Pier.md": "2", "people/a.md": "3", "things/a.md": "4"}, {"a.png": "a"})


@pytest.mark.parametrize(
    ("notes", "loose", "after"),
    [
        ({"pier.md": "new"}, True, FOLDER.notes | {"places/Pier.md": "new"}),
        ({"index.md": "new"}, False, FOLDER.notes | {"index.md": "new"}),
        ({"index.md": "new", "Bay.md": "more"}, True, FOLDER.notes | {"index.md": "new", "Bay.md": "more"}),
        ({"index.md": "new", "Bay.md": "more"}, False, {"index.md": "new", "Bay.md": "more"}),
        ({}, True, FOLDER.notes),
    ],
)
def test_only_a_whole_edited_folder_drops_a_note(notes, loose, after):
    edited = FOLDER.edited(Source("Fog", notes), loose=loose)
    assert edited == FOLDER.but(notes=after)


def test_an_edited_note_that_could_be_either_of_two_is_refused():
    with pytest.raises(Refusal, match=r"any of “people/a.md”, “things/a.md”"):
        FOLDER.edited(Source("a", {"a.md": "new"}), loose=True)


def test_a_note_keeps_its_original_under_a_new_name():
    original = Original("digest", "fog.pdf", 3)
    converted = Source("fog", {"fog.md": "old"}, originals={"fog.md": original})
    assert converted.edited(Source("mist", {"mist.md": "new"}), loose=True).originals == {"mist.md": original}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../fog.md": "x"}, "outside its folder"),
        ({"/fog.md": "x"}, "outside its folder"),
        ({"a\\..\\..\\fog.md": "x"}, "outside its folder"),
        ({"C:/fog.md": "x"}, "outside its folder"),
        ({"fog.md": "x" * (MAX_TEXT_BYTES + 1)}, "5 MB of text"),
        ({f"{number}.md": "x" for number in range(MAX_FILES + 1)}, "2,000 files"),
        ({"fog.md": "![[Map.png]]", "map.png": "<svg/>"}, "map.png:1: That is not a PNG"),
        ({"fog.md": b"%PDF-1.7"}, "fog.md:1: This is a PDF"),
        ({"map.png": png()}, "no text to read"),
    ],
)
def test_a_bad_zip_is_refused_with_its_cause(files, cause):
    with pytest.raises(Refusal, match=cause):
        from_upload("fog.zip", zipped(files))


def test_a_zip_that_swells_is_refused_before_it_is_unpacked():
    data = zipped({"fog.md": "x", "big.png": bytes(70_000)})
    with pytest.raises(Refusal, match="500 MB at most"):
        from_upload("fog.zip", data.replace((70_000).to_bytes(4, "little"), (500 * 2**20).to_bytes(4, "little")))


def test_a_zip_that_lies_about_its_size_or_is_cut_short_is_damaged():
    data = zipped({"fog.md": "x" * 70_000})
    for broken in (data.replace((70_000).to_bytes(4, "little"), (7).to_bytes(4, "little")), data[:-30]):
        with pytest.raises(Refusal, match="damaged"):
            from_upload("fog.zip", broken)


def test_a_compression_that_cannot_be_stopped_part_way_is_refused():
    with pytest.raises(Refusal, match="plain zip"):
        from_upload("fog.zip", zipped({"fog.md": "x"}, zipfile.ZIP_BZIP2))
