"""All that checks add to a table: forms, settings and the rules in brief."""

from collections.abc import Iterable

from lanthorn.language import _, joined
from lanthorn.play.checks.commands import AskRoll, GroupLuck, RollCheck
from lanthorn.play.checks.contest import drop_contests
from lanthorn.play.checks.fields import BONUS, DIFFICULTY, REASON, WHOM
from lanthorn.play.checks.opposing import RollOpposed
from lanthorn.play.secrecy import chosen_secrecy, secrecy_field
from lanthorn.rules.ranges import RANGES
from lanthorn.table import (
    Action,
    Character,
    CharacterField,
    Choice,
    ChoiceField,
    Feature,
    Field,
    FlagField,
    ReferenceTopic,
    Seat,
    Table,
    TraitField,
    Transaction,
)

_COMBINED = (
    TraitField("second", _("Combine with"), optional=True, rare=True, hint=_("One roll, read against both skills.")),
    ChoiceField("need", _("A combined roll needs"), (Choice("all", _("Both")), Choice("any", _("Either"))), rare=True),
)


class Checks(Feature):
    accepts = (RollCheck, AskRoll, GroupLuck, RollOpposed)
    settings = (
        FlagField("typed_dice", _("Players may type in real dice"), hint=_("The Keeper always may.")),
        FlagField("luck_spending", _("Luck can be spent to improve a roll")),
        ChoiceField(
            "ranges",
            _("Criticals and fumbles"),
            (Choice("", _("As these rules have them")), *(Choice(key, each.label) for key, each in RANGES.items())),
            rare=True,
        ),
        ChoiceField(
            "extra_dice",
            _("A bonus or penalty die is"),
            (
                Choice("", _("As these rules have it")),
                Choice("whole", _("A second d100")),
                Choice("tens", _("A second tens die")),
            ),
            rare=True,
        ),
    )

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        secrecy = secrecy_field("public", "shared", "blind", "secret")
        fields = (TraitField("trait", _("Skill")), WHOM, DIFFICULTY, BONUS, secrecy, *_COMBINED, REASON)
        yield Action(_("Ask for a roll"), AskRoll(""), fields, "Rolls", often=True)
        yield Action(_("Group Luck"), GroupLuck(), (WHOM,), "Rolls", _("Whoever has the least Luck rolls for all."))
        sides: tuple[Field, ...] = (
            *([CharacterField("character", _("Who"), "anyone")] if seat.is_keeper else []),
            TraitField("trait", _("Skill")),
            CharacterField("opponent", _("Against"), "anyone"),
            TraitField("against", _("Their skill"), optional=True, hint=_("Leave it empty for the same one.")),
            BONUS.but(rare=True),
            BONUS.but(name="opponent_bonus", label=_("Their extra dice"), rare=True),
            *([secrecy_field("public", "shared", "secret")] if seat.is_keeper else []),
        )
        yield Action(_("Opposed roll"), RollOpposed("", ""), sides, "Rolls", rolls=True)

    def forget(self, tx: Transaction, character: Character) -> None:
        drop_contests(tx, character)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        grading = table.rules.grading
        yield ReferenceTopic(
            _("Checks"),
            _(
                "Roll d100. Your skill or less is a success, half of it a Hard one and a fifth an Extreme one. "
                "At this table: {ranges}.",
                ranges=RANGES[grading.ranges].summary,
            ),
        )
        whole = grading.extra_dice == "whole"
        die = _("Each one rolls the whole d100 again.") if whole else _("Each one adds a tens die.")
        kept = _("A bonus keeps the lowest result and a penalty the highest. They cancel out; two at most count.")
        yield ReferenceTopic(_("Bonus and penalty dice"), joined(" ", (die, kept)))
        yield ReferenceTopic(
            _("Opposed rolls"),
            _("Both roll. The better level wins, then the higher skill. Otherwise nobody wins, or both roll again."),
        )
        if table.settings.luck_spending:
            yield ReferenceTopic(
                _("Spending Luck"),
                _("Each point lowers your roll by one. Not on Luck, Sanity, damage, a fumble or a second attempt."),
            )


def roll_form(character: Character, seat: Seat) -> Action:
    """The form behind every skill on a sheet. The page fills in the skill."""
    secrecy = secrecy_field("public", "shared", "blind", rare=False)
    if seat.is_keeper:
        secrecy = secrecy_field("public", "shared" if character.player else "masked", "secret", rare=False)
    command = RollCheck("", character.id, chosen_secrecy(seat, character, None))
    return Action(_("Roll"), command, (DIFFICULTY, BONUS, secrecy, *_COMBINED, REASON), "Rolls", rolls=True)
