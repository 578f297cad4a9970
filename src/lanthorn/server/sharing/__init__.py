"""A public address for a home server, through a tunnel program that the host has installed."""
