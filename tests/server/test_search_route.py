"""The search, as a bot uses it."""

from tests.serving import done, refusal


def test_a_bot_finds_what_its_seat_may_know(server):
    keeper = server.found()
    ann = keeper.seat("Ann", plays="Ada Marsh")
    for line in ("The Café is shut.", "咖啡馆 means cafe.", "/w keeper The cafe is a trap."):
        keeper.say(line)

    def search(**asked):
        found = done(ann.get("search", params=asked))
        return [(each["kind"], each["text"]) for each in found["results"]], found["more"]

    assert search(q="CAFE") == ([("story", "咖啡馆 means cafe."), ("story", "The Café is shut.")], [])
    assert search(q="cafe", limit=1) == ([("story", "咖啡馆 means cafe.")], ["story"])
    assert search(q="馆") == ([("story", "咖啡馆 means cafe.")], [])
    assert search(q="ada", kind="person")[0][0][1].startswith("Ada Marsh: ")
    assert search(q="joins", lang="en-XA")[0] == [("story", "Ann⟦ joins the table.⟧")]
    assert search(q="' OR 1=1 --\0") == ([], [])


def test_a_search_that_cannot_be_made_is_refused(server):
    keeper = server.found()
    for asked in ({}, {"q": " "}, {"q": "a", "limit": "0"}, {"q": "a", "limit": "many"}, {"q": "a", "limit": "501"}):
        assert refusal(keeper.get("search", params=asked)) == (400, "bad-input")
    assert refusal(keeper.get("search", params={"q": "a" * 201})) == (413, "too-large")
