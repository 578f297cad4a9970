"""What keeps the code easy to find one's way in."""

import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parent.parent
WEB = (ROOT / "web").resolve()


def circle_in(imports):
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def page_imports():
    """Imports of types count too."""
    return {
        file: {(file.parent / path).resolve() for path in re.findall(r'"(\.\.?/[^"]+\.tsx?)"', file.read_text("utf-8"))}
        for file in WEB.rglob("*.ts*")
    }


def test_no_class_name_is_used_twice():
    homes = defaultdict(list)
    for folder in ("src", "scripts", "benchmarks", "tests"):
        for file in (ROOT / folder).rglob("*.py"):
            for name in re.findall(r"^class _*(\w+)", file.read_text("utf-8"), re.MULTILINE):
                homes[name].append(str(file.relative_to(ROOT)))
    assert "Transaction" in homes
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def test_no_modules_import_one_another_in_a_circle():
    """An import counts wherever it stands: under `TYPE_CHECKING` or inside a function too."""
    graph = grimp.build_graph("lanthorn", cache_dir=None)
    assert circle_in({module: graph.find_modules_directly_imported_by(module) for module in graph.modules}) is None


def test_no_files_of_the_page_import_one_another_in_a_circle():
    imports = page_imports()
    assert WEB / "features.tsx" in imports[WEB / "main.tsx"]
    assert circle_in(imports) is None


def test_every_form_that_is_typed_in_keeps_a_draft():
    sources = {file.name: file.read_text("utf-8") for file in WEB.rglob("*.tsx")}
    typed_in = re.compile(r'<textarea|<input(?![^>]*(readOnly|type="(checkbox|radio|file|search)"))|type: "words"')
    forms = {name for name, source in sources.items() if re.search(r"<Form\b", source) and typed_in.search(source)}
    # The host key is no draft: it is stored only once it has been accepted.
    assert {name for name in forms if "new Draft" not in sources[name]} == {"HostPage.tsx"}


def test_no_folders_of_the_page_import_one_another_in_a_circle():
    folders = defaultdict(set)
    for file, imported in page_imports().items():
        folder = file.relative_to(WEB).parts[0]
        folders[folder] |= {each.relative_to(WEB).parts[0] for each in imported} - {folder}
    assert circle_in(folders) is None


def test_no_pattern_has_a_possessive_group():
    """Before 3.11.5, as in Debian 12, Python can match `(?:…)*+` wrongly. `(?>(?:…)*)` means the same, and is safe."""
    possessive = re.compile(r"(?<!\\)\)([*+?]|\{+[0-9,]+\}+)\+")
    assert [file.name for file in (ROOT / "src").rglob("*.py") if possessive.search(file.read_text("utf-8"))] == []
