import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanthorn.encoding import decode
from lanthorn.refusal import Refusal

SAVED = [
    ("Ada Marsh\nSTR 50\n", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
    ("Renée’s café — “Médecine” 3D6×5\n", ["cp1252", "utf-16-le", "utf-16-be"]),
    ("The Keeper’s notes\n", ["cp1252"]),
    ("Jürgen Weiß\n", ["cp1252"]),
    ("APP — EDU —\n", ["cp1252"]),
    (".st 力量50敏捷60侦查70\n", ["gbk", "utf-16-le", "utf-16-be"]),
    (".st 力量50體質60偵查70\n", ["big5", "gbk"]),
    ("灯塔看守人住在海边，夜里从不出门。\n", ["gbk", "utf-16-le"]),
    ("燈塔看守人住在海邊，夜裡從不出門。\n", ["big5", "utf-16-be"]),
    ("张伟\nSTR 50\n", ["gbk"]),
    ("陳文輝\nSTR 50\n", ["big5"]),
    ("CC<=65 目星\n", ["cp932"]),
    ("灯台守は夜に外へ出ない。ダメージ 1D6\n", ["cp932", "utf-16-le"]),
]


@pytest.mark.parametrize(("text", "encoding"), [(text, each) for text, encodings in SAVED for each in encodings])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_is_the_same_however_it_was_saved(text, encoding, line_end):
    assert decode(text.replace("\n", line_end).encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0", "a picture"),
        (b"PK\x03\x04\x14\0", "Word file"),
        (bytes(range(256)), "not text"),
        (bytes(64), "not text"),
        ("Смотритель маяка живёт один".encode("cp1251"), "save it as UTF-8"),
        ("Иван Петров\nSTR 50".encode("cp1251"), "save it as UTF-8"),
        ("등대지기는 바다에 산다".encode("euc_kr"), "save it as UTF-8"),
        ("灯台守は夜に外へ出ない".encode("euc_jp"), "save it as UTF-8"),
        ("灯台守".encode("iso2022_jp"), "not text"),
        ("第一行\n灯塔看守人住在海边".encode()[:-1], "cut short at line 2"),
    ],
)
def test_what_is_not_text_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        decode(data)


@settings(max_examples=200)
@given(st.binary(max_size=60))
def test_any_bytes_give_clean_text_or_a_refusal(data):
    try:
        text = decode(data)
    except Refusal:
        return
    assert not {"\r", "\0", "\ufeff"} & set(text)
