"""The base of Lanthorn's data."""

from typing import TYPE_CHECKING, Any, ClassVar, Self, dataclass_transform

import msgspec


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Value(msgspec.Struct, frozen=True, gc=False):
    """Immutable data that goes to JSON and back. Fields that hold a dict are replaced, never changed in place.

    So no value is part of a cycle, and the garbage collector is spared from looking at them.
    """

    if TYPE_CHECKING:

        def but(self, **changes: Any) -> Self:
            """A copy with some fields changed."""

    else:
        but = msgspec.Struct.__replace__  # With no Python call around it, as every rule uses it all the time.


class Record(Value, tag_field="type"):
    """One thing that the table remembers. Its tag and its fields are the storage format."""

    id: str

    undoable: ClassVar[bool] = True
    """Seats, notes and the like stay outside undo, and no earlier version of them is kept."""
    goes_along: ClassVar[bool] = False
    """For a kind of which each group of a split party has one, under its id: whether a new group takes a copy."""
    shelf: ClassVar[type["Record"]]  # plain: a type
    """Records are shelved by their class just below `Record`, so that all prompts stand together."""

    def __init_subclass__(cls) -> None:
        if Record in cls.__bases__:
            cls.shelf = cls

    @property
    def concerns(self) -> str | None:
        """The id of the character that it is about, if it is about one. It is wherever they are."""
        return self.id

    @property
    def incidental(self) -> bool:
        """A by-product of rolling, such as a tick, on which no waiting choice depends."""
        return False


class Variant:
    """Marks an open family of tagged values, so that a stored field can hold a member that some feature defines.

    The family is a plain class that derives from this one; each member derives from the family and from `Value`.
    """

    __slots__ = ()
