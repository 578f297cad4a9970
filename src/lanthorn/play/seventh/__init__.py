"""The 7th edition's own rules, which `basic` and `pulp` tables share."""
