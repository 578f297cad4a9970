"""Exact chances, found by counting outcomes and graded by the same rules that the table plays by."""
