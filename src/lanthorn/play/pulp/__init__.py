"""The parts of a Pulp table that replace the 7th edition's, or add to them."""
