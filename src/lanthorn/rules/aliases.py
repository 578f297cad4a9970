"""Other names for characteristics, derived values and skills: in English, then Chinese, then Japanese.

Chinese is listed in simplified characters alone, and `SIMPLIFIED` brings traditional ones to those. A specialisation
is listed bare, since `射击:手枪` is understood from its two halves. Case, spaces and punctuation do not count.
"""

# plain file: these words are read, and never shown.

from lanthorn.rules.european_aliases import EUROPEAN

_ALIASES = {
    "STR": "Strength, 力量, 筋力",
    "CON": "Constitution, 体质",
    "SIZ": "Size, 体型, 体形",
    "DEX": "Dexterity, 敏捷, 敏捷性",
    "APP": "Appearance, 外貌, 外表, 外見, 魅力",
    "INT": "Intelligence, Idea, 智力, 灵感, 知性, アイデア",
    "POW": "Power, 意志, 精神力",
    "EDU": "Education, Know, 教育, 知识",
    # 体力 and 体格 gloss CON and SIZ in Japanese, where sheets nonetheless print the English labels.
    "HP": "Hit Points, Hit Pts, 生命值, 生命, 体力, 血量, 耐久值, 耐久力, 耐久",
    "MP": "Magic Points, Magic Pts, 魔法值, 魔法, 魔力值, 魔力, マジック・ポイント",
    "Sanity": "SAN, Sanity Points, 理智, 理智值, 理智点数, 心智, 心智点数, SAN值, 正気度, SAN値",
    "Luck": "LCK, 幸运, 幸运值, 运气",
    "HP max": "Max HP, 生命值上限, 生命上限, 体力上限, 血量上限, 耐久值上限",
    "MP max": "Max MP, 魔法值上限, 魔法上限, 蓝量上限",
    "Sanity max": "SAN max, Max SAN, Max Sanity, 理智上限, 理智值上限, 理智点数上限, 心智上限, 心智点数上限, "
    "SAN上限, SAN值上限, Sanity上限",
    "Damage Bonus": "DB, 伤害加值, 伤害加深, ダメージ・ボーナス",
    "Build": "体格, ビルド",
    "Move": "MOV, Move Rate, Movement, 移动, 移动力, 移动速度, 移速, 移動率",
    "Armour": "Armor, AR, 护甲, 装甲",
    # Skills
    "Accounting": "会计, 会计学, 経理",
    "Animal Handling": "动物驯养, 动物驯养(罕), 驯养, 驯兽, 動物使い",
    "Anthropology": "人类学",
    "Appraise": "估价, 鑑定",
    "Archaeology": "Archeology, 考古学, 考古",
    "Artillery": "Firearms (Artillery), 炮术, 火炮, 射击(炮术), 砲, 射撃(砲)",
    "Charm": "取悦, 魅惑",
    "Climb": "Climbing, 攀爬, 攀岩, 攀登, 登攀",
    "Computer Use": "Computers, 计算机使用, 计算机, 电脑使用, 电脑, コンピューター, コンピュータ",
    "Credit Rating": "Credit, CR, 信用评级, 信用, 信誉, 信誉度",
    "Cthulhu Mythos": "Mythos, CM, 克苏鲁神话, 克苏鲁, 克苏鲁神话知识, クトゥルフ神話",
    "Demolitions": "爆破",
    "Disguise": "乔装, 変装",
    "Diving": "潜水, ダイビング",
    "Dodge": "闪避, 躲闪, 回避",
    "Drive Auto": "Drive Automobile, 汽车驾驶, 驾驶, 汽车, 开车, 驾车, 驾驶(汽车), 運転, 運転(自動車)",
    "Drive Carriage": "驾驶马车",
    "Drive Horse / Oxen": "驱车, 驾驶马/牛, 運転(馬/牡牛)",
    "Drive Wagon / Coach": "马车驾驶, 驾驶货车/马车",
    "Electrical Repair": "Elec. Repair, Electric Repair, 电气维修, 电器维修, 电工, 電気修理",
    "Electronics": "电子学, 電子工学",
    "Fast Talk": "话术, 快速交谈, 言いくるめ",
    "First Aid": "急救, 応急手当, 応急手当て",
    "Gambling": "打赌, 赌博",
    "History": "历史, 歴史",
    "Hypnosis": "催眠, 催眠(特)(罕), 催眠術",
    "Intimidate": "Intimidation, 恐吓, 威吓, 威圧",
    "Jump": "跳跃",
    "Law": "法律, 律法",
    "Library Use": "Library, 图书馆使用, 图书馆, 图书馆利用, 図書館",
    "Listen": "聆听, 倾听, 聞き耳",
    "Locksmith": "锁匠, 开锁, 撬锁, 钳工, 鍵開け",
    "Mechanical Repair": "Mech. Repair, 机械维修, 机器维修, 机修, 機械修理",
    "Medicine": "医学, 医疗",
    "Natural World": "Natural History, 博物学, 自然, 自然学, 自然史",
    "Navigate": "Navigation, 导航, 领航, ナビゲート",
    "Occult": "神秘学, オカルト",
    "Operate Heavy Machinery": "Operate Heavy Machine, Op. Hv. Machine, Heavy Machinery, 操作重型机械, 重型操作, "
    "重型机械, 重型机械操纵, 重型, 重机, 操作重机, 重機械操作",
    "Persuade": "Persuasion, 说服, 辩论, 议价, 演讲, 説得",
    "Psychoanalysis": "精神分析, 心理分析",
    "Psychology": "心理学",
    "Read Lips": "Lip Reading, 读唇, 唇语, 読唇術",
    "Ride": "骑术, 骑乘, 乗馬",
    "Rope Use": "绳技, 绳索使用",
    "Sleight of Hand": "Pickpocket, 妙手, 巧手, 藏匿, 盗窃, 手さばき",
    "Spot Hidden": "侦查, 侦察, 目星",
    "Stealth": "潜行, 躲藏, 隠密",
    "Swim": "Swimming, 游泳, 水泳",
    "Throw": "Fighting (Throw), 投掷",
    "Track": "Tracking, 追踪, 跟踪, 追跡",
    "Trap": "陷阱, 设置陷阱, 罠設置",
    # Fighting and firearms
    "Fighting": "格斗, 近接戦闘, 近接格闘",
    "Fighting (Axe)": "斧, 斧头, 斧子",
    "Fighting (Brawl)": "Brawling, Unarmed, Fist, Punch, Fist/Punch, 斗殴, 空手, 徒手, 拳击, 格闘, 素手, "
    "こぶし, パンチ, こぶし(パンチ)",
    "Fighting (Chainsaw)": "链锯, 电锯, 油锯, チェーンソー",
    "Fighting (Flail)": "连枷, 链枷, フレイル",
    "Fighting (Garrote)": "绞索, 绞具, 绞杀, 絞殺ひも",
    "Fighting (Katana)": "日本刀",
    "Fighting (Spear)": "矛, 长矛, 近接戦闘(槍)",
    "Fighting (Sword)": "剑, 剑术, 刀剑, 刀剣",
    "Fighting (Whip)": "鞭, 鞭子",
    "Firearms": "Firearm, 射击, 火器, 枪械, 射撃",
    "Firearms (Bow)": "弓, 弓术, 弓箭",
    "Firearms (Flamethrower)": "火焰喷射器, 火炎放射器",
    "Firearms (Handgun)": "Handguns, Pistol, 手枪, 拳銃",
    "Firearms (Heavy Weapons)": "重武器, 重火器",
    "Firearms (Machine Gun)": "机枪, マシンガン, 機関銃",
    "Firearms (Rifle/Shotgun)": "Rifle, Rifles, Shotgun, 步枪, 霰弹枪, 散弹枪, 步霰, 步枪/霰弹枪, ライフル, "
    "ショットガン, ライフル/ショットガン",
    "Firearms (Submachine Gun)": "SMG, 冲锋枪, サブマシンガン",
    # Arts and crafts
    "Art/Craft": "Art, Arts, Craft, Art and Craft, Arts and Crafts, 艺术与手艺, 艺术和手艺, 艺术/手艺, 艺术, 手艺, "
    "工艺, 技艺, 芸術/製作, 芸術, 製作",
    "Art/Craft (Acting)": "表演, 演劇",
    "Art/Craft (Barber)": "理发",
    "Art/Craft (Calligraphy)": "书法, 書道",
    "Art/Craft (Carpentry)": "木匠, 木工",
    "Art/Craft (Comedy)": "喜剧",
    "Art/Craft (Cooking)": "厨艺, 烹饪, 料理",
    "Art/Craft (Dancing)": "舞蹈, ダンス",
    "Art/Craft (Farming)": "耕作",
    "Art/Craft (Fine Art)": "美术, 芸術/製作(芸術)",
    "Art/Craft (Forgery)": "伪造, 伪造文书, 文書偽造",
    "Art/Craft (Gardening)": "园艺",
    "Art/Craft (Instrument)": "器乐",
    "Art/Craft (Morris Dancing)": "莫里斯舞蹈",
    "Art/Craft (Music)": "音乐, 音楽",
    "Art/Craft (Opera Singing)": "歌剧歌唱",
    "Art/Craft (Painting and Decorating)": "粉刷匠和油漆工",
    "Art/Craft (Photography)": "摄影, 写真術",
    "Art/Craft (Plumbing)": "管道工",
    "Art/Craft (Pottery)": "制陶",
    "Art/Craft (Sculpture)": "雕塑",
    "Art/Craft (Shorthand)": "速记",
    "Art/Craft (Singing)": "声乐",
    "Art/Craft (Tailoring)": "裁缝",
    "Art/Craft (Technical Drawing)": "技术制图",
    "Art/Craft (Typing)": "打字",
    "Art/Craft (Vacuum-Tube Blowing)": "吹真空管",
    "Art/Craft (Welding)": "焊接",
    "Art/Craft (Writing)": "写作, 文学",
    # Languages
    "Language": "Languages, Other Language, Other Languages, 语言, 外语, 其他语言, 言語, ほかの言語, 他の言語",
    "Language (Own)": "Own Language, Native Language, 母语, 母国語",
    "Language (Arabic)": "阿拉伯语, アラビア語",
    "Language (Cantonese)": "粤语, 広東語",
    "Language (Chinese)": "中文, 汉语, 中国語",
    "Language (Czech)": "捷克语, チェコ語",
    "Language (Dutch)": "荷兰语, オランダ語",
    "Language (English)": "英语, 英文",
    "Language (French)": "法语, 法文, フランス語",
    "Language (German)": "德语, 德文, ドイツ語",
    "Language (Greek)": "希腊语, ギリシャ語",
    "Language (Italian)": "意大利语, イタリア語",
    "Language (Japanese)": "日语, 日文, 日本語",
    "Language (Latin)": "拉丁语, 拉丁文, ラテン語",
    "Language (Polish)": "波兰语, ポーランド語",
    "Language (Russian)": "俄语, ロシア語",
    "Language (Spanish)": "西班牙语, スペイン語",
    "Language (Swahili)": "斯瓦希里语, スワヒリ語",
    "Language (Yoruba)": "约鲁巴语, ヨルバ語",
    "Language (Zulu)": "祖鲁语, ズールー語",
    # Sciences and the other families
    "Science": "Sciences, 科学",
    "Science (Astronomy)": "天文学",
    "Science (Biology)": "生物学",
    "Science (Botany)": "植物学",
    "Science (Chemistry)": "化学",
    "Science (Cryptography)": "密码学, 暗号学",
    "Science (Engineering)": "工程学, 工学",
    "Science (Forensics)": "司法科学, 司法学, 法医学",
    "Science (Geology)": "地质学, 地理学",
    "Science (Mathematics)": "数学",
    "Science (Meteorology)": "气象学, 気象学",
    "Science (Pharmacy)": "药学, 薬学",
    "Science (Physics)": "物理学, 物理",
    "Science (Zoology)": "动物学",
    "Lore": "学识, 学问, 伝承",
    "Pilot": "操纵, 操縦",
    "Pilot (Aircraft)": "飞行器, 开飞行器, 驾驶(飞行器), 航空機",
    "Pilot (Boat)": "船, 开船, 驾驶(船), 船舶",
    "Survival": "生存, サバイバル",
    "Survival (Arctic)": "极地",
    "Survival (Desert)": "沙漠, 砂漠",
    "Survival (Sea)": "海洋, 海上",
    # The 6th edition's
    "Bargain": "値切り",
    "Conceal": "隠す",
    "Grapple": "擒抱, 組み付き, 組みつき",
    "Head Butt": "头槌, 頭突き",
    "Hide": "隠れる",
    "Kick": "踢击, キック",
    "Martial Arts": "マーシャルアーツ",
    "Sneak": "忍び歩き",
}

