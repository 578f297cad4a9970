"""The words that are printed on a card, and that no player wrote. Patterns are matched against `plain_caption`."""

# plain file: these words are read, and the headings are terms.

import re
from functools import lru_cache

from lanthorn.importers.details import kind_of_detail
from lanthorn.rules.aliases import SIMPLIFIED
from lanthorn.rules.names import folded, is_statistic, standard_name

BACKSTORY = {
    "Description": "(?:形象描述|个人描述|角色外貌)+",
    "Beliefs": "思想[与和/]?信念",
    "Significant people": "重要之人",
    "Meaningful places": "意义非凡之地",
    "Treasured possessions": "宝贵之物",
    "Traits": "特质|特点",
    "Secret": "难言之隐",
    "Injuries and scars": "伤口[与和/]?疤痕",
    "Phobias and manias": "恐惧症[与和/]?(?:躁狂|狂躁)症",
}
MONEY = {"spending": "消费水平", "assets": "其他资产|资产", "cash": r"(?:当前)?现金(?:\(.\))?"}
KINDS_OF_ASSET = "交通工具|住所|奢侈品|股票/证券等|其他"
TICKS = ("☑", "✓", "✔", "√", "☒", "■", "True")

_OTHERS = (
    "调查员信息|属性|年龄补正|已用点数|职业序号|现时间|任意特长数|状态|每h恢复|调整值|覆盖部位|重伤值|临时生命值|当前体力|"
    "(?:今日)?损失|剩余|剩余魔法|使用过的魔法|移动方式|护甲减值|护甲类型|技能表|武器表|背景故事|生活水平|单位|关键[连链]接|"
    "其他资产表|随身物品.*|物品名称|调查员经历|神话相关|第三类接触.*|法术一览|有故事的调查员经历包|快速参考规则|调查员伙伴|原卡由.*"
)
_CAPTION = re.compile("|".join((*BACKSTORY.values(), *MONEY.values(), _OTHERS)))
_HINT = re.compile(r"\s*(?:←|[请請](?:在|务必|看|选择)|电脑推荐使用|我觉得这里)|[\s☐—]*\Z")
_EXAMPLE = re.compile(r"\s*例[:：]")
_LONGEST = 40


def plain_caption(text: str) -> str:
    return folded(text[:_LONGEST]).translate(SIMPLIFIED).rstrip(":")


@lru_cache(maxsize=4096)
def statistic_named(caption: str) -> str | None:
    """STR for `力量STR`, and Dodge for the combat box's `闪避Dodge`."""
    names = (standard_name(caption), standard_name(re.sub("[a-z/]+$|/?(?<=.)(?:知识|灵感)", "", caption)))
    name = next(filter(None, names), "")
    return name if is_statistic(name) or name == "Dodge" else None


def is_caption(caption: str) -> bool:
    return bool(caption and (_CAPTION.fullmatch(caption) or kind_of_detail(caption) or statistic_named(caption)))


def is_hint(text: str) -> bool:
    """What stands in a box that has been left empty."""
    return bool(_HINT.match(text))


def is_example(text: str) -> bool:
    return bool(_EXAMPLE.match(text))
