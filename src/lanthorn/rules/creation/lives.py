"""Names, places and scraps of a past, for investigators who are left to chance."""

from lanthorn.rules.sheet import Era

GIVEN_NAMES: dict[Era, dict[str, str]] = {
    "1920s": {
        "she/her": "Agnes Beatrix Cora Delia Edith Florence Greta Hazel Inez Josephine Lena Mabel Odette Pearl Vera",
        "he/him": "Abel Bertram Cyrus Desmond Elias Felix Gideon Horace Ivo Jasper Lucian Milo Otis Rufus Walter",
    },
    "modern": {
        "she/her": "Amara Bryony Carmen Dana Erin Farah Grace Hana Imogen Jade Keira Leila Maya Noor Priya",
        "he/him": "Aaron Bilal Caleb Dev Ethan Femi Gabriel Hugo Idris Jonah Kenji Luis Marcus Nikhil Owen",
        "they/them": "Alex Blair Casey Devon Ellis Frankie Harper Jules Morgan Quinn Reese Robin Sasha",
    },
}
SURNAMES = (
    "Abbott Alvarez Bellamy Castellane Chen Crowe Delacroix Doyle Eastlake Farrow Greenberg Haddad Holloway Ishida "
    "Jessop Kowalski Lindqvist Lockhart Moreau Nakamura Novak Oyelaran Pemberton Quayle Rourke Santoro Thackeray "
    "Underhill Varga Whitlock Yardley Zielinski"
)
TOWNS = (
    *("Albany", "Baltimore", "Bangor", "Boston", "Charleston", "Chicago", "Duluth", "Hartford", "Montreal"),
    *("New Bedford", "New Orleans", "Philadelphia", "Providence", "St. Louis", "San Francisco", "Worcester"),
)
BACKSTORIES: dict[str, tuple[str, ...]] = {
    "Why I am here": (
        "An old friend asked, and has never asked for anything before.",
        "I was told to leave it alone, by somebody who was sweating.",
        "I need the money more than I need to know where it comes from.",
        "I have dreamed of this place three nights running.",
        "Somebody signed my name to a letter that I did not write.",
        "Last time I looked away. I mean to do better.",
    ),
    "Description": (
        "Tall and apologetic about it, in a coat that was once expensive.",
        "Quick eyes, bitten nails, and shoes made for walking.",
        "A broad, calm face that strangers tell things to.",
        "Grey before time, and dressed as if for an interview.",
        "Weathered, freckled, and never quite warm enough.",
        "Neat as a pin, but for one ink-stained thumb.",
    ),
    "Beliefs": (
        "There is an explanation. There is always an explanation.",
        "The dead keep an eye on us, and are mostly disappointed.",
        "A promise outranks a law.",
        "Luck is a debt, and mine is overdue.",
        "People are decent until they are frightened.",
        "Nothing is too sacred to be measured.",
    ),
    "Significant people": (
        "A sister who writes every week and is never answered.",
        "The teacher who paid for my schooling and would not say why.",
        "A former partner, who still has a key.",
        "My father, who has begun to forget my name.",
        "A rival whose good opinion I want more than anyone’s.",
        "The stranger who pulled me from the river.",
    ),
    "Meaningful places": (
        "The back booth of a diner that never closes.",
        "My grandmother’s orchard, sold long ago.",
        "The end of the harbour wall, in any weather.",
        "A reading room where nobody knows me.",
        "The roof of the house where I was born.",
        "A grave with no name on it, which I weed.",
    ),
    "Treasured possessions": (
        "A watch that stopped on the worst day of my life.",
        "Half of a photograph.",
        "A key to a house that has burned down.",
        "A letter that I have not opened in six years.",
        "A tin whistle, badly played.",
        "My mother’s recipe book, with notes that are not about food.",
    ),
    "Traits": (
        "Counts the doors on entering a room.",
        "Lends money and forgets to whom.",
        "Jokes at exactly the wrong moment.",
        "Cannot pass a dog without being introduced.",
        "Arrives early and leaves last.",
        "Hums when lying.",
    ),
}
