"""Writes web/protocol.ts from the Python models, so that the type checker holds the page to what the server sends."""

import json
import sys
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

import msgspec
from msgspec import inspect

from lanthorn.game.serialisation import members, tag
from lanthorn.language import Wording
from lanthorn.server.app import ROUTES
from lanthorn.server.routes import api_models
from lanthorn.server.sockets.frames import Frame
from lanthorn.table import Command, Feature, Gesture, Query
from lanthorn.value import Value

FAMILIES = (Command, Query, Gesture, Frame)
PLAIN = {
    inspect.StrType: "string",
    inspect.DateTimeType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.RawType: "unknown",
    inspect.AnyType: "unknown",
}


class TypeScriptWriter:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def name(self, kind: object, *, sent: bool = False) -> str:
        return self._type(inspect.type_info(kind), sent)

    def _type(self, info: inspect.Type, sent: bool) -> str:
        match info:
            case inspect.Metadata():
                return self._type(info.type, sent)
            case inspect.CustomType() if info.cls is Wording:
                return "string"
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.UnionType():
                return " | ".join(self._type(each, sent) for each in info.types)
            case inspect.CollectionType():
                return f"Array<{self._type(info.item_type, sent)}>"
            case inspect.TupleType():
                return f"[{', '.join(self._type(each, sent) for each in info.item_types)}]"
            case inspect.DictType():
                return f"{{ [key: string]: {self._type(info.value_type, sent)} }}"
            case inspect.StructType():
                return self._struct(info, sent)
        return PLAIN[type(info)]

    def _struct(self, info: inspect.StructType, sent: bool) -> str:
        """A field with a default is optional in what the page sends, and in what leaves defaults out."""
        name = info.cls.__name__
        if self._classes.setdefault(name, info.cls) is not info.cls:
            sys.exit(f"The page would see two types called {name}: {info.cls} and {self._classes[name]}.")
        if info.cls not in FAMILIES and name not in self.interfaces:
            self.interfaces[name] = ""
            sparse = sent or info.cls.__struct_config__.omit_defaults
            lines = [f"  {info.tag_field}: {json.dumps(info.tag)};"] if info.tag_field else []
            for field in info.fields:
                optional = "?" if sparse and not field.required else ""
                lines.append(f"  {field.encode_name}{optional}: {self._type(field.type, sent)};")
            self.interfaces[name] = "\n".join([f"export interface {name} {{", *lines, "}"])
        return name


def features(kind: type[Feature] = Feature) -> list[type[Feature]]:
    return [found for each in kind.__subclasses__() for found in (each, *features(each))]


def returned(function: object) -> object:
    """What a function gives when it gives something."""
    hint = get_type_hints(function)["return"]
    if get_origin(hint) is dict:  # A joint view gives one for each seat.
        hint = get_args(hint)[1]
    return next((each for each in get_args(hint) if each is not type(None)), hint)


def route_models() -> list[type[Value]]:
    beside_routes = (sys.modules[route.endpoint.__module__] for route in ROUTES)  # type: ignore[attr-defined]
    modules = dict.fromkeys((api_models, *beside_routes))
    found = [(each, module.__name__) for module in modules for each in vars(module).values()]
    return [each for each, home in found if isinstance(each, msgspec.StructMeta) and each.__module__ == home]


def protocol() -> str:
    writer = TypeScriptWriter()
    sections = {view.section: writer.name(returned(view.show)) for feature in features() for view in feature.views}
    answers = {tag(query): writer.name(returned(query.answer)) for query in members(Query)}
    for model in route_models():
        writer.name(model)
    parts = ["// Written by scripts/page_types.py. This protocol is internal, and may change."]
    for family in reversed(FAMILIES):
        kinds = [each for each in members(family) if not getattr(each, "from_server", False)]
        names = [writer.name(each, sent=family is not Frame) for each in kinds]
        parts.append(f"export type {family.__name__} = {' | '.join(names) or 'never'};")
    for name, table in (("Sections", sections), ("Answers", answers)):
        rows = "".join(f"  {json.dumps(key)}: {value};\n" for key, value in table.items())
        parts.append(f"export interface {name} {{\n{rows}}}")
    return "\n\n".join([*parts, *writer.interfaces.values()]) + "\n"


if __name__ == "__main__":
    (Path(__file__).parent.parent / "web" / "protocol.ts").write_text(protocol(), encoding="utf-8")
