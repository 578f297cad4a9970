"""From stat blocks to characters: one for each column, with what the blocks share given to each."""

import re
from collections.abc import Iterator

from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.imported import UNNAMED, ImportedCharacter
from lanthorn.importers.numbers import is_nothing
from lanthorn.importers.statblock.blocks import StatBlock
from lanthorn.importers.statblock.patterns import ATTACKS, FURNITURE, NO_DODGE, SAN_LOSS, TICK
from lanthorn.importers.statblock.tidying import HEADING
from lanthorn.importers.statblock.tokens import StatField, StatRating, StatSection, StatToken
from lanthorn.language import _, plural, term
from lanthorn.refusal import excerpt
from lanthorn.rules.names import CHARACTERISTICS, folded, is_statistic, standard_name

_MOST_SHARING = 12
_MOST_TOKENS = 500
_TOO_LONG = plural(
    "Only the first {count} entry of this block was read.",
    "Only the first {count} entries of this block were read.",
    _MOST_TOKENS,
)
_FIGURES = re.compile(r"[0-9]|^\+|^damage|\bDB\b|damage bonus|(?:armou?r|[护護]甲|[装裝]甲):", re.IGNORECASE)
_SEVERAL = re.compile(r"(Science|Language) \((.+,.+)\)")
_PUNCTUATION = f" \n.,;:|()*-、。{HEADING}{TICK}"


def characters(text: str, blocks: list[StatBlock]) -> Iterator[ImportedCharacter]:
    for group in _groups(blocks):
        for block in group:
            tokens, borrowed = _share(block, group)
            leftovers = list(_leftovers(text, block))
            for column in range(block.columns):
                draft = _named(block, group, column)
                for token in tokens[:_MOST_TOKENS]:
                    _apply(draft, text, token, column, block.columns)
                if any(map(NO_DODGE.search, leftovers)):
                    draft.values.setdefault("Dodge", 0)
                # A monster has no EDU, and no Sanity unless its block gives one.
                draft.lacks_sanity |= not draft.values.keys() & {"EDU", "Sanity"}
                if len(tokens) > _MOST_TOKENS:
                    draft.unread.append(_TOO_LONG)
                if block is blocks[0] and (preamble := _words(text[: block.start])):
                    draft.skip(preamble)
                if borrowed:
                    draft.notes.append(
                        _("This block has no combat or skills of its own, and takes those that follow it.")
                    )
                for leftover in filter(_FIGURES.search, map(draft.remark, leftovers)):
                    quoted = excerpt(leftover.replace("\n", " "), 80)
                    draft.unread.append(_("{text} is kept only as a note.", text=quoted))
                yield draft.finish(unhurt=True)


def _groups(blocks: list[StatBlock]) -> list[list[StatBlock]]:
    """The forms of one creature go together, and so do bare blocks with the one that ends in their skills."""
    groups: list[list[StatBlock]] = []
    for block in blocks:
        previous = groups[-1][-1] if groups and len(groups[-1]) < _MOST_SHARING else None
        if previous and ((block.head.form and not block.title) or _shares_skills(previous, block)):
            groups[-1].append(block)
        else:
            groups.append([block])
    return groups


def _shares_skills(bare: StatBlock, following: StatBlock) -> bool:
    """A block that stops at its numbers, before another of its kind: two people, or two creatures."""
    if any(not isinstance(token, StatField) or token.label == SAN_LOSS for token in bare.tokens):
        return False
    kinds = [{each.label for each in block.core if each.cells[0].value} for block in (bare, following)]
    return not (kinds[0] ^ kinds[1]).intersection(CHARACTERISTICS) and bare.end - bare.tokens[-1].end < 10


def _share(block: StatBlock, group: list[StatBlock]) -> tuple[list[StatToken], bool]:
    """The tokens that apply to a block, and whether its skills are another's."""
    last = group[-1]
    if block.head.form or last.head.form:
        tokens = [token for each in group for token in each.tokens if _is_for(token, each, block, group)]
        return tokens, False
    shared = [token for token in last.tokens if isinstance(token, StatRating)] if block is not last else []
    return [*block.tokens, *shared], bool(shared)


def _is_for(token: StatToken, home: StatBlock, block: StatBlock, group: list[StatBlock]) -> bool:
    """Whether what is printed under one form of a creature holds for a form."""
    if isinstance(token, StatRating) and token.form:
        named = [each for each in group if folded(token.form).removesuffix("form") in folded(each.head.form)]
        return block is (named[0] if named else home)
    if home is group[-1] and home is not block:
        if isinstance(token, StatRating):
            fighting = token.weapons or token.halved or standard_name(token.name) == "Dodge"
            return not fighting and all(token.name != own.name for own in block.tokens if isinstance(own, StatRating))
        return isinstance(token, StatSection) or (isinstance(token, StatField) and token.label == SAN_LOSS)
    return home is block


