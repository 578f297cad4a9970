"""Joining the halves of a table or a box that a column's end has cut in two."""

from collections.abc import Iterable

from lanthorn.conversion.document import Box, DocumentTable, Paragraph, Part
from lanthorn.conversion.joining import Spelling, ends_sentence, is_unspaced, joined
from lanthorn.conversion.pdf.paragraphs import FinishedPart, PdfParagraph


def rejoined(entries: Iterable[PdfParagraph | FinishedPart], spelling: Spelling) -> list[PdfParagraph | FinishedPart]:
    found: list[PdfParagraph | FinishedPart] = []
    for entry in entries:
        last = found[-1] if found else None
        if (
            isinstance(last, FinishedPart)
            and isinstance(entry, FinishedPart)
            and (whole := _whole(last.part, entry.part, spelling))
        ):
            found[-1] = last._replace(part=whole)
        else:
            found.append(entry)
    return found


def _whole(first: Part, second: Part, spelling: Spelling) -> Part | None:
    match first, second:
        case DocumentTable((header, *rows)), DocumentTable((opening, *more)) if len(header) == len(opening):
            if opening == header:
                return DocumentTable((header, *rows, *more))
            headed = [all(run.bold for cell in row for run in cell) for row in (header, opening)]
            return DocumentTable((header, *rows, opening, *more)) if headed == [True, False] else None
        case Box((*before, Paragraph() as end)), Box((Paragraph(marker="") as start, *after)):
            if not ends_sentence(end.text) and (start.text[:1].islower() or is_unspaced(end.text[-1:])):
                return Box((*before, Paragraph(joined((end.runs, start.runs), spelling), end.marker), *after))
    return None
