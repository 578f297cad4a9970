"""Telling whose Sanity loss a phrase is, so that a mind can get used to the creature."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from lanthorn.refusal import Refusal
from lanthorn.rules.sanity.loss import parse_loss
from lanthorn.rules.sheet import Sheet
from lanthorn.scenario.behaviours import LiveSanity
from lanthorn.scenario.model import Spans
from lanthorn.scenario.outline import SectionDraft


class CreatureIndex:
    """The creatures of a module by their losses, each with the section that holds its stat block."""

    def __init__(self, sheets: Mapping[str, Sequence[Sheet]]) -> None:
        self._by_loss: dict[str, list[tuple[str, str]]] = {}
        for section, found in sheets.items():
            for sheet in found:
                with suppress(Refusal):
                    self._by_loss.setdefault(str(parse_loss(sheet.san_loss or "")), []).append((sheet.kind, section))

    def named_in(self, spans: Spans, draft: SectionDraft) -> Spans:
        """The dice have to agree, and the paragraph or heading name the creature, or the section hold its numbers."""
        losses = {f"{does.success}/{does.failure}" for span in spans if isinstance(does := span.does, LiveSanity)}
        if not losses & self._by_loss.keys():
            return spans
        text = f"{draft.title} {''.join(span.text for span in spans)}".casefold()
        kinds = {loss: self._kind(loss, text, draft.id) for loss in losses}
        return tuple(
            span.but(does=does.but(creature=kinds[f"{does.success}/{does.failure}"]))
            if isinstance(does := span.does, LiveSanity)
            else span
            for span in spans
        )

    def _kind(self, loss: str, text: str, section: str) -> str:
        creatures = self._by_loss.get(loss, [])
        named = (kind for kind, _ in creatures if kind.casefold().removeprefix("the ") in text)  # plain: sought
        return next(named, "") or next((kind for kind, home in creatures if home == section), "")
