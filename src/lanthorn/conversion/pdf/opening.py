"""Opening a PDF, or saying why it will not open."""

from pathlib import Path

import pypdfium2
from pypdfium2 import raw

from lanthorn.language import _, plural
from lanthorn.refusal import Refusal

MAX_PAGES = 2_000


def open_pdf(file: Path) -> pypdfium2.PdfDocument:
    try:
        pdf = pypdfium2.PdfDocument(file)
    except pypdfium2.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise Refusal(_("It is locked with a password. Open it, and save a copy without one."), "locked") from None
        if error.err_code == raw.FPDF_ERR_SECURITY:
            raise Refusal(_("It is locked by its seller’s own reader. Ask for a plain PDF."), "locked") from None
        raise Refusal(_("It is damaged, or is not a PDF. Download it again."), "bad-module") from None
    if len(pdf) > MAX_PAGES:
        pdf.close()
        raise Refusal(
            plural("A PDF may have {count:,} page at most.", "A PDF may have {count:,} pages at most.", MAX_PAGES),
            "too-large",
        )
    return pdf
