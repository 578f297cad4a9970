"""Tools that gather our messages, and find English that is outside them. docs/languages.md says how to run each."""
