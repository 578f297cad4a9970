"""Names, places and scraps of a past, for investigators who are left to chance."""

from lanthorn.language import _
from lanthorn.rules.sheet import Era

PRONOUNS = {"she": _("she/her"), "he": _("he/him"), "they": _("they/them")}
GIVEN_NAMES: dict[Era, dict[str, str]] = {  # plain: names
    "1920s": {
        "she": "Agnes Beatrix Cora Delia Edith Florence Greta Hazel Inez Josephine Lena Mabel Odette Pearl Vera",
        "he": "Abel Bertram Cyrus Desmond Elias Felix Gideon Horace Ivo Jasper Lucian Milo Otis Rufus Walter",
    },
    "modern": {
        "she": "Amara Bryony Carmen Dana Erin Farah Grace Hana Imogen Jade Keira Leila Maya Noor Priya",
        "he": "Aaron Bilal Caleb Dev Ethan Femi Gabriel Hugo Idris Jonah Kenji Luis Marcus Nikhil Owen",
        "they": "Alex Blair Casey Devon Ellis Frankie Harper Jules Morgan Quinn Reese Robin Sasha",
    },
}
SURNAMES = (  # plain: names
    "Abbott Alvarez Bellamy Castellane Chen Crowe Delacroix Doyle Eastlake Farrow Greenberg Haddad Holloway Ishida "
    "Jessop Kowalski Lindqvist Lockhart Moreau Nakamura Novak Oyelaran Pemberton Quayle Rourke Santoro Thackeray "
    "Underhill Varga Whitlock Yardley Zielinski"
)
TOWNS = (
    _("Albany", context="a place"),
    _("Baltimore", context="a place"),
    _("Bangor", context="a place"),
    _("Boston", context="a place"),
    _("Charleston", context="a place"),
    _("Chicago", context="a place"),
    _("Duluth", context="a place"),
    _("Hartford", context="a place"),
    _("Montreal", context="a place"),
    _("New Bedford", context="a place"),
    _("New Orleans", context="a place"),
    _("Philadelphia", context="a place"),
    _("Providence", context="a place"),
    _("St. Louis", context="a place"),
    _("San Francisco", context="a place"),
    _("Worcester", context="a place"),
)
BACKSTORIES: dict[str, tuple[str, ...]] = {
    "Why I am here": (
        _("An old friend asked, and has never asked for anything before."),
        _("I was told to leave it alone, by somebody who was sweating."),
        _("I need the money more than I need to know where it comes from."),
        _("I have dreamed of this place three nights running."),
        _("Somebody signed my name to a letter that I did not write."),
        _("Last time I looked away. I mean to do better."),
    ),
    "Description": (
        _("Tall and apologetic about it, in a coat that was once expensive."),
        _("Quick eyes, bitten nails, and shoes made for walking."),
        _("A broad, calm face that strangers tell things to."),
        _("Grey before time, and dressed as if for an interview."),
        _("Weathered, freckled, and never quite warm enough."),
        _("Neat as a pin, but for one ink-stained thumb."),
    ),
    "Beliefs": (
        _("There is an explanation. There is always an explanation."),
        _("The dead keep an eye on us, and are mostly disappointed."),
        _("A promise outranks a law."),
        _("Luck is a debt, and mine is overdue."),
        _("People are decent until they are frightened."),
        _("Nothing is too sacred to be measured."),
    ),
    "Significant people": (
        _("A sister who writes every week and is never answered."),
        _("The teacher who paid for my schooling and would not say why."),
        _("A former partner, who still has a key."),
        _("My father, who has begun to forget my name."),
        _("A rival whose good opinion I want more than anyone’s."),
        _("The stranger who pulled me from the river."),
    ),
    "Meaningful places": (
        _("The back booth of a diner that never closes."),
        _("My grandmother’s orchard, sold long ago."),
        _("The end of the harbour wall, in any weather."),
        _("A reading room where nobody knows me."),
        _("The roof of the house where I was born."),
        _("A grave with no name on it, which I weed."),
    ),
    "Treasured possessions": (
        _("A watch that stopped on the worst day of my life."),
        _("Half of a photograph."),
        _("A key to a house that has burned down."),
        _("A letter that I have not opened in six years."),
        _("A tin whistle, badly played."),
        _("My mother’s recipe book, with notes that are not about food."),
    ),
    "Traits": (
        _("Counts the doors on entering a room."),
        _("Lends money and forgets to whom."),
        _("Jokes at exactly the wrong moment."),
        _("Cannot pass a dog without being introduced."),
        _("Arrives early and leaves last."),
        _("Hums when lying."),
    ),
}
