"""Turning a PDF, a Word file or plain text into a Markdown module.

file -> a reader -> `Document` (what a person sees on the page) -> marking (what it is for) -> Markdown and pictures
"""
