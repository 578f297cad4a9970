"""`> [!second-version]`: what some investigators get in place of the card that it is in, or that stands above it."""

from collections.abc import Iterator
from typing import TypeGuard

from lanthorn.language import _
from lanthorn.scenario.model import Aside, Block, ModuleCard
from lanthorn.scenario.passages import said

SECOND_VERSION = "second-version"


def is_version(block: Block) -> TypeGuard[Aside]:
    return isinstance(block, Aside) and block.version


def version_in(card: ModuleCard) -> Aside | None:
    return next(filter(is_version, card.blocks), None)


def slips_in(card: ModuleCard) -> Iterator[str]:
    versions = [each for each in card.blocks if is_version(each)]
    if versions and card.kind == "event":
        yield _("An event is only ticked off, so nobody gets its second version.")
    if versions[1:]:
        yield _("A card has one second version at most. Only the first is used.")
    if versions and card.kind in ("scene", "map") and said(versions[0].blocks) and not said(card.blocks):
        yield _("This has no words to read out, so those of its second version are not read out either.")
