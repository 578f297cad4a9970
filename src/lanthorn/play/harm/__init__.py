"""Being hurt and getting better: with hit points, or with the Hack's bruises and wounds."""
