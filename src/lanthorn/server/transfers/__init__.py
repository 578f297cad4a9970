"""Requests and answers that are too large or too slow for one plain exchange."""
