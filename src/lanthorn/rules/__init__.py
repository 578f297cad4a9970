"""The mechanics, as plain functions and data. Nothing here knows of tables, seats or storage."""
