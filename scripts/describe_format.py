"""Describes all that is stored, in src/lanthorn/store/formats/, unless a change to it lacks a migration.

    uv run python -m scripts.describe_format

Each line is one fact about a path, which starts at a tag and goes on by fields, so that no name of a class or a module
is part of it. Limits on input are not part of it either.
"""

import re
import sqlite3
import sys
from contextlib import closing

import msgspec
from msgspec import inspect

from lanthorn.game.serialisation import encode, members, tag
from lanthorn.language import Wording
from lanthorn.store.history import UnreadableEntry
from lanthorn.store.migrations import MIGRATIONS, RELEASED
from lanthorn.store.rewriting import AUDIENCE, FORMATS, description
from lanthorn.table import Audience, Event, Record

COMMAND = "uv run python -m scripts.describe_format"
HEADING = f"# Written by `{COMMAND}`. [] stands for the items of a list, and {{}} for the values of a map."
SCALARS = {
    inspect.NoneType: "null",
    inspect.BoolType: "bool",
    inspect.IntType: "int",
    inspect.FloatType: "float",
    inspect.StrType: "str",
    Wording: "str or wording",
}


def describe():
    records, events = members(Record), [kind for kind in members(Event) if kind is not UnreadableEntry]
    return describe_values(records, events) | describe_sql(MIGRATIONS)


def describe_values(records, events):
    found = Facts()
    found.add(AUDIENCE, inspect.type_info(Audience))
    for kind in (*records, *events):
        found.add_tagged(inspect.type_info(kind))
        found.lines.add(f"{tag(kind)} is {'within' if kind.undoable else 'outside'} undo")
    found.lines |= {f"{tag(kind)} is a record on the shelf {tag(kind.shelf)}" for kind in records}
    return found.lines | {f"{tag(kind)} is an event" for kind in events}


def describe_sql(migrations):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(each.sql for each in migrations))
        rows = db.execute("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL").fetchall()
    return {f"sql:{name} is {' '.join(re.sub('--.*', '', sql).split())}" for name, sql in rows}


class Facts:
    def __init__(self):
        self.lines = set()
        self._tagged = {}

    def add_tagged(self, shape):
        if shape.tag not in self._tagged:
            self._tagged[shape.tag] = shape.cls
            self.lines.add(f"{shape.tag} is tagged by {shape.tag_field}")
            self._add_fields(shape.tag, shape, {})
        if self._tagged[shape.tag] is not shape.cls:
            raise TypeError(f"Two stored classes have the tag {shape.tag}. Give the new one another.")

    def add(self, path, shape, around=None):
        """`around` has the paths of the untagged values that this one is inside."""
        self.lines |= {f"{path} is {kind}" for kind in self._kinds(path, shape, around or {})}

    def _kinds(self, path, shape, around):
        match shape:
            case inspect.UnionType():
                return [kind for each in shape.types for kind in self._kinds(path, each, around)]
            case inspect.CustomType() if family := members(shape.cls):
                return self._kinds(path, inspect.UnionType(inspect.multi_type_info(family)), around)
            case inspect.LiteralType():
                return [encode(each).decode() for each in shape.values]
            case inspect.StructType() if shape.tag:
                self.add_tagged(shape)
                return [f"<{shape.tag}>"]
            case inspect.StructType() if shape.cls in around:
                return [f"like {around[shape.cls]}"]
            case inspect.StructType() if not shape.array_like:
                self._add_fields(path, shape, around | {shape.cls: path})
                return ["object"]
            case inspect.DictType():
                self.add(path + "{}", shape.value_type, around)
                return [f"map by {kind}" for kind in self._kinds(path, shape.key_type, around)]
            case inspect.VarTupleType():
                self.add(path + "[]", shape.item_type, around)
                return ["list"]
            case inspect.TupleType():
                for place, item in enumerate(shape.item_types):
                    self.add(f"{path}[{place}]", item, around)
                return [f"list of {len(shape.item_types)}"]
            case _ if plain := SCALARS.get(getattr(shape, "cls", type(shape))):
                return plain.split(" or ")
        raise TypeError(f"{path} cannot be stored as {shape}. Use a Value, tuple, dict, Literal or plain scalar.")

    def _add_fields(self, path, shape, around):
        for field in shape.fields:
            name = f"{path}.{field.encode_name}"
            self.add(name, field.type, around)
            default = "is required" if field.required else f"defaults to {encode(_bare(_default(field))).decode()}"
            self.lines.add(f"{name} {default}")


def _default(field):
    return field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()


def _bare(value):
    """Without the fields that are at their own defaults, so that a new one does not change it."""
    if isinstance(value, tuple):
        return [_bare(each) for each in value]
    if not isinstance(value, msgspec.Struct):
        return value
    given = [each for each in msgspec.structs.fields(value) if getattr(value, each.name) != _default(each)]
    fields = {each.encode_name: _bare(getattr(value, each.name)) for each in given}
    return {"type": tag(type(value))} | fields if value.__struct_config__.tag else fields


def breaking(released, present, rewritten=()):
    """The differences by which released data would be misread, but for those at or under a rewritten path."""
    lost = {f"- {fact}" for fact in released - present if not _may_go(fact, present)}
    holders = {_path(fact) for fact in released if fact.endswith((" is object", " is tagged by type"))}
    required = {fact for fact in present - released if fact.endswith(" is required")}
    demanded = {f"+ {fact}" for fact in required if _path(fact).rpartition(".")[0] in holders}
    return sorted(line for line in lost | demanded if not any(_concerns(line[2:], path) for path in rewritten))


def _may_go(fact, present):
    """SQL is changed only by migrating, a field may gain a default, and a choice may become any string."""
    widened = ' is "' in fact and f"{_path(fact)} is str" in present
    return fact.startswith("sql:") or fact.endswith(" is required") or widened


def _concerns(fact, path):
    return bool(re.match(rf"{re.escape(path)}[ .\[{{]", fact)) or fact.endswith(f" is <{path}>")


def _path(fact):
    return fact.partition(" ")[0]


def obstacle(present):
    """Why the format may not be what the code now makes it, if it may not."""
    released = description(RELEASED)
    if describe_sql(MIGRATIONS[:RELEASED]) != {fact for fact in released if fact.startswith("sql:")}:
        return "A released migration has been edited. Put it back, and make the change in a new one."
    if changes := breaking(released, present, [path for each in MIGRATIONS[RELEASED:] for path in each.rewrites]):
        return (
            f"This changes what format {RELEASED}, which is released, holds. Saved games would be misread:\n"
            + "".join(f"  {line}\n" for line in changes[:40])
            + "Keep the old tags, fields and defaults, and give each new field a default. Or else rewrite these paths "
            "in src/lanthorn/store/migrations.py: see “Changing what is stored” in docs/contributing.md."
        )
    if len(MIGRATIONS) == RELEASED and present != released:
        return (
            f"Format {RELEASED} is released, and that release would drop what is new here. Begin the next format, so "
            f"that it refuses instead: add `Migration()` to src/lanthorn/store/migrations.py. Then run `{COMMAND}`."
        )
    return None


def write(number, facts):
    (FORMATS / f"{number}.txt").write_text("\n".join([HEADING, *sorted(facts), ""]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    facts = describe()
    if reason := obstacle(facts):
        sys.exit(reason)
    write(len(MIGRATIONS), facts)