ALIASES: dict[str, tuple[str, ...]] = {
    name: tuple(alias for names in (others, EUROPEAN.get(name)) if names for alias in names.split(", "))
    for name, others in _ALIASES.items()
}

IDEA_AND_KNOW = ("Idea", "Know", "灵感", "知识", "アイデア")
"""Rolls that are INT and EDU in the 7th edition, and five times those in the 6th."""

_PAIRS = """
體体 質质 靈灵 識识 運运 氣气 點点 數数 藍蓝 傷伤 動动 護护 裝装 會会 計计 學学 馴驯 養养 獸兽 類类 價价 術术 藝艺
與与 髮发 書书 劇剧 廚厨 飪饪 偽伪 園园 樂乐 裏里 裡里 攝摄 製制 記记 聲声 縫缝 圖图 寫写 擊击 悅悦 巖岩 機机 電电
腦脑 評评 級级 譽誉 蘇苏 魯鲁 話话 喬乔 潛潜 閃闪 駕驾 駛驶 車车 開开 馬马 貨货 驅驱 維维 談谈 鬥斗 頭头 毆殴 鏈链
鋸锯 連连 絞绞 殺杀 長长 劍剑 槍枪 噴喷 彈弹 衝冲 鋒锋 賭赌 歷历 嚇吓 躍跃 粵粤 語语 蘭兰 約约 漢汉 臘腊 館馆 聽听
傾倾 鎖锁 鉗钳 問问 醫医 療疗 領领 導导 縱纵 說说 辯辩 論论 議议 講讲 飛飞 讀读 騎骑 繩绳 碼码 藥药 盜盗 竊窃 偵侦
極极 遊游 擲掷 蹤踪 設设 祕秘 貎貌 戰战 喪丧 損损 齡龄 歲岁 輪轮 屬属
檢检 難难 獎奖 勵励 懲惩 罰罚 對对 組组 聯联 複复 復复 團团 隊队 過过 個个 進进 敗败 獲获 減减 則则 顆颗 兩两 規规
測测 驗验 請请 嘗尝 選选 擇择 發发 現现 來来 為为 額额 將将 鐘钟 時时 週周 隻只 癒愈 擋挡 無无 視视 於于 經经 觀观
試试 鑒鉴 報报 結结
"""

SIMPLIFIED = {ord(traditional): simplified for traditional, simplified in map(tuple, _PAIRS.split())}
"""For `str.translate`: the traditional characters that Chinese names, stat blocks and calls for dice use."""
