"""What the Keeper does with a split party. The engine keeps each group's secrets, in `table/group_tracking.py`."""
