"""What the rule sets share of an investigator's growth: marks, gains and the return of Luck."""
