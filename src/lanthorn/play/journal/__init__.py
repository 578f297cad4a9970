"""The journal: clues and handouts that players have been given, and the party's own notes."""

from lanthorn.play.journal.correcting import correct, offer_correction
from lanthorn.play.journal.handouts import Handout, handout_of, handout_text, knowers, reveal

__all__ = ["Handout", "correct", "handout_of", "handout_text", "knowers", "offer_correction", "reveal"]