def _named(block: StatBlock, group: list[StatBlock], column: int) -> SheetDraft:
    title = block.title or (group[0].title if block.head.form else None)
    name = title.name if title else ""
    if block.head.columns:
        name = block.head.column_name(name or UNNAMED, column)
    elif block.head.form and not block.title:
        name = f"{name} ({block.head.form})" if name else block.head.form
    draft = SheetDraft(name)
    if title:
        draft.age(title.age)
        if len(title.description) <= 60:
            draft.describe(occupation=title.description or ("" if title.name in name else title.name))
        else:
            draft.tell("Description", title.description)
    return draft


def _apply(draft: SheetDraft, text: str, token: StatToken, column: int, columns: int) -> None:
    if isinstance(token, StatField):
        _apply_field(draft, text, token, column, columns)
    elif isinstance(token, StatRating):
        _apply_rating(draft, text, token, column, columns)
    elif isinstance(token, StatSection) and not is_nothing(token.remark):
        draft.tell("Tomes and spells", " ".join(token.remark.strip("| ").split()))


def _apply_field(draft: SheetDraft, text: str, field: StatField, column: int, columns: int) -> None:
    shared = len(field.cells) == 1 and field.label not in CHARACTERISTICS
    spare = any(cell.value for cell in field.cells[columns:])
    if not shared and (len(field.cells) < columns or (spare and columns > 1)):
        if any(cell.value for cell in field.cells):
            draft.unread.append(
                _("{text} does not have a value for each column.", text=excerpt(text[field.start : field.end]))
            )
        return
    if spare:
        draft.skip(text[field.cells[0].end : field.cells[-1].end])
    cell = field.cells[0 if shared else column]
    draft.tell(field.label, " ".join(field.remark.split()))
    if field.label == SAN_LOSS:
        draft.describe(san_loss=draft.sheet.san_loss or cell.value)
    elif field.label == ATTACKS:
        draft.describe(attacks=int(cell.value or 0))
        if field.roll and not cell.value:
            draft.unread.append(_("Attacks per round are rolled, {formula}. The sheet says 1.", formula=field.roll))
    elif field.roll and not cell.value:
        draft.state_average(field.label, field.roll)
    else:
        draft.state(field.label, cell.value)
        draft.lacks_sanity |= field.label == "Sanity" and not cell.value
        if cell.span:
            name, span = term(field.label), cell.value + cell.span
            draft.notes.append(_("{name} is given as {span}, and takes the first.", name=name, span=span))
        if cell.most and field.label in ("HP", "MP"):
            draft.state(f"{field.label} max", cell.most)  # plain: a term


def _apply_rating(draft: SheetDraft, text: str, rating: StatRating, column: int, columns: int) -> None:
    if not rating.chances:
        draft.attacks += rating.weapons
        return
    chance = rating.chances[column if len(rating.chances) == columns else 0]
    if len(rating.chances) not in (1, columns):
        draft.unread.append(
            _("{text} has several values. The first is kept.", text=excerpt(text[rating.start : rating.end]))
        )
    if rating.halved:
        draft.sixth_edition = False
    standard = standard_name(rating.name)
    own_skill = standard is not None and not (is_statistic(standard) and rating.weapons)
    if several := _SEVERAL.fullmatch(standard or ""):
        for speciality in several[2].split(","):
            draft.state(f"{several[1]} ({speciality.strip()})", chance)
    elif own_skill or not rating.weapons:
        draft.state(rating.name, chance)
    if text.endswith(TICK, 0, rating.start):
        draft.play.ticks.append(standard or rating.name)
    for attack in rating.weapons:
        skill = rating.name if own_skill or attack.name != rating.name else ""
        draft.attacks.append(attack.but(name=attack.name[0].upper() + attack.name[1:], skill=skill, chance=chance))


def _leftovers(text: str, block: StatBlock) -> Iterator[str]:
    """The words of a block that nothing accounts for."""
    spans = [(token.start, token.end) for token in block.tokens] + [(block.head.start, block.core[0].start)]
    if block.title:
        spans.append((block.title.start, block.title.end))
    at = block.start
    for start, end in [*sorted(spans), (block.end, block.end)]:
        if words := _words(text[at:start]):
            yield words
        at = max(at, end)


def _words(text: str) -> str:
    """Empty for punctuation and the heads of columns."""
    words = text.replace(HEADING, "").lstrip(_PUNCTUATION.replace("(", "")).rstrip(" \n,;:|(")
    return "" if is_nothing(FURNITURE.sub("", words[:200]).strip(_PUNCTUATION)) else words
