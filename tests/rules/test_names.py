import pytest

from lanthorn.rules.aliases import ALIASES
from lanthorn.rules.names import standard_name


@pytest.mark.parametrize(
    ("standard", "spellings"),
    [
        ("Spot Hidden", ["spot  hidden", "SPOT-HIDDEN", "侦查", "偵查", "目星", "〈目星〉"]),
        ("Firearms (Handgun)", ["handgun", "手枪", "射击:手枪", "射擊（手槍）", "射撃 (拳銃)", "拳銃"]),
        ("Fighting (Brawl)", ["斗殴", "格鬥：鬥毆", "格闘", "近接戦闘（格闘）"]),
        ("Fighting", ["格斗", "格鬥"]),
        ("Drive Auto", ["驾驶", "運転(自動車)"]),
        ("Pilot (Boat)", ["驾驶:船", "操縦(船舶)"]),
        ("Computer Use", ["计算机使用Ω", "ｺﾝﾋﾟｭｰﾀｰ"]),
        ("Language (Own)", ["母语", "母国語（日本語）", "Own Language (English)", "Language (Own: French)"]),
        ("Language (German)", ["語言：德", "言語(ドイツ語)", "Other Language (German)"]),
        ("Art/Craft (観劇)", ["芸術(観劇)", "芸術：観劇", "製作[観劇]", "芸術／製作（（観劇））"]),
        (None, ["Tide Reading", "观潮", "Spot Hiden", ""]),
    ],
)
def test_a_name_means_the_same_in_any_language_and_an_unknown_one_is_not_guessed(standard, spellings):
    assert {standard_name(each) for each in spellings} == {standard}


def test_no_alias_is_claimed_twice():
    assert [alias for name, aliases in ALIASES.items() for alias in aliases if standard_name(alias) != name] == []
