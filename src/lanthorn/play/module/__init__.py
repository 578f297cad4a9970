"""Running a module: loading it, giving its cards to the table, and keeping its progress. All of it is the Keeper's."""
