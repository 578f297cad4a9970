"""The wording of stat blocks. Every repeat here is bounded or possessive, so no text makes a pattern run away."""

# plain file: these words are read, and never shown.

import re

from lanthorn.importers.attacks import BONUS, HALF
from lanthorn.rules.aliases import ALIASES, SIMPLIFIED
from lanthorn.rules.names import CHARACTERISTICS, is_idea_or_know

SAN_LOSS = "Sanity loss"
ATTACKS = "Attacks per round"
TICK = "☑"
"""Stands just before a skill that is ticked on a printed sheet."""
STATISTICS = (*CHARACTERISTICS, "HP", "MP", "Sanity", "Luck", "Damage Bonus", "Build", "Move", "Armour")

_TRADITIONAL: dict[str, str] = {}
for _code, _simplified in SIMPLIFIED.items():
    _TRADITIONAL[_simplified] = _TRADITIONAL.get(_simplified, _simplified) + chr(_code)


def any_of(*phrases: str) -> str:
    """A pattern for some phrases, in either Chinese script and with any spacing."""
    spellings = {" ": r"\s*+", "・": "・?"} | {letter: f"[{both}]" for letter, both in _TRADITIONAL.items()}
    longest_first = sorted(phrases, key=len, reverse=True)
    return "(?:{})".format("|".join("".join(spellings.get(c, re.escape(c)) for c in each) for each in longest_first))


def _labels(*statistics: str) -> str:
    names = (name for statistic in statistics for name in (statistic, *ALIASES[statistic]))
    return any_of(*(name for name in names if not is_idea_or_know(name) and name != "AR"))


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_DICE = r"[0-9]{0,4}D[0-9]{1,4}"
_AMOUNT = rf"(?:{_DICE}|[0-9]{{1,4}})(?: ?[-+] ?(?:{_DICE}|[0-9]{{1,4}})){{0,3}}"
_NOTHING = r"(?:n/?a|none|varies|special|なし|[无無])(?![a-z])\.?|[-ー]{1,3}(?![0-9])|\?{1,3}"
_HALF_AND_FIFTH = r"\(\s?(?:Hard\s?)?[0-9]{1,4}%?\s?/\s?(?:Extreme\s?)?[0-9]{1,3}%?\s?\)"
_TIMES = r"(?:\s?[×x*]\s?5(?![0-9]))"
_SANITY = any_of("Sanity Points", "Sanity Point", "Sanity", "SAN", "理智值", "理智", "SAN值", "正気度", "SAN値")
_LOSS = any_of("loss", "cost", "损失", "丧失")
_PER_ROUND = any_of(
    *("Attacks per round", "Attack per round", "Attacks a round", "Attacks/round", "# Attacks", "Number of attacks"),
    *("攻击次数", "每回合攻击次数", "每轮攻击次数", "每回合攻击", "1ラウンドの攻撃回数", "攻撃回数"),
)

