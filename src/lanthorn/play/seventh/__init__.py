"""What only `basic` and `seventh` tables have."""
