"""The journal: clues and handouts that players have been given, and the party's own notes."""

from lanthorn.play.journal.findings import Finding, finding_of, knowers, reveal

__all__ = ["Finding", "finding_of", "knowers", "reveal"]
