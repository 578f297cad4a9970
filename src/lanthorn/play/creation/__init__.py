"""Making an investigator, step by step or by chance, under whichever rules the table has."""
