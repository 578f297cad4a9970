"""Chinese, Japanese and Korean characters, each kind as the inside of a regular expression's character class."""

IDEOGRAPHS_AND_KANA = "\u2e80-\u9fff"
"""The everyday ones, with marks such as 。 and 「 that lie among them."""

UNSPACED = f"{IDEOGRAPHS_AND_KANA}\uf900-\ufaff\U00020000-\U0003ffff\ufe30-\ufe4f\uff00-\uffef"
"""All that is written with no space between words: those, the rare ideographs, and vertical and full-width forms."""

HANGUL = "\uac00-\ud7af"
"""Korean has spaces, but joins its particles to the word before."""
