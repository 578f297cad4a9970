"""Second versions as the Keeper follows them. A player is sent nothing from here that depends on one."""

from collections.abc import Iterable

from lanthorn.language import _, joined, plural
from lanthorn.play.hack.stress_dice import StressDice
from lanthorn.play.scenes import Scene
from lanthorn.play.secrecy import secrecy_field
from lanthorn.play.versions.giving import VersionDraft, set_version
from lanthorn.play.versions.originals import as_it_seems, has_reached, name_of, original_of
from lanthorn.play.versions.reality import AskRealityCheck, LiftVersion, RealityCheck
from lanthorn.play.versions.version import (
    SecondVersion,
    VersionKind,
    beliefs_of,
    believers_of,
    is_insane,
    seen_through,
    undecided,
)
from lanthorn.table import (
    Action,
    Character,
    Choice,
    ChoiceField,
    Command,
    Feature,
    Panel,
    ReferenceTopic,
    Seat,
    Table,
    Transaction,
    View,
)
from lanthorn.table.deciding import TidiesUp
from lanthorn.table.inputs import Id
from lanthorn.table.record import Change, Record
from lanthorn.table.state import missing
from lanthorn.table.viewpoint import Deceives
from lanthorn.value import Value

_QUOTED = 120


class SetVersion(Command, tag="set-version"):
    """Give a scene or a handout a second version, change it, or with none take it away. Nobody is told."""

    original: Id
    version: VersionDraft | None = None

    def decide(self, tx: Transaction) -> None:
        if (original := original_of(tx, self.original)) is None:
            raise missing()
        set_version(tx, "scene" if isinstance(original, Scene) else "handout", original.id, self.version)
        tx.fallback_label = _("Changing the second version of “{title}”", title=original.title)


class VersionView(Value):
    kind: VersionKind
    title: str
    text: str
    picture: str | None
    believers: list[str]
    awaiting: list[str]
    """Those of them whom it has yet to reach."""
    for_the_insane: bool


def _show(table: Table, version: SecondVersion, seat: Seat) -> VersionView | None:
    if not seat.is_keeper:
        return None
    believers = believers_of(table, version)
    return VersionView(
        version.kind,
        version.title,
        version.text,
        version.picture,
        [each.id for each in believers],
        [each.id for each in believers if not has_reached(table, version, each)],
        version.for_the_insane,
    )


class Versions(Feature, TidiesUp, Deceives):
    accepts = (SetVersion, RealityCheck, AskRealityCheck, LiftVersion)
    views = (View("versions", SecondVersion, _show, seen_as=lambda table, version, seat: seat.is_keeper),)

    def illusions(self, table: Table, seat: Seat) -> tuple[Record, ...]:
        versions = (each for each in table.all(SecondVersion) if each.kind in ("scene", "handout"))
        return tuple(each for each in versions if any(it.player == seat.id for it in believers_of(table, each)))

    def substitutes(self, table: Table, illusions: tuple[Record, ...]) -> list[Change]:
        pairs = ((original_of(table, each.id), each) for each in illusions if isinstance(each, SecondVersion))
        return [Change(original, as_it_seems(original, version)) for original, version in pairs if original]

    def tidy_up(self, tx: Transaction) -> None:
        """However an original has reached somebody, their mind as it is now settles which version they have."""
        for version in tx.all(SecondVersion):
            if version.kind in ("scene", "handout") and original_of(tx, version.id) is None:
                set_version(tx, version.kind, version.id, None)
            elif reached := [each for each in undecided(tx, version) if has_reached(tx, version, each)]:
                known = seen_through(tx, version.id)
                tx.put(version.but(believers=(*version.believers, *(each.id for each in reached if is_insane(each)))))
                tx.put(known.but(characters=(*known.characters, *(each.id for each in reached if not is_insane(each)))))

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        if not character.is_investigator or character.is_lost:
            return
        hint = joined(" ", (_("A Sanity roll to see through a delusion."), _price(table)))
        sight = (secrecy_field("public", "shared", "blind"),)
        yield Action(_("Reality check"), RealityCheck(character.id, "public"), sight, "Mind", hint, rolls=True)
        if seat.is_keeper and not any(has_reached(table, each, character) for each in beliefs_of(table, character)):
            yield Action(_("Ask for a reality check"), AskRealityCheck(character.id), group="Mind", rolls=True)

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        beliefs = beliefs_of(table, character) if seat.is_keeper else ()
        if not (held := [each for each in beliefs if has_reached(table, each, character)]):
            return
        choices = tuple(Choice(each.id, name_of(table, each)) for each in held)
        which = (ChoiceField("version", _("Which", context="second version"), choices),) if held[1:] else ()
        actions = (
            Action(_("Ask for a reality check"), AskRealityCheck(character.id, held[-1].id), which, "Mind", rolls=True),
            Action(_("Show the truth"), LiftVersion(character.id, held[-1].id), which, "Mind"),
        )
        summary = plural("Believes {count} second version", "Believes {count} second versions", len(held))
        lines = tuple(_described(table, each) for each in held)
        yield Panel(_("What they believe (for you alone)"), lines, actions=actions, summary=summary)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        text = _(
            "What you are shown may not be what the others see, least of all when you are insane. To test it, make a "
            "reality check, which is a Sanity roll. Pass, and you see things as they are."
        )
        yield ReferenceTopic(_("Reality checks"), joined(" ", (text, _price(table))))


def _price(table: Table) -> str:
    if table.rules.each(StressDice):
        return _("Failing brings a d2 of stress.")
    return _("Failing costs 1 Sanity, and so a bout if you are insane.")


def _described(table: Table, version: SecondVersion) -> str:
    words = version.text if len(version.text) <= _QUOTED else f"{version.text[:_QUOTED]}…"
    return words if version.kind == "passage" else joined(": ", (name_of(table, version), words or version.title))
