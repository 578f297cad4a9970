"""An actor of Foundry VTT's CoC7 system. Foundry 10 renamed `data` to `system`, and both are read."""

from lanthorn.importers.foundry.actors import read, recognises

__all__ = ["read", "recognises"]