LABEL = _compile(rf"(?<![a-z]){_labels(*STATISTICS)}(?![a-z])")
CHARACTERISTIC = _compile(rf"(?<![a-z]){_labels(*CHARACTERISTICS)}(?![a-z])")
VITAL = _compile(rf"(?<![a-z]){_labels(*CHARACTERISTICS, 'HP')}(?![a-z])")
FIELD = (
    rf"(?<![a-z])(?:(?:Average|Avg\.?|Av\.|平均)\s?)?"
    rf"(?:(?P<loss>{_SANITY}\s?{_LOSS}|{_SANITY}(?=[:\s]{{0,3}}[0-9D+]{{1,7}} ?/ ?{_DICE}))"
    rf"|(?P<attacks>{_PER_ROUND})|(?P<label>{_labels(*STATISTICS)}))(?![a-z])"
    r"(?: ?\((?![0-9])[^()\n]{1,20}\))?(?:\.| ?\*)?(?P<colon> ?[:=])?(?: up to)?"
)
# After a colon the figures may come late, as in `Sanity loss: it costs 0/1D6 to see one`.
_PREAMBLE = rf"(?:(?<=:)[^0-9\n.。:]{{1,80}}+(?={_AMOUNT} ?/ ?{_DICE})|[\s|]{{0,6}})"
LOSS = _compile(rf"{_PREAMBLE}({_AMOUNT})(?: ?\* ?)?\s?/\s?({_AMOUNT})")
CELL = _compile(
    rf"[\s|]{{0,12}}(?:(?P<roll>\(?{_DICE}(?: ?[-+] ?(?:{_DICE}|[0-9]{{1,3}}))?{_TIMES}?\)?{_TIMES}?)"
    r"|(?P<number>(?-i:[0-9][0-9O]{0,6}+|[lI][0-9]{1,2}(?![0-9])))(?>(?:,(?P<thousands>[0-9]{3})(?![0-9]))?)"
    rf"(?P<span>-[0-9]{{1,3}}(?![0-9D]))?(?!D[0-9]|\.[0-9]|ラウンド)(?: ?/ ?(?P<most>[0-9]{{1,4}})(?:/[0-9]{{1,3}})?)?"
    rf"%?\**(?: ?{_HALF_AND_FIFTH}| \([0-9]{{1,4}}\*\))?|{_NOTHING})"
)
SIGNED_CELL = _compile(
    rf"[\s|]{{0,12}}(?:(?P<number>(?:\+ ?|[-±])?(?:{_DICE}(?:\+[0-9]{{1,2}}(?![0-9D]))?|[0-9]{{1,4}}+))\**"
    rf"|(?P<zero>(?:none|なし|[无無])(?![a-z])\.?)|{_NOTHING})"
)

_MODE = any_of(
    *("swim", "swimming", "fly", "flying", "climb", "climbing"),
    *("游泳", "飞行", "攀爬", "水泳", "登攀", "泳ぐ", "飛ぶ"),
)
OTHER_SPEEDS = _compile(rf"(?>(?:[ ,/;、]{{1,3}}{_MODE}[: ]{{0,2}}[0-9]{{1,2}}+(?! ?[%(0-9]))*)")
"""`/ swim 10` after a Move is no skill."""

SECTION = (
    r"(?<![a-z])(?P<pulp>Pulp )?(?:(?P<combat>{combat})|(?P<skills>(?:(?:Key|Notable|Other|Main) )?{skills})"
    r"|(?P<languages>{languages}(?! ?\()|Language(?= ?:))|(?P<spells>{spells}))(?![a-z])"
    r"(?: ?\((?P<form>[^()\n%]{{1,40}})\))?(?P<ending> ?:| ?\|?$)?"
).format(
    combat=any_of(
        "Combat", "Attacks", "Attack", "Weapons", "Weapon", "战斗列表", "战斗", "攻击", "武器", "戦闘", "攻撃"
    ),
    skills=any_of("Skills", "技能列表", "技能"),
    languages=any_of("Languages", "语言", "言語"),
    spells=any_of("Spells", "Spells known", "法术", "咒文", "呪文"),
)
RATING = (
    rf"(?<![0-9])(?<![0-9][.D/])(?<![\s(]\.)(?P<chance>[0-9]{{1,3}}+)(?P<percent> ?%)?\**"
    rf"(?P<halves>,?\s?{_HALF_AND_FIFTH})?"
)
_HARM = any_of("damage", "dmg", "伤害", "ダメージ")
TOKEN = re.compile(
    rf"(?P<field>{FIELD})|(?P<section>{SECTION})|(?P<harm>(?<![a-z]){_HARM}(?=[\s:=]{{0,3}}{_DICE}))|{RATING}",
    re.IGNORECASE | re.MULTILINE,
)
AFTER_BARE_RATING = re.compile(r" ?(?:[,;、。|)\n]|\.(?![0-9])|\Z)| (?=[^\W0-9a-z])(?!(?i:gauge|ga\b|bore|mm|cal))")

