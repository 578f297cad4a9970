"""What is said of each kind of treatment."""

from typing import Literal, NamedTuple

from lanthorn.language import _
from lanthorn.rules.sanity.care import Care, Progress

Kind = Care | Literal["therapy"]


class CourseWords(NamedTuple):
    reason: str
    """For the Sanity that it restores."""
    under_way: str
    leave: str
    begun: str
    ended: str
    not_begun: str
    month: dict[Progress, str]


def course_words(kind: Kind, name: str) -> CourseWords:
    match kind:
        case "therapy":
            return CourseWords(
                reason=_("therapy"),
                under_way=_("In therapy."),
                leave=_("Leave therapy"),
                begun=_("{name} enters therapy.", name=name),
                ended=_("{name} leaves therapy.", name=name),
                not_begun=_("{name} is not in therapy.", name=name),
                month={
                    "better": _("A month of therapy helps {name}.", name=name),
                    "same": _("A month of therapy does nothing for {name}.", name=name),
                    "worse": _("A month of therapy does harm to {name}.", name=name),
                },
            )
        case "private":
            return CourseWords(
                reason=_("private care"),
                under_way=_("In private care."),
                leave=_("Leave private care"),
                begun=_("{name} enters private care.", name=name),
                ended=_("{name} leaves private care.", name=name),
                not_begun=_("{name} is not in private care.", name=name),
                month={
                    "better": _("A month of private care helps {name}.", name=name),
                    "same": _("A month of private care does nothing for {name}.", name=name),
                    "worse": _("A month of private care does harm to {name}.", name=name),
                },
            )
        case "institution":
            return CourseWords(
                reason=_("an institution’s care"),
                under_way=_("In an institution’s care."),
                leave=_("Leave an institution’s care"),
                begun=_("{name} enters an institution’s care.", name=name),
                ended=_("{name} leaves an institution’s care.", name=name),
                not_begun=_("{name} is not in an institution’s care.", name=name),
                month={
                    "better": _("A month of an institution’s care helps {name}.", name=name),
                    "same": _("A month of an institution’s care does nothing for {name}.", name=name),
                    "worse": _("A month of an institution’s care does harm to {name}.", name=name),
                },
            )
