"""The base of Lanthorn's data."""

from typing import Any, Self, dataclass_transform

import msgspec


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Value(msgspec.Struct, frozen=True):
    """Immutable data that goes to JSON and back. Fields that hold a dict are replaced, never changed in place."""

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return msgspec.structs.replace(self, **changes)


class Variant:
    """Marks an open family of tagged values, so that a stored field can hold a member that some feature defines.

    The family is a plain class that derives from this one; each member derives from the family and from `Value`.
    """

    __slots__ = ()
