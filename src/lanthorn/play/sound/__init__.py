"""Sound: music and ambience that loop, and stings that play once."""
