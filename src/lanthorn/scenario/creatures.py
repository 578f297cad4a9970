"""Telling whose Sanity loss a phrase is, so that a mind can get used to the creature."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from lanthorn.refusal import Refusal
from lanthorn.rules.mind.loss import parse_loss
from lanthorn.rules.sheet import Sheet
from lanthorn.scenario.behaviours import LiveSanity
from lanthorn.scenario.model import Spans, TextSpan
from lanthorn.scenario.outline import Draft


class Bestiary:
    """The creatures of a module by their losses, each with the section that holds its stat block."""

    def __init__(self, sheets: Mapping[str, Sequence[Sheet]]) -> None:
        self._by_loss: dict[str, list[tuple[str, str]]] = {}
        for section, found in sheets.items():
            for sheet in found:
                with suppress(Refusal):
                    self._by_loss.setdefault(str(parse_loss(sheet.san_loss or "")), []).append((sheet.kind, section))

    def named_in(self, spans: Spans, draft: Draft) -> Spans:
        """The dice have to agree, and the paragraph or heading name the creature, or the section hold its numbers."""

        def named(span: TextSpan) -> TextSpan:
            if not isinstance(loss := span.does, LiveSanity):
                return span
            text = f"{draft.title} {''.join(each.text for each in spans)}".casefold()
            creatures = self._by_loss.get(f"{loss.success}/{loss.failure}", [])
            kinds = [kind for kind, _ in creatures if kind.casefold().removeprefix("the ") in text]
            kinds += [kind for kind, section in creatures if section == draft.id]
            return span.but(does=loss.but(creature=kinds[0])) if kinds else span

        return tuple(map(named, spans))
