"""Finding the fields, headings, skills and attacks of a text, in one pass."""

import re
from collections.abc import Callable

from lanthorn.importers.attacks import ImportedAttack, with_range
from lanthorn.importers.statblock import patterns
from lanthorn.importers.statblock.skill_names import SkillName, after_prose, name_before
from lanthorn.importers.statblock.tokens import StatCell, StatField, StatRating, StatSection, StatToken
from lanthorn.rules.names import CHARACTERISTICS, standard_name
from lanthorn.rules.skills import family

MOST_CELLS = 60

_GAP = re.compile(r"[\W_]{0,40}")
# What a value trails behind it, as in `9-point skin`: up to a full stop, or the end of a line that is not carried on.
_REMARK = re.compile(
    r"(?:-|,(?= but)| ?(?=[a-z(にのを点點ポ])| (?=Sanity|SAN |Point|Punkt))(?>(?:[^.。|\n]|\n(?=[a-z])){1,300})[.。]?"
)
_WEAPON_NAME = re.compile(r"[\s,;|]*+(?:\. )?(?P<name>\.?\w[\w.'/-]*+(?: [\w.'/-]++){0,3})(?P<mark> ?[,:(|-])? ?")
_SPELLS = re.compile(r"[\s|]{0,4}(?:(?>(?:[^.。\n]|\n(?![\n\x02])){1,600})[.。]|(?>(?:[^\n]|(?<=[,、])\n){1,600}))")
_MOTHER_TONGUE = re.compile(
    r"([^()]+) \((?:own|native|mother tongue|(?:langue )?maternelle|Muttersprache|(?:lengua )?(?:propia|materna))\)",
    re.IGNORECASE,
)
_NEXT_PART = re.compile(
    rf"(?:{patterns.FIELD}|{patterns.SECTION})(?:(?<=:)|(?= ?[0-9]))|[0-9]{{1,3}} ?%(?! chance)",
    re.IGNORECASE | re.MULTILINE,
)


def scan(text: str) -> list[StatToken]:
    return _Scanner(text).tokens()


def adjacent(text: str, start: int, end: int) -> bool:
    """Whether only spaces and punctuation lie between two places."""
    return _GAP.fullmatch(text, start, end) is not None


def _detailed(attack: ImportedAttack, detail: re.Match[str]) -> ImportedAttack:
    """No gun fires more than three shots in a round, so more than that is what it holds."""
    if detail["range"]:
        return with_range(attack, detail["range"])
    if detail["malfunction"]:
        return attack.but(malfunction=int(detail["malfunction"]) or 100)
    rounds = int(detail["rounds"])
    return attack.but(shots=rounds) if "shots" in detail[0].lower() and rounds <= 3 else attack.but(capacity=rounds)


