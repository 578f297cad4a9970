"""The prices of Pulp's Luck spends."""

NO_MISHAP = 10
"""A melee fumble or a malfunction becomes an ordinary roll."""
SECOND_WIND, SECOND_WIND_HP = 20, "1D6"
CHEATING_DEATH, CHEATING_DEATH_HP = 30, "1D6+1"
"""The least that it takes. It costs all that there is."""
ANOTHER_ATTACK = 10
TALENT_PRICE, IRON_LIVER = 10, 5
TOUGHNESS = 5
"""What Tough Guy takes off one round's damage."""


def price_of_halving(loss: int) -> int:
    return 2 * loss


def price_of_waking(rounds_bought: int) -> int:
    return 1 << rounds_bought


def recovery(*, over: bool, lucky: bool) -> str:
    """What a session gives back. `over` says that the d100 beat current Luck."""
    return f"{1 + over + lucky}D10+{10 if over else 5}"
