"""From an attack as a source words it to a `Weapon`, and the skill that it is rolled with."""

import re
import unicodedata
from itertools import product

from lanthorn.dice import in_capitals
from lanthorn.importers.limits import SHOTGUN_RANGES, is_damage
from lanthorn.importers.numbers import is_nothing, whole_number
from lanthorn.rules.fight.weapons import WEAPONS, by_range
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.names import folded, is_statistic, standard_name
from lanthorn.rules.sheet import Sheet, Weapon
from lanthorn.rules.skills import family
from lanthorn.value import Value

BRAWL = "Fighting (Brawl)"
BONUS = r"(?:damage\s*bonus|schadensbonus|impact|db|imp\b|sb\b|bd\b|[伤傷]害加值|ダメージ・?ボーナス)"
HALF = r"(?:half|1[/⁄]2|½|半)"

_HALF_BONUS = re.compile(rf"{HALF} ?{BONUS}", re.IGNORECASE)
_BONUS = re.compile(BONUS, re.IGNORECASE)
# A stat block seldom says that a revolver is a firearm: its name, its skill and its usual range in yards.
_FIREARMS = (  # plain: terms
    (
        r"smg|mitraillette|maschinenpistole|subfusil|sub-?machine|tommy|thompson|[冲衝][锋鋒]|サブマシンガン",
        "Submachine Gun",
        20,
    ),
    (r"machine gun|[机機][枪槍]|マシンガン", "Machine Gun", 100),
    (r"schrot|flinte|escopeta|fusil de chasse|calibre (?:12|16|20)", "Rifle/Shotgun", 20),
    (r"fusil|carabin|gewehr|karabiner", "Rifle/Shotgun", 100),
    (r"shotgun|[0-9][ -]?(?:gauge|g\b|bore)|[霰散][弹彈]|[猎獵][枪槍]|ショットガン", "Rifle/Shotgun", 20),
    (
        r"rifle|carbine|musket|elephant gun|winchester|enfield|springfield|\.30[-3]|步[枪槍]|ライフル",
        "Rifle/Shotgun",
        100,
    ),
    (r"rev[oó]lver|pistol|handgun|derringer|luger|[0-9m] auto", "Handgun", 15),
    (r"手[枪槍]|左[轮輪]|[鲁魯]格|拳銃|リボルバー|デリンジャー", "Handgun", 15),
    (r"\b(?:gun|colt|webley|beretta|glock|walther)\b|(?<!\w)\.[0-9]{2}|\b9 ?mm\b", "Handgun", 15),
    (r"\b(?:cross|long)?bow\b|弓", "Bow", 30),
)
_CLUBBING = re.compile(r"\b(?:butt|whip|stock)\b", re.IGNORECASE)
_THROWN = re.compile(r"\bthrow(?:n|ing)\b|投[掷擲]", re.IGNORECASE)
_POINTED = re.compile(
    r"knife|dagger|sword|sab(?:re|er)|rapier|spear|machet|axe\b|hatchet|blade|bayonet|(?<![木竹])刀|匕首|[剑劍剣矛斧]|ナイフ"
    r"|couteau|poignard|dague|épée|hache|messer|dolch|schwert|degen|speer|axt\b|cuchillo|navaja|daga|puñal|espada|hacha",
    re.IGNORECASE,
)
# What may follow the dice: `+ burn`, or the radius of a blast.
_EFFECT = re.compile(r"(?<=[0-9])/[0-9]{1,2}(?![0-9D]).*|[+,(]?(?!DB|D[0-9])[^\W0-9](?<!DB).*")
_RANGE = re.compile(r"\s*[0-9]{1,5}(?:(?:\D{1,9}[0-9]{1,5}){2}| ?/ ?[0-9]{1,5})?\s*(?P<feet>f)?", re.IGNORECASE)
_RATE = re.compile(r"(?>(?:[0-9]{1,2}(?![0-9])|[(),]|or|或|full|auto|burst|全自[动動]|[连連][发發射])+)")
_TOUCH = ("touch", "melee", "contact", "接触", "接觸", "近战", "タッチ")
_MOST_COUNTED = 15
"""`4/6` is four rounds in a gun of six, where `20/30` is a choice of magazines."""
_STOCK = {folded(weapon.name): weapon for weapon in WEAPONS}


class ImportedAttack(Value):
    """What a source says of a weapon. Whatever it leaves out is worked out from the name."""

    name: str
    damage: str
    skill: str = ""
    chance: int | None = None
    ranges: tuple[int, ...] = ()
    shots: int | None = None
    automatic: bool = False
    impales: bool | None = None
    capacity: int | None = None
    malfunction: int | None = None
    loaded: int | None = None
    """The rounds that are in it."""
    unread: tuple[str, ...] = ()
    """Cells of its row that were not understood."""


