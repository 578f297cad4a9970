"""Scenes for the frozen games, which bring about what random play seldom does.

Each starts from a new table of the kind that it names. `game.rolls(30)` makes every percentile roll a 30 from then on.
"""

from lanthorn.pictures import read_picture
from lanthorn.play.case_file.subjects import person_id
from lanthorn.play.journal.shared_text import state_of
from lanthorn.play.magic.library import Spell, Tome
from lanthorn.play.module.loading import LoadModule
from lanthorn.play.scenes.commands import MakeScene
from lanthorn.play.seats.door import AskForSeat, Knock
from lanthorn.play.sound.commands import PlaySound
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import Source
from tests.serving import png

SCENES = {}


def at(table):
    def register(scene):
        SCENES.setdefault(table, []).append(scene)
        return scene

    return register


def send(person, tag, **fields):
    return person.press({"command": {"type": tag, **fields}})


def acolyte(game):
    return game.npc("Acolyte", HP_max=90, HP=90, Handgun=50)


@at("seventh")
def reading_sheets_and_waiting(game):
    game.ann.say(".st show")
    game.ann.say(".st export")
    send(game.keeper, "pass-time", amount=1)
    send(game.keeper, "tick", skill="Listen", character=game.ann.character)
    send(game.keeper, "end-session")


@at("seventh")
def stabilised_and_slipping_away(game):
    game.set(game.ann.character, HP_max=12, HP=12)
    send(game.keeper, "damage", formula="12", characters=[game.ann.character])
    game.rolls(1)
    game.bob.tap("Give First Aid", patient=game.ann.character)
    send(game.keeper, "pass-time", amount=3)
    game.rolls(100)
    game.ann.answer("Roll")


@at("seventh")
def a_wound_is_nursed_and_heals_badly(game):
    game.set(game.ann.character, HP_max=12, HP=12, Armour=1)
    send(game.keeper, "damage", formula="8", characters=[game.ann.character], armour=True)
    game.rolls(1)
    game.ann.answer("Roll")
    send(game.ann, "nurse", character=game.ann.character, carer=game.bob.character)
    send(game.keeper, "pass-time", amount=1, unit="week")
    game.bob.answer("Roll")
    game.rolls(100)
    game.ann.answer("Roll")
    game.ann.answer("Write it", text="A limp")


@at("seventh")
def a_handout_with_every_kind_of_block(game):
    blocks = "[Tides](https://example.org)\n\n- High\n- Low\n\n> Ebb\n\n---\n\n    04:10\n\n| Day |\n|---|\n| One |"
    handout = "".join(f"> {line}\n" for line in f"[!handout] Tide table\n{blocks}".splitlines())
    source = Source("Tides", {"tides.md": f"# Tides\n\n{handout}"})
    game.keeper.do(LoadModule(source))
    send(game.keeper, "play-card", card=next(iter(read_module(source).cards)))


@at("seventh")
def a_mask_comes_off_and_a_lie_is_seen_through(game):
    npc, lie = game.npc("Ghoul"), {"text": "Your own knock.", "believers": [game.ann.character]}
    send(game.keeper, "mask-character", character=npc, known_as="A dog")
    send(game.keeper, "unmask-character", character=npc)
    game.keeper.say('/as "Mabel Wey" Who is there?')
    send(game.keeper, "speak", text="A knock.", version=lie)
    send(game.keeper, "make-scene", title="The door", text="A knock.", version=lie)
    send(game.keeper, "ask-reality-check", character=game.ann.character)
    game.rolls(1)
    game.ann.answer("Roll")


@at("seventh")
def drowning(game):
    game.keeper.tap("Drowning", characters=[game.ann.character])
    game.keeper.tap("A round passes")


@at("seventh")
def a_shock_is_understood(game):
    game.set(game.ann.character, SAN=80)
    send(game.keeper, "ask-sanity", loss="5/6", characters=[game.ann.character])
    game.rolls(1)
    game.ann.answer("Roll")


@at("seventh")
def a_tome_is_read_and_a_spell_forced(game):
    game.set(game.ann.character, Luck=0)
    send(game.keeper, "define-tome", name="The Salt Psalter")
    send(game.keeper, "read-tome", tome=game.state.all(Tome)[-1].id, character=game.ann.character)
    game.rolls(1)
    game.ann.answer("Roll")
    send(game.keeper, "define-spell", name="Call the Tide", mp="1")
    spell = game.state.all(Spell)[-1].id
    send(game.keeper, "learn-spell", spell=spell, character=game.ann.character, way="known")
    game.rolls(90)
    send(game.ann, "cast-spell", spell=spell)
    game.ann.answer("Push")


