"""The ways to call for a check."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.language import Wording, _, joined, listed, term
from lanthorn.narration import DIFFICULTY_NAMES, Line
from lanthorn.play.acting import is_ready, require_ready, why_unable
from lanthorn.play.checks.check import CheckSpec, CheckTarget, is_beyond, takes_effort
from lanthorn.play.checks.contest import OpposedRollStakes, drop_contests, start_contest
from lanthorn.play.checks.requests import ask, request_for
from lanthorn.play.checks.rolling import prepared, roll
from lanthorn.play.prompts import Answer
from lanthorn.play.secrecy import Secrecy, chosen_secrecy, roll_audience, secrecy_field
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.levels import DIFFICULTIES, Difficulty
from lanthorn.rules.names import is_idea_or_know
from lanthorn.rules.ranges import RANGES
from lanthorn.rules.traits import LUCK
from lanthorn.table import (
    EVERYONE,
    KEEPER_ONLY,
    Action,
    Audience,
    Character,
    CharacterField,
    Choice,
    ChoiceField,
    Command,
    Event,
    Feature,
    Field,
    FlagField,
    ReferenceTopic,
    Seat,
    Table,
    TextField,
    TraitField,
    Transaction,
)
from lanthorn.table.inputs import Amount, Id, Ids, Name, Signed

DIFFICULTY = ChoiceField(
    "difficulty", _("Difficulty"), tuple(Choice(each, DIFFICULTY_NAMES[each]) for each in DIFFICULTIES[:3])
)
_EXTRA = ((-2, _("2 penalty")), (-1, _("1 penalty")), (0, _("None")), (1, _("1 bonus")), (2, _("2 bonus")))
BONUS = ChoiceField("bonus", _("Extra dice"), tuple(Choice(*each) for each in _EXTRA))
REASON = TextField("reason", _("What for"), optional=True, rare=True)

_COMBINED = (
    TraitField("second", _("Combine with"), optional=True, rare=True, hint=_("One roll, read against both skills.")),
    ChoiceField("need", _("A combined roll needs"), (Choice("all", _("Both")), Choice("any", _("Either"))), rare=True),
)


class _CheckOptions(Command, kw_only=True):
    difficulty: Difficulty = "regular"
    bonus: Signed = 0
    reason: Wording = ""
    second: Name = ""
    """A second skill, which makes it a combined roll."""
    need: Literal["all", "any"] = "all"

    def check(self, character: Character | None, trait: str, secrecy: Secrecy) -> CheckSpec:
        also = (CheckTarget(self.second),) if self.second.strip() else ()
        who = character.id if character else None
        check = CheckSpec(who, trait, self.difficulty, self.bonus, secrecy, self.reason, also=also, need=self.need)
        return check.but(idea=True) if is_idea_or_know(trait) else check


class RollCheck(_CheckOptions, tag="roll"):
    """Roll for a character that the seat plays, or against a bare number. It answers a request for the same roll."""

    trait: Name
    character: Id = ""
    secrecy: Secrecy | None = None
    value: Amount | None = None
    modifier: Signed = 0
    also: Annotated[tuple[CheckTarget, ...], Meta(max_length=9)] = ()

    for_players = True

    def decide(self, tx: Transaction) -> None:
        bare = self.value is not None and not self.character and tx.investigator_of(tx.seat) is None
        character = None if bare else tx.played_by(tx.seat, self.character)
        check = self.check(character, self.trait, chosen_secrecy(tx.seat, character, self.secrecy))
        check = check.but(value=self.value, modifier=self.modifier, also=check.also + self.also)
        if request := request_for(tx, check):
            Answer(request.id, "roll", self.reason).decide(tx)
            return
        if character and not is_ready(tx, character):
            _require_fit(tx, character, check)
        roll(tx, check)


def _require_fit(tx: Transaction, character: Character, check: CheckSpec) -> None:
    """For a roll that a character makes unasked."""
    if character.is_lost or takes_effort(prepared(tx, check)[0].trait):
        require_ready(tx, character)


def _require_conscious(tx: Transaction, character: Character, check: CheckSpec) -> None:
    """For a roll that is asked of a character."""
    if "dead" in character.sheet.conditions:
        raise Refusal(why_unable(character), "conflict")
    if is_beyond(character, prepared(tx, check)[0].trait):
        tx.forbid(why_unable(character))


class RollAsked(Event, tag="asked"):
    names: tuple[str, ...]
    """Empty for the whole party."""
    subject: Wording
    reason: Wording = ""

    def words(self) -> Line:
        names, skill, reason = listed(self.names), term(self.subject), self.reason
        if names and reason:
            return Line(
                _("The Keeper asks {names} to roll {skill} · {reason}", names=names, skill=skill, reason=reason)
            )
        if names:
            return Line(_("The Keeper asks {names} to roll {skill}.", names=names, skill=skill))
        if reason:
            return Line(_("The Keeper asks everyone to roll {skill} · {reason}", skill=skill, reason=reason))
        return Line(_("The Keeper asks everyone to roll {skill}.", skill=skill))


def announce(tx: Transaction, asked: Iterable[Character], subject: str, reason: str, *, public: bool) -> None:
    """Tell of a request to the investigators among those asked."""
    if names := tuple(each.name for each in asked if each.is_investigator):
        everyone = len(names) > 1 and set(names) == {each.name for each in tx.party()}
        tx.tell(RollAsked(() if everyone else names, subject, reason), EVERYONE if public else KEEPER_ONLY)


class AskRoll(_CheckOptions, tag="ask-roll"):
    trait: Name
    characters: Ids = ()
    """All of the party who are conscious, if empty."""
    secrecy: Secrecy = "public"
    way: Id = ""

    def decide(self, tx: Transaction) -> None:
        asked = witnesses(tx, self.characters)
        wanted = None if self.secrecy == "public" else self.secrecy
        checks = [self.check(each, self.trait, chosen_secrecy(tx.seat, each, wanted)) for each in asked]
        subjects = [prepared(tx, check)[0].subject for check in checks]
        for character, check in zip(asked, checks, strict=True):
            _require_conscious(tx, character, check)
        announce(tx, asked, subjects[0], self.reason, public=wanted is None)
        for check in checks:
            ask(tx, check.but(way=self.way))


class GroupLuck(Command, tag="group-luck"):
    characters: Ids = ()
    difficulty: Difficulty = "regular"
    bonus: Signed = 0

    def decide(self, tx: Transaction) -> None:
        present = [each for each in witnesses(tx, self.characters) if each.sheet.luck is not None]
        if not present:
            raise Refusal(_("None of them has a Luck score."))
        unluckiest = min(present, key=lambda each: each.sheet.luck or 0)
        secrecy, reason = chosen_secrecy(tx.seat, unluckiest, None), _("for the whole group")
        tx.tell(RollAsked((unluckiest.name,), LUCK, reason), roll_audience(secrecy, None))
        ask(tx, CheckSpec(unluckiest.id, LUCK, self.difficulty, self.bonus, secrecy, reason))


class RollOpposed(Command, tag="oppose"):
    """An opposed roll. A player who calls it rolls at once; other players are asked. None learns of a hidden NPC."""

    trait: Name
    opponent: Id
    character: Id = ""
    against: Name = ""
    """The opponent's skill, if it is another."""
    bonus: Signed = 0
    opponent_bonus: Signed = 0
    value: Amount | None = None
    opponent_value: Amount | None = None
    secrecy: Literal["public", "shared", "secret"] = "public"

    for_players = True

    def decide(self, tx: Transaction) -> None:
        one, other = tx.played_by(tx.seat, self.character), tx.known_to(tx.seat, self.opponent)
        if one.id == other.id:
            raise Refusal(_("An opposed roll takes two different characters."))
        if self.secrecy == "secret" and not tx.seat.is_keeper:
            raise Refusal(_("Only the Keeper can roll for somebody else in secret."), "forbidden")
        first = self._side(one, other, self.trait, self.value, self.bonus)
        second = self._side(other, one, self.against.strip() or self.trait, self.opponent_value, self.opponent_bonus)
        prepared(tx, first)
        if not other.is_played_by(tx.seat):
            try:
                prepared(tx, second)
            except Refusal:  # Its suggestion would come from a sheet that this player may not read.
                reason = _(
                    "{name} cannot roll {skill}. Check the spelling, or ask the Keeper.",
                    name=other.name,
                    skill=excerpt(second.trait),
                )
                raise Refusal(reason, "unknown-skill") from None
        _require_conscious(tx, one, first)
        _require_conscious(tx, other, second)
        _require_fit(tx, one, first)
        audience = {"public": EVERYONE, "shared": Audience.of(one.player, other.player), "secret": KEEPER_ONLY}
        told = audience[self.secrecy] if one.is_seen and other.is_seen else KEEPER_ONLY
        stakes = OpposedRollStakes((first, second), (one.name, other.name), told)
        tx.fallback_label = _("{first} against {second}", first=one.name, second=other.name)
        start_contest(tx, first, second, stakes, () if tx.seat.is_keeper else (0,))

    def _side(self, who: Character, foe: Character, trait: str, value: int | None, bonus: int) -> CheckSpec:
        secrecy: Secrecy = "masked" if self.secrecy == "public" and not who.is_investigator else self.secrecy
        if not who.is_seen:
            secrecy = "secret"
        reason = _("against {name}", name=foe.name) if foe.is_seen or secrecy == "secret" else ""
        return CheckSpec(who.id, trait, bonus=bonus, secrecy=secrecy, reason=reason, value=value)


def chosen(table: Table, ids: tuple[str, ...]) -> list[Character]:
    """The characters that the Keeper picked, or the whole party."""
    characters = [table.find(Character, each) for each in dict.fromkeys(ids)] or table.party()
    if not characters:
        raise Refusal(_("There are no investigators yet."), "no-character")
    return characters


def witnesses(table: Table, ids: tuple[str, ...]) -> list[Character]:
    """The characters that the Keeper picked, or all of the party who are conscious."""
    characters = [each for each in chosen(table, ids) if ids or not is_down(each.sheet)]
    if not characters:
        raise Refusal(_("Every investigator is down. Name whoever is to roll even so."), "no-character")
    return characters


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
        whom = CharacterField("characters", _("Who"), many=True)
        secrecy = secrecy_field("public", "shared", "blind", "secret")
        fields = (TraitField("trait", _("Skill")), whom, DIFFICULTY, BONUS, secrecy, *_COMBINED, REASON)
        yield Action(_("Ask for a roll"), AskRoll(""), fields, "Rolls", often=True)
        yield Action(_("Group Luck"), GroupLuck(), (whom,), "Rolls", _("Whoever has the least Luck rolls for all."))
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
