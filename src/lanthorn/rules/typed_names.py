"""Names that are understood where a name is expected, but not sought in prose, where `IN` or `Chance` is a word.

They are the catalogues' own, and the other forms that players use: in Korean, French, German and Spanish.
"""

# plain file: these words are read, and never shown.

from collections.abc import Iterator

from lanthorn.language import translations
from lanthorn.rules.european_aliases import EUROPEAN

_OTHER_FORMS = {
    "STR": "근력, FOR, Force, ST, Stärke, FUE, Fuerza",
    "CON": "건강, KO, Konstitution, Constitución",
    "SIZ": "크기, TAI, Taille, GR, Größe, Körpergröße, TAM, Tamaño",
    "DEX": "민첩, 민첩성, Dextérité, GE, Geschicklichkeit, DES, Destreza",
    "APP": "외모, Apparence, ER, Erscheinung, APA, Apariencia",
    "INT": "지능, Idée, IN, Intelligenz, Inteligencia",
    "POW": "정신, 정신력, POU, Pouvoir, MA, Mana, POD, Poder",
    "EDU": "교육, ÉDU, Éducation, Connaissance, BI, Bildung, Educación",
    "HP": "체력, PV, Points de vie, TP, Trefferpunkte, Puntos de vida",
    "MP": "마력, PM, Points de magie, Magiepunkte, Puntos de magia",
    "Sanity": "正気度ポイント, 이성, Santé mentale, STA, Stabilität, Stabilitätspunkte, COR, Cordura",
    "Luck": "운, 행운, Chance, Glück, Suerte",
    "Move": "이동력, Mouvement, Mvt, BW, Bewegungsweite, Movimiento",
    "Damage Bonus": "피해 보너스, Impact, Sb, Schadensbonus, BD, Bonificación al daño",
    "Build": "체구, Carrure, Statur, Corpulencia",
    "Armour": "장갑, Armure, Panzerung, Armadura",
    "Fighting (Brawl)": "격투",
    "Firearms (Handgun)": "권총, Arme de poing, Faustfeuerwaffen",
    "Firearms (Rifle/Shotgun)": "라이플, 산탄총, Fusil, Gewehr, Flinte, Escopeta",
    "Language": "언어, 외국어",
    "Language (Own)": "모국어",
    "Spot Hidden": "관찰, TOC, Verborgenes",
    "Library Use": "Biblio, Bibliothek",
    "Cthulhu Mythos": "신화, Mythe, Mitos",
    "Drive Auto": "운전, Conduire, Conducir",
    "Stealth": "은밀, 은신",
}


def typed_names() -> Iterator[tuple[str, str]]:
    """Pairs of an English term and another way to write it. Not every term is a trait."""
    for listed in (_OTHER_FORMS, EUROPEAN):
        yield from ((name, form) for name, forms in listed.items() for form in forms.split(", "))
    yield from translations()
