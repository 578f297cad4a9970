"""From an attack as a source words it to a `Weapon`, and the skill that it is rolled with."""

import re
import unicodedata
from itertools import product

from lanthorn.importers.bounds import SHOTGUN_RANGES
from lanthorn.rules.fight.weapons import by_range
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.names import is_statistic, standard_name
from lanthorn.rules.sheet import Sheet, Weapon
from lanthorn.rules.skills import family
from lanthorn.value import Value

BRAWL = "Fighting (Brawl)"
BONUS = r"(?:damage\s*bonus|db|[伤傷]害加值|ダメージ・?ボーナス)"
HALF = r"(?:half|1[/⁄]2|½)"

_HALF_BONUS = re.compile(rf"{HALF} ?{BONUS}", re.IGNORECASE)
_BONUS = re.compile(BONUS, re.IGNORECASE)
# A stat block seldom says that a revolver is a firearm: its name, its skill and its usual range in yards.
_FIREARMS = (
    (r"smg|sub-?machine|tommy|thompson|[冲衝][锋鋒]|サブマシンガン", "Submachine Gun", 20),
    (r"machine gun|[机機][枪槍]|マシンガン", "Machine Gun", 100),
    (r"shotgun|[0-9][ -]?(?:gauge|g\b|bore)|[霰散][弹彈]|ショットガン", "Rifle/Shotgun", 20),
    (r"rifle|carbine|musket|步[枪槍]|ライフル", "Rifle/Shotgun", 100),
    (
        r"revolver|pistol|handgun|derringer|luger|[0-9m] auto|手[枪槍]|左[轮輪]|拳銃|リボルバー|デリンジャー",
        "Handgun",
        15,
    ),
    (r"\b(?:cross|long)?bow\b|弓", "Bow", 30),
)
_CLUBBING = re.compile(r"\b(?:butt|whip|stock)\b", re.IGNORECASE)
_POINTED = re.compile(r"knife|dagger|sword|rapier|spear|machete|axe\b|blade|刀|匕首|[剑劍剣矛斧]|ナイフ", re.IGNORECASE)


class Attack(Value):
    """What a source says of a weapon. Whatever it leaves out is worked out from the name."""

    name: str
    damage: str
    skill: str = ""
    chance: int | None = None
    ranges: tuple[int, ...] = ()
    shots: int = 1
    automatic: bool = False
    impales: bool | None = None
    capacity: int | None = None
    malfunction: int | None = None


def armed(sheet: Sheet, attack: Attack) -> Sheet:
    """The sheet with one more weapon, and with a skill for it if the sheet had none at that value."""
    named = standard_name(attack.skill or attack.name)
    gun, yards = _firearm(attack.name, named or "")
    skill = _skill(sheet, attack, attack.skill or gun or attack.name, ranged=bool(gun))
    damage = damage_formula(attack.damage)
    spread = len(by_range(damage)) == len(SHOTGUN_RANGES)
    ranged = bool(gun) or family(skill) == "Firearms"
    pointed = not spread if ranged else bool(_POINTED.search(attack.name))
    weapon = Weapon(
        name=f"{attack.name} {damage}" if any(each.name == attack.name for each in sheet.weapons) else attack.name,
        skill=skill,
        damage=damage,
        impales=pointed if attack.impales is None else attack.impales,
        ranges=attack.ranges or (SHOTGUN_RANGES if spread else (yards,) if ranged else ()),
        shots=attack.shots,
        automatic=attack.automatic or skill in ("Firearms (Submachine Gun)", "Firearms (Machine Gun)"),
        capacity=attack.capacity,
        malfunction=attack.malfunction,
    )
    chance = attack.chance if attack.chance is not None else layout_of(sheet).base(sheet, skill) or 0
    return sheet.but(weapons=(*sheet.weapons, weapon), skills=sheet.skills | {skill: sheet.skills.get(skill, chance)})


def damage_formula(text: str) -> str:
    """`1D4+DB/2` for `1d4 + half damage bonus`."""
    spaced = " ".join(unicodedata.normalize("NFKC", text).split())
    return _BONUS.sub("DB", _HALF_BONUS.sub("DB/2", spaced)).upper().replace(" ", "")


def with_range(attack: Attack, written: str) -> Attack:
    """Add a range such as `15 yards` or `10/20/50`. `Touch` and `STR/5` give none."""
    figures = re.match(r"\s*([0-9]{1,5})(?:\D{1,9}([0-9]{1,5})\D{1,9}([0-9]{1,5}))?\s*(f)?", written, re.IGNORECASE)
    if not figures:
        return attack
    per_yard = 3 if figures[4] else 1
    return attack.but(ranges=tuple(max(1, int(each) // per_yard) for each in figures.groups()[:3] if each))


def with_rate(attack: Attack, written: str) -> Attack:
    """Add a rate of fire such as `1 (3)`, `1 or 2`, `1/2` or `full auto`."""
    counts = [int(count) for count in re.findall(r"(?<![/0-9])[0-9]{1,2}(?![0-9])", written)]
    return attack.but(shots=max([1, *counts]), automatic=bool(re.search("auto|burst", written, re.IGNORECASE)))


def _firearm(name: str, skill: str) -> tuple[str | None, int]:
    """The skill and the range of the firearm that a weapon seems to be, by its name or else by its skill."""
    if family(skill) != "Fighting" and not _CLUBBING.search(name):
        for clue, (words, kind, yards) in product((name, skill.removesuffix("/Shotgun)")), _FIREARMS):
            if re.search(words, clue, re.IGNORECASE):
                return f"Firearms ({kind})", yards
    return None, 15


def _skill(sheet: Sheet, attack: Attack, written: str, ranged: bool) -> str:
    """The skill that the source names, unless the weapon has a chance of its own that differs from it."""
    standard = standard_name(written)
    if standard is None or is_statistic(standard):
        specialised = (skill for skill in sheet.skills if skill.endswith(f"({written})"))
        unrated = attack.chance is None and not attack.skill
        standard = written if written in sheet.skills else next(specialised, None)
        standard = standard or (f"Fighting ({written})" if standard_name(written) else written)
        if unrated and standard not in sheet.skills:
            return "Fighting" if "Fighting" in sheet.skills else BRAWL
    own = f"{'Firearms' if ranged else 'Fighting'} ({attack.name})"
    for skill in (standard, own):
        if attack.chance is None or sheet.skills.get(skill, attack.chance) == attack.chance:
            return skill
    return f"{attack.name} at {attack.chance}%"
