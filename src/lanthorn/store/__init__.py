"""Keeping tables in SQLite: one database for a data folder."""
