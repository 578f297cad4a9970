"""Reading a PDF as a person would.

A PDF holds letters, lines and pictures at positions, and nothing that says what belongs together:

page (what is drawn) -> headers and footers -> regions (what is set apart) -> columns -> paragraphs -> headings
"""