def armed(sheet: Sheet, attack: ImportedAttack) -> Sheet:
    """The sheet with one more weapon, and with a skill for it if the sheet had none at that value."""
    named = standard_name(attack.skill or attack.name)
    gun, yards = _firearm(attack.name, named or "")
    thrown = "Throw" if _THROWN.search(attack.name) else None
    skill = _skill(sheet, attack, attack.skill or gun or thrown or attack.name, ranged=bool(gun))
    damage, _ = damage_and_effect(attack)
    spread = len(by_range(damage)) > 1
    ranged = bool(gun) or family(skill) == "Firearms"
    pointed = not spread if ranged else bool(_POINTED.search(attack.name))
    reach = () if family(skill) == "Fighting" and not gun else attack.ranges  # A whip's length makes it no firearm.
    usual = _STOCK.get(folded(attack.name), Weapon(attack.name, skill, damage))
    weapon = Weapon(
        name=f"{attack.name} {damage}" if any(each.name == attack.name for each in sheet.weapons) else attack.name,
        skill=skill,
        damage=damage,
        impales=pointed if attack.impales is None else attack.impales,
        ranges=reach or (SHOTGUN_RANGES if spread else (yards,) if ranged else ()),
        shots=attack.shots or usual.shots,
        automatic=attack.automatic or skill in ("Firearms (Submachine Gun)", "Firearms (Machine Gun)"),
        capacity=attack.capacity or usual.capacity,
        malfunction=attack.malfunction or usual.malfunction,
    )
    chance = attack.chance if attack.chance is not None else layout_of(sheet).base(sheet, skill) or 0
    return sheet.but(weapons=(*sheet.weapons, weapon), skills=sheet.skills | {skill: sheet.skills.get(skill, chance)})


def damage_formula(text: str) -> str:
    """`1D4+DB/2` for `1d4 + half damage bonus`."""
    spaced = " ".join(unicodedata.normalize("NFKC", text).split())
    return in_capitals(_BONUS.sub("DB", _HALF_BONUS.sub("DB/2", spaced))).replace(" PLUS ", "+").replace(" ", "")


def damage_and_effect(attack: ImportedAttack) -> tuple[str, bool]:
    """The formula in `1D6 + burn`, and whether more was said. The formula is empty if there is none."""
    written = damage_formula(attack.damage)
    damage = _EFFECT.sub("", written)
    if len(bands := by_range(damage)) == 2 and not attack.ranges and not _firearm(attack.name, attack.skill)[0]:
        damage = bands[0]  # Two formulas are a sawn-off shotgun's ranges, or else two ways to strike.
    return damage if is_damage(damage) else "", damage != written


def from_row(name: str, damage: str, chance: str, reach: str, rate: str, ammo: str, malfunction: str) -> ImportedAttack:
    """A row of the weapons table on an investigator's sheet. The rate is `1 (3)`, `1 or 2`, `1/2` or `full auto`."""
    counts = [int(count) for count in re.findall(r"(?<![/0-9])[0-9]{1,2}(?![0-9])", rate)]
    loaded, stroke, capacity = ammo.partition("/")
    counted = bool(stroke) and 0 <= (whole_number(loaded) or 0) < (whole_number(capacity) or 0) <= _MOST_COUNTED
    attack = ImportedAttack(
        name=name,
        damage=damage,
        chance=whole_number(chance),
        shots=None if is_nothing(rate) else max([1, *counts]),
        automatic=bool(re.search("auto|burst|[连連][发發射]|自[动動]", rate, re.IGNORECASE)),
        capacity=whole_number(capacity if counted else loaded),
        loaded=whole_number(loaded) if counted else None,
        malfunction=100 if malfunction == "00" else whole_number(malfunction),
    )
    understood = {
        chance: attack.chance is not None,
        rate: bool(_RATE.fullmatch(folded(rate))),
        ammo: counted or whole_number(ammo) is not None,
        malfunction: attack.malfunction is not None,
    }
    unread = tuple(cell for cell, read in understood.items() if not (read or is_nothing(cell)))
    return with_range(attack.but(unread=unread), reach)


def with_range(attack: ImportedAttack, written: str) -> ImportedAttack:
    """Add a range such as `15 yards` or `10/20/50`. `Touch` gives none, and `STR/5` is not understood."""
    figures = _RANGE.match(written)
    if not figures:
        touch = is_nothing(written) or folded(written) in _TOUCH
        return attack if touch else attack.but(unread=(*attack.unread, written))
    per_yard = 3 if figures["feet"] else 1
    yards = (int(each) for each in re.findall("[0-9]+", figures[0]))
    return attack.but(ranges=tuple(max(1, each // per_yard) for each in yards if each))


def _firearm(name: str, skill: str) -> tuple[str | None, int]:
    """The skill and the range of the firearm that a weapon seems to be, by its name or else by its skill."""
    if family(skill) != "Fighting" and not _CLUBBING.search(name):
        for clue, (words, kind, yards) in product((name, skill.removesuffix("/Shotgun)")), _FIREARMS):  # plain: a term
            if re.search(words, clue, re.IGNORECASE):
                return f"Firearms ({kind})", yards  # plain: a term
    return None, 15


def _skill(sheet: Sheet, attack: ImportedAttack, written: str, ranged: bool) -> str:
    """The skill that the source names, unless the weapon has a chance of its own that differs from it."""
    standard = standard_name(written)
    if standard is None or is_statistic(standard):
        specialised = (skill for skill in sheet.skills if skill.endswith(f"({written})"))
        unrated = attack.chance is None and not attack.skill
        standard = written if written in sheet.skills else next(specialised, None)
        standard = standard or (f"Fighting ({written})" if standard_name(written) else written)  # plain: a term
        if unrated and standard not in sheet.skills:
            return "Fighting" if "Fighting" in sheet.skills else BRAWL
        if standard not in sheet.skills and not attack.skill and attack.chance == sheet.skills.get(BRAWL):
            return BRAWL  # A knife at the Brawl skill's value is rolled with it.
    own = f"{'Firearms' if ranged else 'Fighting'} ({attack.name})"
    for skill in (standard, own):
        if attack.chance is None or sheet.skills.get(skill, attack.chance) == attack.chance:
            return skill
    return f"{attack.name} at {attack.chance}%"  # plain: the name of a skill