class _Scanner:
    def __init__(self, text: str) -> None:
        self._text = text
        self._found: list[StatToken] = []
        self._section = self._form = ""
        self._family = ""
        """The `Science` of `Sciences (Biology 70%, Chemistry 90%)`, until the bracket closes."""
        self._in_pulp_section = False

    def tokens(self) -> list[StatToken]:
        readers: dict[str, Callable[[re.Match[str]], StatToken | None]]
        readers = {"field": self._field, "section": self._heading, "harm": self._unrated_weapon}
        at = 0
        while match := patterns.TOKEN.search(self._text, at):
            read = next((reader for group, reader in readers.items() if match[group]), self._rating)
            if token := read(match):
                token.for_pulp = self._in_pulp_section and not isinstance(token, StatField)
                self._found.append(token)
            at = max(match.end(), self._last_end)
        return self._found

    @property
    def _last_end(self) -> int:
        return self._found[-1].end if self._found else 0

    def _starts_line(self, at: int) -> bool:
        return self._text[max(0, at - 3) : at].rstrip("| \x02")[-1:] in ("", "\n")

    def _field(self, match: re.Match[str]) -> StatField | None:
        marked = bool(match["colon"]) or self._starts_line(match.start()) or match["label"] == "HP"
        if match["loss"]:
            loss = patterns.LOSS.match(self._text, match.end())
            label, roll = patterns.SAN_LOSS, ""
            cells = [StatCell(f"{loss[1]}/{loss[2]}".replace(" ", "").upper(), loss.end())] if loss else []
        else:
            label = patterns.ATTACKS if match["attacks"] else standard_name(match["label"]) or ""
            cells, roll = self._cells(label, match.end())
        if not cells or self._ends_a_skill(match, cells[0]):
            return None
        if label in CHARACTERISTICS:
            self._section = self._form = self._family = ""
            self._in_pulp_section = False
        found = StatField(match.start(), cells[-1].end, label, cells, marked, roll)
        if label in (patterns.SAN_LOSS, patterns.ATTACKS, "Armour", "Move"):
            speeds = patterns.OTHER_SPEEDS.match(self._text, found.end) if label == "Move" else None
            found.end = self._remark_end(_REMARK, speeds.end() if speeds else found.end)
            found.remark = self._text[match.end() : found.end] if found.end > cells[-1].end or cells[0].most else ""
        return found

    def _ends_a_skill(self, match: re.Match[str], cell: StatCell) -> bool:
        """`Occult Power 40%` is a skill, though it ends as a statistic does."""
        rated = self._text[cell.end - 1] in "%)" and bool(self._section)
        return (
            rated
            and not self._starts_line(match.start())
            and self._text[max(0, match.start() - 2) : match.start()].strip().isalpha()
        )

    def _cells(self, label: str, at: int) -> tuple[list[StatCell], str]:
        pattern = patterns.SIGNED_CELL if label in ("Damage Bonus", "Build") else patterns.CELL
        cells: list[StatCell] = []
        roll = ""
        while len(cells) < MOST_CELLS and (match := pattern.match(self._text, at)):
            parts, at = match.groupdict(""), match.end()
            if not parts.get("roll"):
                number = (parts["number"] + parts.get("thousands", "")).translate(str.maketrans("OlI", "011"))
                number = "0" if parts.get("zero") else number
                cells.append(StatCell(number, at, parts.get("most", ""), parts.get("span", "")))
            elif roll:
                break
            else:
                roll = parts["roll"]
                if cells:
                    cells[-1].end = at
                last = at
        return cells or ([StatCell("", last)] if roll else []), roll

    def _remark_end(self, pattern: re.Pattern[str], start: int) -> int:
        remark = pattern.match(self._text, start)
        if not remark:
            return start
        following = _NEXT_PART.search(self._text, start, remark.end() + 3)
        if following and following[0].endswith("%"):
            capital = re.compile(r"[A-Z]|$").search(self._text, start, following.start())
            return capital.start() if capital else start
        if following and following["label"] and patterns.CHARACTERISTIC.fullmatch(following["label"]):
            # The next block has begun, so its title is among these words.
            return start + (after_prose(self._text[start : following.start()]) or following.start() - start)
        return min(following.start(), remark.end()) if following else remark.end()

    def _heading(self, match: re.Match[str]) -> StatSection | None:
        before = self._text[max(0, match.start() - 2) : match.start()].strip()
        after = self._text[match.end() : match.end() + 2].strip()[:1]
        placed = self._starts_line(match.start()) or adjacent(self._text, self._last_end, match.start())
        if match["ending"] is None:
            unbroken = match[0].istitle() and after.isupper() and before[-1:].islower()
            heads = (placed or unbroken) and not (match[0].islower() or after.islower() or after.isdigit())
            heads = heads and (match[0].isascii() or self._text[match.end()] in " |")
        else:
            heads = placed or before.endswith((".", "。")) or (match[0][0].isupper() and ":" in match["ending"])
        kind = next(kind for kind in ("combat", "skills", "languages", "spells") if match[kind])
        if not heads or (kind == "languages" and before.endswith((",", "、"))):
            return None
        self._section, self._form, self._family = kind, match["form"] or "", ""
        self._in_pulp_section = bool(match["pulp"]) or self._form.casefold() == "pulp"
        end = self._remark_end(_SPELLS, match.end()) if kind == "spells" else match.end()
        return StatSection(match.start(), end, kind, self._text[match.end() : end])

    def _rating(self, match: re.Match[str]) -> StatRating | None:
        text, chance, last = self._text, int(match["chance"]), self._found[-1] if self._found else None
        marked = bool(match["percent"] or match["halves"])
        damage = patterns.DAMAGE.match(text, match.end())
        certain = bool(match["halves"] or (damage and marked))
        if not marked and not patterns.AFTER_BARE_RATING.match(text, match.end()):
            return None
        if not marked and text.endswith("(", 0, match.start()) and text.startswith(" ", match.end()):
            return None  # `Firearms (38 Special)`
        if (
            marked
            and isinstance(last, StatRating)
            and last.chances
            and text[last.end : match.start()].strip("|/ ") == ""
        ):
            last.chances.append(chance)
            last.end = match.end()
            self._add_damage(last, damage)
            return None
        name = name_before(text, self._last_end, match.start(), certain=certain)
        if name is None or not (name.known or certain or self._is_listed(name, match)):
            return None
        rating = StatRating(
            name.start, match.end(), self._in_context(name), [chance], self._form, bool(match["halves"])
        )
        if text.startswith(")", match.end()):
            self._family = ""
        if not damage and family(standard_name(rating.name) or "") in ("Fighting", "Firearms", "Throw"):
            damage = patterns.NAMED_WEAPON.match(text, match.end())
        self._add_damage(rating, damage)
        return rating

    def _unrated_weapon(self, harm: re.Match[str]) -> StatRating | None:
        """`Switchblade, damage 1D4` or `Shotgun Damage: 4D6`, standing as an item does and not in a sentence."""
        text = self._text
        line = max(self._last_end, text.rfind("\n", max(0, harm.start() - 60), harm.start()) + 1, harm.start() - 60)
        named = _WEAPON_NAME.fullmatch(text, line, harm.start())
        damage = patterns.DAMAGE.match(text, harm.start())
        if not (named and damage and self._found) or named["name"][0].islower():
            return None
        listed = adjacent(text, self._last_end, named.start("name"))
        if not listed or not (named["mark"] or text.startswith(":", harm.end())):
            return None
        rating = StatRating(named.start("name"), harm.end(), named["name"], [], self._form, halved=False)
        self._add_damage(rating, damage)
        return rating

    def _is_listed(self, name: SkillName, rating: re.Match[str]) -> bool:
        """Whether an unknown name and its number stand as an item of a list does, and not as words in a sentence."""
        if not self._section:
            return False
        follows = adjacent(self._text, self._last_end, name.start)
        if rating["percent"]:
            return follows or self._text[max(0, name.start - 2) : name.start].strip() in (",", "、", ";")
        return follows and self._section != "combat" and self._text[rating.end() : rating.end() + 1] in ",、.。\n"

    def _add_damage(self, rating: StatRating, damage: re.Match[str] | None) -> None:
        name = rating.name
        while damage:
            attack, rating.end = (
                ImportedAttack(damage.groupdict().get("name", name).strip(), damage["damage"]),
                damage.end(),
            )
            while detail := patterns.WEAPON_DETAIL.match(self._text, rating.end):
                attack, rating.end = _detailed(attack, detail), detail.end()
            rating.weapons.append(attack)
            damage = patterns.OTHER_WEAPON.match(self._text, rating.end)

    def _in_context(self, name: SkillName) -> str:
        self._family = name.opens or self._family
        if self._family:
            return f"{self._family} ({name.text})"
        if self._section == "languages":
            if not name.known and (own := _MOTHER_TONGUE.fullmatch(name.text)):
                return f"Language (Own: {own[1]})"  # plain: a term
            if not name.known:
                return f"Language ({name.text})"  # plain: a term
            if family(standard_name(name.text) or "") != "Language":
                self._section = "skills"
        return name.text
