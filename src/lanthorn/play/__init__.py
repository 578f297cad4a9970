"""The features of the game. Each keeps its records, commands, events and views side by side."""
