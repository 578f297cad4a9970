"""Taking over another table's settings and house rules."""

from collections.abc import Iterator

from msgspec.structs import asdict

from lanthorn.language import Wording, _, joined
from lanthorn.narration import Line
from lanthorn.play.journal.keepers_pages import HOUSE_RULES, KeepersPage, add_house_rules, remove_house_rules
from lanthorn.play.setup import apply_settings, differing_settings
from lanthorn.play.undo import PutsItselfBack
from lanthorn.table import ChoiceField, Command, Feature, Field, Settings, Table, Transaction
from lanthorn.table.feature import settings_of


def house_rules_of(table: Table) -> str:
    return page.text.strip() if (page := table.get(KeepersPage, HOUSE_RULES)) else ""


def settings_to_copy(source: Table, target: Table) -> Settings:
    """Under other rules, only those that both tables heed."""
    theirs, ours = ({each.name for each in settings_of(table.rules)} for table in (source, target))
    shared = theirs if source.info.preset == target.info.preset else theirs & ours
    return target.settings.but(**{name: getattr(source.settings, name) for name in shared})


def unusual_settings(table: Table) -> Iterator[str]:
    usual, chosen = asdict(Settings()), asdict(table.settings)
    for field in settings_of(table.rules):
        if chosen[field.name] != usual[field.name]:
            yield _("{setting}: {value}", setting=field.label, value=_worded(field, chosen[field.name]))


def _worded(field: Field, value: object) -> str:
    if isinstance(field, ChoiceField):
        return next((choice.label for choice in field.choices if choice.value == value), str(value))
    return (_("yes") if value else _("no")) if isinstance(value, bool) else str(value)


class SettingsCopied(PutsItselfBack, tag="settings-copied"):
    changed: tuple[Wording, ...]
    before: Settings
    after: Settings
    house_rules: str
    """What was added to them."""

    reaches_all_groups = True

    def words(self) -> Line:
        settings = _("The Keeper changes the table’s settings: {settings}.", settings=joined("; ", self.changed))
        rules = _("There are new house rules, under Rules.")
        return Line(joined(" ", (settings if self.changed else "", rules if self.house_rules else "")))

    def undo_label(self) -> str:
        return _("Copying another table’s settings")

    def put_back(self, tx: Transaction) -> None:
        """What the Keeper has changed since stays."""
        before, after, now = asdict(self.before), asdict(self.after), asdict(tx.settings)
        settings = {name: before[name] if value == after[name] else value for name, value in now.items()}
        tx.put(tx.info.but(settings=Settings(**settings)))
        remove_house_rules(tx, self.house_rules)


class CopySettings(Command, tag="copy-settings"):
    settings: Settings
    house_rules: str

    from_server = True

    def decide(self, tx: Transaction) -> None:
        before, new_rules = tx.settings, "" if self.house_rules in house_rules_of(tx) else self.house_rules
        add_house_rules(tx, new_rules)
        tx.tell(SettingsCopied(differing_settings(tx, self.settings), before, self.settings, new_rules))
        apply_settings(tx, self.settings)


class CopyingSettings(Feature):
    accepts = (CopySettings,)
