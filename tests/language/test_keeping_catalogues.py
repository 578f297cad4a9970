"""The tools that keep the catalogues in step with the source, and the reader that the server uses."""

import io

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from lanthorn.language.po import PoEntry, read_entries
from scripts.languages.catalogues import catalogue_faults, missing, template_faults, typing_faults
from scripts.languages.update import merge, read

HOURS = ("{name} waits an hour.", "{name} waits {count} hours.")


def catalogue_of(entries, **options):
    catalogue = Catalog("de")
    for english, said in entries.items():
        catalogue.add(english, said, **options)
    return catalogue


def test_merging_keeps_translations_and_drops_what_the_source_no_longer_has(tmp_path):
    file = tmp_path / "de.po"
    with file.open("wb") as out:
        write_po(out, catalogue_of({"Open": "Öffnen", "Gone": "Fort", (HOURS[0], "Hours"): ("a", "b")}))
    source = catalogue_of({"Open": "", "New": "", HOURS: ""}, locations=[("web/a.tsx", None), ("play/b.py", None)])
    merge(source, file)
    text = file.read_text(encoding="utf-8")
    assert list(read_entries(text))[1:] == [
        PoEntry("", ("Open",), ("Öffnen",), fuzzy=False, for_page=True),
        PoEntry("", ("New",), ("",), fuzzy=False, for_page=True),
        PoEntry("", HOURS, ("a", "b"), fuzzy=True, for_page=True),
    ]
    assert [entry.id for entry in missing(source, read(file))] == ["New", HOURS]
    merge(source, file)
    assert file.read_text(encoding="utf-8") == text


def test_a_placeholder_that_is_lost_added_or_reformatted_is_a_fault():
    said = {
        "{a} one": "un",
        "{a} two": "{a} {b}",
        "{a:,} three": "{a} trois",
        "{a} four": "{a quatre",
        "{a} and {b}": "{b} et {a}",
        HOURS: ("{name} attend {count} heure.", "{name} attend."),
        "{a} untranslated": "",
    }
    faults = list(catalogue_faults(catalogue_of(dict.fromkeys(said, "")), catalogue_of(said)))
    assert [fault.split("'")[-2] for fault in faults] == ["{a} one", "{a} two", "{a:,} three", "{a} four"]


def test_a_skill_that_would_be_read_as_another_is_a_fault():
    catalogue = catalogue_of({"Listen": "Écouter", "Swim": "Grimper"}, context="term")
    (fault,) = typing_faults(catalogue, catalogue)
    assert "for 'Swim', is read as 'Climb'" in fault


def test_a_template_is_stale_when_its_messages_differ_and_not_when_they_move():
    def is_stale(fresh):
        return any("stale" in each for each in template_faults(catalogue_of({"Open": "", "Shut": ""}), fresh))

    assert not is_stale(catalogue_of({"Shut": "", "Open": ""}, locations=[("play/b.py", None)]))
    assert is_stale(catalogue_of({"Open": ""}))
    assert is_stale(catalogue_of({"Open": "", "Shut": ""}, locations=[("web/a.tsx", None)]))


def test_the_reader_agrees_with_babel_on_wrapped_escaped_and_obsolete_entries():
    catalogue = catalogue_of({'Say "a\\n"\nor\tb. ' * 5: 'Dis "a\\n"\nou\tb. ' * 5, HOURS: ("un " * 30, "msgid")})
    catalogue.add("Hard", "Majeur", context="difficulty", flags=["fuzzy"], user_comments=["Sûr ?"])
    catalogue.obsolete["Gone"] = Catalog().add("Gone", "Parti")
    out = io.BytesIO()
    write_po(out, catalogue, width=30)
    ours = [(it.context or None, it.english, it.forms, it.fuzzy) for it in read_entries(out.getvalue().decode())]
    theirs = [
        (it.context, *((it.id, it.string) if it.pluralizable else ((it.id,), (it.string,))), it.fuzzy)
        for it in read_po(io.BytesIO(out.getvalue()))
    ]
    assert ours[1:] == theirs[1:]
