"""The wizard: the open step of a seat's draft, with the running totals and all that is wrong so far."""

from collections.abc import Iterable

from lanthorn.language import _, term
from lanthorn.play.characters.extras import Extra, ForgetExtra
from lanthorn.play.characters.roster import KNOWN_AS
from lanthorn.play.creation.drafts import (
    BeginDraft,
    HasRecipe,
    InvestigatorDraft,
    ReviseDraft,
    RollForDraft,
    SuggestForDraft,
)
from lanthorn.play.creation.finishing import AskApproval, FinishDraft, RandomCharacter, approval_prompt_of
from lanthorn.play.creation.npcs import occupation_field, show_extra
from lanthorn.play.creation.printing import ReadPlayersSheet
from lanthorn.play.creation.wizard_parts import WizardPart
from lanthorn.play.creation.wizard_steps import ERAS, PAGES
from lanthorn.play.parts import ShowsPictures
from lanthorn.rules.creation.flaws import Flaw
from lanthorn.rules.creation.plan import Step
from lanthorn.rules.creation.recipe import Recipe
from lanthorn.rules.creation.sheet_builder import SheetBuilder
from lanthorn.table import (
    Action,
    Choice,
    ChoiceField,
    Feature,
    Field,
    FlagField,
    NumberField,
    Seat,
    Table,
    TextField,
    View,
)
from lanthorn.value import Value


class WizardView(Value):
    name: str
    occupation: str
    portrait: str | None
    vitals: dict[str, str]
    steps: dict[Step, str]
    step: Step
    advice: str
    parts: list[WizardPart]
    suggestion: str
    """The label of the button that leaves this step to chance, if it has one."""
    flaws: list[Flaw]
    appealed: bool


def _vitals(table: Table, making: SheetBuilder) -> dict[str, str]:
    sheet, layout = making.sheet, making.recipe.layout
    hidden = {name for feature in table.rules.each(Feature) for name in feature.hides}
    vitals: dict[str, int | str | None] = {"HP": sheet.hp, "Sanity": sheet.san, "Luck": sheet.luck, "MP": sheet.mp}
    if making.scores:
        vitals |= {"Move": layout.move(sheet), "Damage Bonus": layout.damage_bonus(sheet)}
    return {name: str(value) for name, value in vitals.items() if value is not None and name not in hidden}


def _show(table: Table, draft: InvestigatorDraft, seat: Seat) -> WizardView | None:
    if draft.id != seat.id or not draft.is_open(table):
        return None
    making, creation = draft.making(table), table.rules.part(Creation)
    step = draft.plan.step if draft.plan.step in creation.pages else "person"
    page = creation.pages[step]
    return WizardView(
        name=making.sheet.name,
        occupation=term(making.sheet.occupation),
        portrait=draft.plan.portrait,
        vitals=_vitals(table, making),
        steps={key: each.title for key, each in creation.pages.items() if key != "age" or making.recipe.ages},
        step=step,
        advice=page.advice,
        parts=list(page.parts(making)),
        suggestion="" if step == "age" and not making.band.loss else page.suggestion,
        flaws=creation.flaws(making),
        appealed=approval_prompt_of(table, draft) is not None,
    )


class Creation(Feature, HasRecipe, ShowsPictures):
    accepts = (
        *(BeginDraft, ReviseDraft, RollForDraft, SuggestForDraft),
        *(FinishDraft, AskApproval, RandomCharacter, ReadPlayersSheet, ForgetExtra),
    )
    views = (View("wizard", InvestigatorDraft, _show), View("extras", Extra, show_extra))
    pages = PAGES
    settings: tuple[Field, ...] = (
        NumberField("skill_cap", _("No skill starts above"), 1, 99, optional=True, hint=_("Often 75."), rare=True),
    )

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe

    def shows(self, table: Table, seat: Seat, picture: str) -> bool:
        draft = table.get(InvestigatorDraft, seat.id)
        return draft is not None and draft.plan.portrait == picture

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if not seat.is_keeper:
            return
        name = TextField("name", _("Name"), optional=True, rare=True)
        era = ChoiceField("era", _("Era"), (Choice(None, _("The party’s", context="era")), *ERAS), rare=True)
        fields: tuple[Field, ...] = (occupation_field(for_npcs=False), name, era)
        yield Action(
            _("Random investigator"), RandomCharacter(), fields, "Cast", _("Complete, for any player to take.")
        )
        fields = (
            occupation_field(for_npcs=True),
            NumberField("copies", _("How many"), 1, 20),
            FlagField("shown", _("The players know of them")),
            name,
            KNOWN_AS.but(rare=True),
            era,
        )
        yield Action(_("Random NPC"), RandomCharacter("npc"), fields, "Cast", _("With a job, a look and a manner."))
