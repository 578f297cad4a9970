"""Copying from the host's other tables. Nothing ties a copy to its original."""
