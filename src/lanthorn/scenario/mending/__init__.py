"""Mending a module: making the words that the Keeper selected a heading, a card, a roll or plain text again.

`selection` finds them in the Markdown, which `leaves` takes apart into blocks and `letters` into characters.
`mender` chooses what to do, `cutting` and `rewriting` do it, and `mend` puts the result back.
No word is lost or moved.
"""
