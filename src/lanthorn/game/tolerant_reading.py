"""The slow way of reading a stored value, for when msgspec has refused it.

Some classes are both sent and stored, and msgspec always holds them to their limits. Those are limits on input: making
one tighter must not close a saved table. This checks types alone, and tells what is new from what is damaged.
"""

import warnings
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import inspect

from lanthorn.language import Wording, read_wording
from lanthorn.refusal import excerpt

Shapes = Callable[[type], inspect.Type]
"""Gives the union of the members of a family."""

_SCALARS: dict[type[inspect.Type], tuple[type, ...]] = {
    inspect.NoneType: (type(None),),
    inspect.BoolType: (bool,),
    inspect.IntType: (int,),
    inspect.FloatType: (float, int),
    inspect.StrType: (str,),
}


class UnknownValue(msgspec.ValidationError):
    """A tag, a setting or a choice that is well formed, and that this release has not heard of."""

    def __init__(self, name: object) -> None:
        super().__init__(excerpt(str(name).encode("ascii", "replace").decode(), 30))  # It must fit in a closing frame.


class MisplacedMessage(Warning):
    """A message was stored in a field that is not declared as `Wording`. Play goes on, but a test fails."""


def rebuild(data: object, family: type, shapes: Shapes) -> Any:
    """Make a member of a family from plain JSON values. Raises `UnknownValue`, or else `ValidationError` for damage."""
    return _build(data, shapes(family), shapes)


def _build(data: Any, shape: inspect.Type, shapes: Shapes) -> Any:
    match shape, data:
        case inspect.CustomType(cls=kind), _:
            return _wording(data) if kind is Wording else rebuild(data, kind, shapes)
        case inspect.UnionType(types=options), _:
            return _one_of(data, options, shapes)
        case inspect.StructType() as struct, dict():
            return _struct(data, struct, shapes)
        case inspect.DictType(key_type=key, value_type=item), dict():
            read_key = int if isinstance(key, inspect.IntType) else str
            keys = msgspec.convert(list(data), list[read_key], strict=False)  # type: ignore[valid-type]
            return {name: _build(each, item, shapes) for name, each in zip(keys, data.values(), strict=True)}
        case inspect.VarTupleType(item_type=item), list():
            return tuple(_build(each, item, shapes) for each in data)
        case inspect.TupleType(item_types=items), list() if len(data) == len(items):
            return tuple(_build(each, item, shapes) for each, item in zip(data, items, strict=True))
        case inspect.LiteralType(values=choices), str() | int():
            if data not in choices:
                raise UnknownValue(data)
            return data
        case _ if type(data) in _SCALARS.get(type(shape), ()):
            return data
    return _misplaced(data, shape)


def _wording(data: object) -> str:
    try:
        return read_wording(data)
    except ValueError as error:
        raise msgspec.ValidationError(str(error)) from None


def _misplaced(data: object, shape: inspect.Type) -> str:
    if not (isinstance(shape, inspect.StrType) and isinstance(data, dict)):
        raise msgspec.ValidationError(f"Expected {type(shape).__name__}, got {type(data).__name__}")
    message = _wording(data)
    warnings.warn(f"Declare the field that stores {message!r} as `Wording`.", MisplacedMessage, stacklevel=1)
    return message


def _one_of(data: object, options: tuple[inspect.Type, ...], shapes: Shapes) -> Any:
    tagged = {each.tag: each for each in options if isinstance(each, inspect.StructType) and each.tag}
    if tagged and isinstance(data, dict) and isinstance(tag := data.get("type"), str):
        if tag not in tagged:
            raise UnknownValue(tag)
        return _struct(data, tagged[tag], shapes)
    errors = []
    for option in options:
        try:
            return _build(data, option, shapes)
        except msgspec.ValidationError as error:
            errors.append(error)
    raise max(errors, key=lambda error: isinstance(error, UnknownValue))


def _struct(data: dict[str, Any], shape: inspect.StructType, shapes: Shapes) -> Any:
    fields = {field.encode_name: field for field in shape.fields}
    if shape.tag_field and data.get(shape.tag_field) != shape.tag:
        raise msgspec.ValidationError(f"Expected the tag {shape.tag}")
    if missing := [name for name, field in fields.items() if field.required and name not in data]:
        raise msgspec.ValidationError(f"Missing {missing[0]}")
    if unknown := [name for name in data if name not in fields and name != shape.tag_field]:
        raise UnknownValue(unknown[0])
    given = {field.name: _build(data[name], field.type, shapes) for name, field in fields.items() if name in data}
    return shape.cls(**given)
