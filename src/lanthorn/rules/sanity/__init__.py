"""What both rule sets share about a mind: losses as they are published, insanity, and the tables of madness."""
