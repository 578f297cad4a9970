"""Modules: Markdown that a Keeper runs a story from.

files -> `Source` (text and checked pictures) -> notes -> outline -> blocks and live spans -> `Module`
"""
