"""What each seat is reminded of a session. It is read from the log, so it knows no more than that seat was told."""
