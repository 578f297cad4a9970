"""The journal: clues and handouts that players have been given, and the party's own notes."""

from lanthorn.play.journal.correcting import correct, offer_correction
from lanthorn.play.journal.findings import Finding, finding_of, knowers, reveal, wording_of

__all__ = ["Finding", "correct", "finding_of", "knowers", "offer_correction", "reveal", "wording_of"]
