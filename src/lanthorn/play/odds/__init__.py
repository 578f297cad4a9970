"""Exact odds beside each choice, and the record of how the dice have really fallen."""
