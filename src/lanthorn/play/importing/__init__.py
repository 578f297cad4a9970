"""Characters coming in from other tools and tables, and going out again. `importers/` reads the files."""