_TERM = rf"(?:{_DICE}|(?:{HALF}\s?)?{BONUS}(?![a-z])(?:/2(?![0-9D]))?|[0-9]{{1,4}}+(?! ?%))"
_SUM = rf"{_TERM}(?:(?:\s?\+\s?|\splus\s|-| - (?=[0-9]{{1,2}}(?![-0-9a-z]))){_TERM}){{0,6}}"
# `2D10 STR` drains something other than hit points, unless that label has a value of its own.
_DRAINED = (
    rf" ?(?:points? (?:of )?|点|ポイントの)?(?!Power|Size){_labels(*CHARACTERISTICS, 'Sanity', 'MP', 'Luck')}(?![a-z])"
    rf"(?!(?: ?{_LOSS})?(?: ?:| ?[0-9]))"
)
_FORMULA = rf"(?P<damage>(?>{_SUM}(?:\s?/\s?(?={_DICE}){_SUM}){{0,2}}))(?!{_DRAINED})"
DAMAGE = _compile(
    rf"\)?(?: ?\([^()\n]{{1,30}}\))?[\s,;:、|(-]{{0,6}}"
    rf"(?:{_HARM}[\s:=.]{{0,3}}(?:equals |equal to )?|(?:造成 ?)?(?={_DICE})){_FORMULA}(?: {_HARM}(?! bonus))?\**"
)
NAMED_WEAPON = _compile(
    rf"[,:] (?:with )?(?:an? )?(?P<name>(?:\.?[0-9]{{1,3}}[- ]?)?[^\W0-9][^%,;:\n(]{{1,30}}?)[,:] "
    rf"{_HARM}[\s:]{{1,2}}(?={_DICE}){_FORMULA}"
)
"""After a skill's value, as in `Handgun 50%, .38 revolver, damage 1D10`."""
WEAPON_DETAIL = _compile(
    r"[ ,;|]{1,3}(?:(?:base )?range:? (?P<range>[0-9]{1,4}(?:/[0-9]{1,4}){0,2}(?: ?(?:yards|yds?|feet|ft)\b)?)"
    r"|(?:shots|ammo|bullets):? (?P<rounds>[0-9]{1,3})|malf(?:unction)?\.?:? (?P<malfunction>[0-9]{2,3}))(?![0-9%/])"
)
OTHER_WEAPON = _compile(
    rf"[\s,;(]{{1,4}}(?:or (?:by |with )?|with )(?:an? )?(?!it |suffer|take|lose)"
    rf"(?P<name>[^\W0-9][^0-9%,;:\n(]{{1,30}}?)[\s,:(]{{1,3}}"
    rf"(?:{_HARM}[\s:]{{1,2}})?(?={_DICE}){_FORMULA}\)?"
)

HARMS = _compile(rf"{_HARM}[\s:=]{{0,3}}{_DICE}")
NO_DODGE = _compile(r"(?<![a-z])Dodge[: ]{1,2}(?:n/a|none)(?![a-z])")

_FURNITURE = any_of(
    *("char", "characteristic", "characteristics", "average", "averages", "avg", "roll", "rolls", "roll s"),
    *("stat", "stats", "statistics", "stat block", "value", "values", "score", "attribute", "attributes"),
    *("derived", "CoC", "7e", "6e", "game statistics", "game stats", "NPC stats", "statblock"),
    *("属性", "属性值", "基础属性", "基本属性", "能力值", "数据", "基本数据", "基础数据", "战斗数据", "数值", "平均"),
    *("caractéristiques", "moyenne", "jets", "Spielwerte", "Eigenschaften", "Werte", "características", "tiradas"),
    *("能力値", "ロール", "ステータス", "データ"),
)
FURNITURE = _compile(rf"(?:(?<![a-z]){_FURNITURE}(?![a-z])[\W_]{{0,6}}){{1,6}}\Z")
"""Column heads and subheadings between a name and its numbers."""
