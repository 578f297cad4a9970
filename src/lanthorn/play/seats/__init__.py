"""Who sits at the table, and who is let in."""
