"""What Pulp changes in the 7th edition."""
