"""The Luck spends that wait for no blow or roll. They are on the sheet, and beside a prompt that they bear on."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from lanthorn.language import _, joined, term
from lanthorn.play.checks import RollRequest, lapse_offers
from lanthorn.play.fight.driver import ResponsePrompt
from lanthorn.play.harm.injury import heal
from lanthorn.play.harm.vitals import VITALS
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.play.pulp.spending import can_use, luck_of, pay, priced, spend_option, with_traits
from lanthorn.play.secrecy import secrecy_for
from lanthorn.play.steps import TableCast
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.rules.harm.hit_points import healed, is_down, most_hp
from lanthorn.rules.pulp.luck import IRON_LIVER, SECOND_WIND, SECOND_WIND_HP, TALENT_PRICE
from lanthorn.rules.pulp.talents import TALENTS
from lanthorn.table import Action, Character, Command, Feature, ReferenceTopic, Table, TextField, Transaction
from lanthorn.table.deciding import TidiesUp
from lanthorn.table.inputs import Id, ShortText, tidy

Purpose = Literal["HP", "Fleet Footed", "Master of Disguise", "Iron Liver", "Resourceful"]
_FLEET: Purpose = "Fleet Footed"  # plain: a term
_DISGUISE: Purpose = "Master of Disguise"  # plain: a term


class _Spend(NamedTuple):
    cost: int
    label: str


def _spends(table: Table, character: Character) -> dict[Purpose, _Spend]:
    """Those that somebody can make now."""
    sheet, fighter = character.sheet, table.get(Fighter, character.id)
    spends: dict[Purpose, _Spend] = {}
    if (
        not (sheet.is_lost or "dying" in sheet.conditions)
        and sheet.hp is not None
        and sheet.hp < most_hp(sheet)
        and luck_of(table, character) >= SECOND_WIND
    ):
        spends["HP"] = _Spend(SECOND_WIND, _("Regain {dice} HP", dice=SECOND_WIND_HP))
    prices: dict[Purpose, int | None] = {  # plain: terms
        _FLEET: TALENT_PRICE if fighter and not fighter.never_outnumbered else None,
        _DISGUISE: None if _DISGUISE in sheet.pulp.primed else TALENT_PRICE,
        "Iron Liver": IRON_LIVER,
        "Resourceful": TALENT_PRICE,
    }
    for talent, cost in prices.items():
        if cost and can_use(table, character, talent, cost) and not (is_down(sheet) or sheet.is_lost):
            spends[talent] = _Spend(cost, term(talent))
    return spends


class SpendLuck(Command, tag="spend-luck"):
    on: Purpose
    character: Id = ""
    item: ShortText = ""
    """What a resourceful hero finds."""

    for_players = True
    aimed_at = (VITALS,)

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        if self.on == _DISGUISE:
            lapse_offers(tx, character)  # Or the die would be used up by a roll that has been made already.
            character = tx.find(Character, character.id)
        if (spend := _spends(tx, character).get(self.on)) is None:
            raise Refusal(_("{name} cannot spend Luck on that now.", name=character.name), "conflict")
        character = pay(tx, character, spend.cost, joined(": ", (spend.label, tidy(self.item))))
        if self.on == "HP":
            rolled = tx.roll(SECOND_WIND_HP)
            heal(tx, character, healed(character.sheet, rolled.total), secrecy_for(character), rolled)
        elif self.on == _FLEET:
            tx.put(tx.find(Fighter, character.id).but(never_outnumbered=True))
        elif self.on == _DISGUISE:
            traits = character.sheet.pulp
            with_traits(tx, character, traits.but(primed=(*traits.primed, _DISGUISE)))


def spend_actions(table: Table, character: Character) -> Iterator[Action]:
    for purpose, (cost, label) in _spends(table, character).items():
        heals = purpose == "HP"
        item = (TextField("item", _("What turns up"), optional=True),) if purpose == "Resourceful" else ()
        command = SpendLuck(purpose, character.id)
        yield Action(priced(cost, label), command, item, "Body" if heals else "Rolls", often=heals, rolls=heals)


class TalentOffer(Prompt, tag="talent-offer"):
    purpose: Purpose
    beside: str
    """The prompt that it bears on, and lapses with."""

    def is_moot(self, table: Table) -> bool:
        return table.get(Prompt, self.beside) is None or self.purpose not in self._open(table)

    def _open(self, table: Table) -> dict[Purpose, _Spend]:
        return _spends(table, table.find(Character, self.character))

    def question(self, table: Table) -> Question:
        name = table.find(Character, self.character).name
        title = _("{name} is outnumbered", name=name) if self.purpose == _FLEET else _("A bonus die, before you roll")
        options = (spend_option("luck", *self._open(table)[self.purpose]), Option("stand", _("No")))
        return Question(title, options, pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "luck":
            SpendLuck(self.purpose, self.character or "").decide(tx)


def _purpose(table: Table, prompt: Prompt) -> Purpose | None:
    if isinstance(prompt, RollRequest) and TALENTS[_DISGUISE].helps(prompt.check.trait):
        return _DISGUISE
    if isinstance(prompt, ResponsePrompt) and "outnumbered" in dict(prompt.attack.terms(TableCast(table)).reasons):
        return _FLEET
    return None


class LuckSpends(Feature, TidiesUp):
    accepts = (SpendLuck,)

    def tidy_up(self, tx: Transaction) -> None:
        for prompt in tx.all(Prompt):
            if tx.base.get(Prompt, prompt.id) is None and (purpose := _purpose(tx, prompt)):
                offer = TalentOffer(f"talent-{prompt.id}", prompt.character, purpose, prompt.id)
                if not offer.is_moot(tx):
                    tx.put(offer)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        if table.settings.luck_spending:
            yield ReferenceTopic(
                _("A hero’s Luck"),
                _(
                    "10 cancels a melee fumble or a malfunction. Twice a Sanity loss halves it. 1, then 2, 4 and so on "
                    "keep you conscious for a round each. 20 regains 1D6 hit points. All of it, if that is 30 or "
                    "more, avoids certain death."
                ),
            )
