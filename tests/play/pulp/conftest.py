import pytest


@pytest.fixture
def pulp(new_game):
    """Ada has 22 hit points, 60 Luck and 50 Sanity. Sal has 24, 50 and 50."""
    return new_game("pulp")


@pytest.fixture
def give(pulp):
    """Gives a character talents, past the table's limit."""

    def give(character, *talents, **fields):
        for talent in talents:
            command = {"type": "gain-talent", "talent": talent, "character": character, "overrule": True}
            pulp.keeper.press({"command": command | fields})

    return give
