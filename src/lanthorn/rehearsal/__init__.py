"""Playing a fight, or a module's Sanity rolls, a thousand times over, away from any table.

a table or some files -> `Script` -> runs -> statistics -> `Report`
"""
