"""A short game in the engines of Safari and Firefox."""

WATCH = """() => {
  window.faults = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(kind, (event) => faults.push(String(event.message ?? event.reason ?? event.violatedDirective)));
  }
}"""
GROUND = "() => getComputedStyle(document.querySelector('dialog[open]')).backgroundColor"


def test_a_player_joins_rolls_pushes_and_comes_back(server, window):
    keeper = server.found()
    window.open(keeper.invite_link)
    window.evaluate(WATCH)
    window.tap("", "input")
    window.type("Ann\n")
    window.tap("Ada Marsh")
    window.see("Spot Hidden", "button")

    server.dice += [95, 12]
    keeper.say("/ask Listen")
    window.tap("Roll", ".prompts button")
    window.tap("Push the roll")
    window.see("pushed")
    assert "= 12" in keeper.log[-1]

    window.tap("Message", "textarea")
    window.type("Who is there?\n")
    window.see("Who is there?")
    window.tap("Menu")
    window.see("", "dialog[open] input")
    assert window.evaluate(GROUND) in ("rgb(247, 241, 227)", "rgb(25, 22, 17)")
    assert window.evaluate("() => faults") == []

    keeper.say(f"The line is dead. {'The rain goes on. ' * 200}")  # So that the first frame comes compressed.
    keeper.say("Somebody knocks.")
    window.reload()
    window.see("Somebody knocks.")