@at("seventh")
def a_gun_jams(game):
    send(game.keeper, "take-weapon", name=".38 revolver", character=game.ann.character)
    game.set(game.ann.character, Handgun=50, Luck=40)
    game.rolls(100)
    send(game.ann, "attack", target=acolyte(game), weapon=".38 revolver")
    game.keeper.tap("End the fight")
    game.rolls(60)
    send(game.ann, "unjam", weapon=".38 revolver")


@at("seventh")
def diving_for_cover(game):
    gunman = acolyte(game)
    game.set(game.ann.character, Dodge=50, Luck=40)
    send(game.keeper, "take-weapon", name=".38 revolver", character=gunman)
    game.rolls(60)
    send(game.keeper, "attack", character=gunman, target=game.ann.character, weapon=".38 revolver")
    game.ann.answer("Dive")


@at("seventh")
def an_ambush(game):
    send(game.keeper, "ambush", targets=[game.ann.character], notice="Listen", character=acolyte(game))


@at("hack-wounds")
def saved_from_dying(game):
    game.set(game.ann.character, Fortitude=42)
    game.rolls(30)
    for _ in range(4):
        send(game.keeper, "wound", characters=[game.ann.character])
    game.set(game.bob.character, Medicine=50)
    game.rolls(60)
    send(game.bob, "treat", patient=game.ann.character, skill="Medicine")
    game.bob.answer("Let it stand")
    game.rolls(1)
    send(game.bob, "treat", patient=game.ann.character, skill="Medicine", overrule=True)
    send(game.keeper, "decide-fate", character=game.ann.character, cared_for=True)


@at("basic")
def a_hit_with_real_dice(game):
    send(game.keeper, "take-weapon", name=".38 revolver", character=game.ann.character)
    game.set(game.ann.character, Handgun=50)
    send(game.ann, "attack", target=acolyte(game), weapon=".38 revolver", dice=[40])


@at("hack")
def relief_goes_sour(game):
    game.keeper.say("/stress d8 @Ada")
    game.rolls(90)
    game.ann.say(".ra SAN")
    game.rolls(100)
    send(game.ann, "seek-relief", die=8, form="Gin")
    game.keeper.answer("Sour")


@at("seventh")
def dice_in_a_whisper_a_lent_npc_and_a_knock(game):
    game.ann.say("/w Bob At [[1d6]]")
    send(game.keeper, "assign", character=acolyte(game), seat=game.ann.seat_id)
    game.keeper.do(AskForSeat(Knock(game.bob.seat_id, "a new phone", 0)))


@at("seventh")
def a_board_and_a_notebook(game):
    game.npc("Quill")
    quill = person_id(game.state, "Quill")
    send(game.ann, "pin-subject", kind="person", subject=quill, entry=next(game.history.entries()).id)
    send(game.bob, "write-question", text="Who has the key?")
    send(game.ann, "tie-thread", ends=list(game.ann.view["pins"])[-2:], label="knows")
    send(game.keeper, "write-page", page="first", update=state_of("Debts"))


@at("seventh")
def a_card_names_a_skill_twice(game):
    game.ann.say(".st listen40 listen50")


@at("basic")
def a_recap_is_rewritten(game):
    send(game.keeper, "make-finding", title="A telegram", text="Come at once.")
    send(game.keeper, "end-session")
    parts = {"": "A telegram came.", game.ann.seat_id: "You knew the hand."}
    send(game.keeper, "edit-recap", session=game.ann.view["clock"]["table"]["session"] - 1, parts=parts)


def leave_what_undo_forgets(game):
    """The journal has no trace of these records, so they must stand at the end of a game."""
    game.keeper.say('/as "Mabel Wey" Who is there?')
    send(game.ann, "write-notes", update=state_of("Ask about the well."))
    for question in ("Who has the key?", "Who had it last?"):
        send(game.ann, "write-question", text=question)
    send(game.ann, "tie-thread", ends=list(game.ann.view["pins"])[-2:], label="before")
    game.keeper.do(MakeScene("The yard", read_picture(png()).digest, is_map=True))
    send(game.keeper, "place-tokens", scene=next(iter(game.keeper.view["scenes"])), label="The well")
    send(game.keeper, "end-story", overrule=True)
    send(game.ann, "write-epilogue", text="She never went back.")
    send(game.keeper, "reopen")
    game.keeper.do(PlaySound("knock", "sting"))
    send(game.keeper, "set-sound-output", screen_only=True)
    game.keeper.say("/split Cellar @Ada")
