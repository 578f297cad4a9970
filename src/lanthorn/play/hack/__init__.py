"""What only `hack` tables have."""
