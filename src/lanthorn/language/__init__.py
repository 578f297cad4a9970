"""Our words as messages, which are put into a seat's language as they leave. docs/languages.md is the guide."""

from lanthorn.language.lookup import find_language, language_codes, translations
from lanthorn.language.message import Message, _, dated, joined, listed, plural, term, unstopped
from lanthorn.language.stored import Wording, decoder, encode_stored, from_column, read_sent, read_wording, to_column
from lanthorn.language.translating import ENGLISH, PSEUDO, Language

__all__ = [
    "ENGLISH",
    "PSEUDO",
    "Language",
    "Message",
    "Wording",
    "_",
    "dated",
    "decoder",
    "encode_stored",
    "find_language",
    "from_column",
    "joined",
    "language_codes",
    "listed",
    "plural",
    "read_sent",
    "read_wording",
    "term",
    "to_column",
    "translations",
    "unstopped",
]
