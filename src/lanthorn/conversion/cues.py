"""The words by which a scenario's author shows what a passage is for, in the languages that we read."""

import re

_ARTICLE = r"(?:the |la |le |les |l['’]|der |die |das |el )"
_NUMBERED = rf"[\W\d_]*(?:(?:[ivx]{{1,4}}|[a-z])[.)] )?(?:(?:chapter|part|act) \w+\W+)?{_ARTICLE}?"
"""What may stand before the telling word of a heading."""


def _heading(*words: str) -> re.Pattern[str]:
    return re.compile(rf"{_NUMBERED}(?:{'|'.join(words)})(?!(?<=[a-z])[a-z])", re.I)


OPENING = _heading(
    r"opening|prologue|(?:investigator|player)s?['’]? introduction",
    r"(?:start|begin)(?:ning|ing)?(?: play| the (?:scenario|adventure|game|story|investigation)|\s*(?::|$))",
    r"getting started",
    r"导入|導入|开场|開場|开幕|序幕|引子|楔子|オープニング|プロローグ",
    r"ouverture|entrée en scène|prolog|einstieg|auftakt|prólogo|comienzo|inicio",
)
SCENE = _heading(
    r"(?:scene|scène|szene|escena|act|acte|akt|acto) (?:\d+|[ivx]+|one|two|three|four|five)", r"第.{1,3}[幕场場]"
)
ENDING = _heading(
    r"(?:an? )?(?:\w+ )?(?:endings?|conclusions?)|epilogue|aftermath|denouement|resolution$|wrapping up|the end$",
    r"(?:true|good|bad|normal|happy) ?end|(?-i:END ?[A-Z]?|ED)[ -]?\d?(?![a-z]| \w\w)",
    r"[结結][局尾末]|尾[声聲]|[终終]幕|エンディング|エピローグ",
    r"épilogue|dénouement|epilog|ende$|abschluss|ausklang|epílogo|conclusión|desenlace|final$",
)
REWARDS = re.compile(r"reward|[奖獎][励勵]|報酬|récompense|belohnung|recompensa", re.I)
HANDOUT = re.compile(r"(?:(?:[A-Z][\w'’-]* ){1,4}Papers?,? (?:#|No\. ?)\d+|HO ?\d)(?: ?[:：–—-].{1,80})?")
"""As older books and Japanese ones label them. The labels that any module may use are in `scenario.vocabulary`."""
MAP = re.compile(
    r"\b(?:map|plans?|floor ?plans?|carte|karte|grundriss|mapa|plano)\b|地[图圖図]|平面[图圖図]|マップ|見取り?図", re.I
)
FOR_THE_KEEPER = re.compile(
    r"\b(?:investigators?|players?|scenario|sanity|gardien|investigateurs?|spielleiter|guardián)\b"
    r"|\b(?-i:Keeper|KP|GM|SAN|STR|HP|PCs?|NPCs?)\b|\d[dDW]\d|守[秘祕密]人|主持人(?![:：])|[检檢]定|模[组組]|玩家|キーパー|ロール",
    re.I,
)
"""Words of the game, which nobody reads out to the players."""
READ_ALOUD = _heading(
    r"read[- ]?(?:aloud|out|this)|boxed text|朗[读讀]|読み上げ|描写|à lire|(?:zum )?vorlesen|leer en voz alta"
)
