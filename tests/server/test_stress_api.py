def test_the_public_api_lists_stress_smallest_first_and_takes_real_dice_for_it(server):
    keeper = server.found("hack")
    ann = keeper.seat("Ann", plays="Ada Marsh")
    for line in (".st san60 @Ada", "/stress d8 @Ada", "/stress d4 @Ada"):
        keeper.say(line)
    assert ann.characters[0]["stress"] == [4, 8]
    keeper.say("/break @Ada", dice=[4, 8])
    (ada,) = ann.characters
    assert (ada["stress"], ada["san"], ada["conditions"]) == ([], 48, ["indefinite insanity"])
