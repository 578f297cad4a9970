"""What both rule sets share about the mind: calling for Sanity rolls, insanity, bouts and recovery."""
