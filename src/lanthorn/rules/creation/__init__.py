"""Making an investigator: a `Plan` of choices and some rolls, read by a rule set's `Recipe`, come to a sheet."""
