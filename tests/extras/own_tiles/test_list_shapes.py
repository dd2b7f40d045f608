"""Lists in the shapes that teachers keep. The words are our own, and the pairs model-labelled."""

import json

import pytest

from game.errors import InputError
from game.extras.own_tiles.reading.files import WordFile
from game.extras.own_tiles.reading.grid import ReadingChoices
from game.extras.own_tiles.recognition import looks_like_words

HOME = "oven=烤箱|living room=客厅|sink=水槽|turn on=打开"
NOUNS = "oven=n. 烤箱|sink=n. 水槽|bed=n. 床|sweep=v. 打扫"
GERMAN = "Ofen=oven|das Bett=the bed|Tür=door|fegen=to sweep"
HANZI = "床=bed|客厅=living room|妈妈=mum|打扫=to sweep"


def pairs(text):
    return [tuple(pair.split("=")) for pair in text.split("|")]


def lines(form, words, above="", below=""):
    """`form` has a place for the word, the partner, and the row's number."""
    rows = [form.format(w, p, n=n) for n, (w, p) in enumerate(pairs(words), 1)]
    return "\n".join(filter(None, [above, *rows, below])), words


SIGNS = "\t", "\t\t", ",", ", ", ";", "; ", " | ", "=", " = ", " - ", " – ", "——", " → ", " -> "
SIGNS += ": ", " : ", "：", "，", "\u3000", "    ", " :: "
NUMBERS = "{n}. ", "{n}.", "{n}) ", "{n}、", "({n}) ", "（{n}）", "{n} ", "- ", "* ", "• "
ABOVE = (
    *("Unit 2", "Unit 2 At Home", "Unit 2: Hello, Tom", "UNIT TWO", "第二单元", "第2课 我的家"),
    *("Module 3 家", "# My words", "## Lesson 4 - Home", "【家居】", "一、家居类 Home", "// Home"),
    *("三年级上册单词表", "PEP 三年级上册单词表", "姓名：____ 班级：____", "Home vocabulary"),
    *("---\ntitle: words\n---", "家居\n==========", "A"),
)

CLEAR = [
    *(lines("{}" + sign + "{}", words) for sign in SIGNS for words in (HOME, GERMAN, HANZI)),
    *(lines(n + "{} {}", words) for n in NUMBERS for words in (HOME, HANZI)),
    *(lines(n + "{} - {}", GERMAN) for n in NUMBERS),
    *(lines(n + "{}\t{}", HOME) for n in NUMBERS if n != "{n} "),
    *(lines(form, HOME, above) for above in ABOVE for form in ("{} {}", "{}{}", "{},{}")),
    *(lines("{} = {}", GERMAN, above) for above in ABOVE),
    *(
        lines(form, HOME)
        for form in ("{} ({})", "{}（{}）", "{}-{}", "{}......{}", "*{} {} p.1{n}")
    ),
    *(lines(form, HOME) for form in ("- **{}**: {}", "{n}\t{}\t{}", '"{}","{}",,', ",{},{}")),
    *(
        lines(form, words)
        for form in ("{}\n{}", "{}\n{}\n", "{n}. {}\n{}")
        for words in (HOME, HANZI)
    ),
    lines("{}\n/ˈsaʊnd/\n{}\n", HOME),
    lines("{} [ˈsaʊnd]\n{}", NOUNS, "第一单元"),
    lines("{}\n{}", HOME, "家居单词表"),
    *(
        lines(form, NOUNS)
        for form in (
            *("{} {}", "{} [ˈsaʊnd] {}", "{}[saʊnd]{}", "{} /saʊnd/ {}", "{}/saʊnd/{}"),
            *("{} ['saund] {}", "{} [bed] {}", "{} /bed/ {}", "{} 英 [ˈɒ] 美 [ˈɑː] {}"),
            *("{}\t[ˈsaʊnd] {}", "{} /ˈsaʊnd/\t{}", "{}\t/ˈsaʊnd/\t{}", "{},[ˈsaʊnd],{}"),
            *("{:12} [ˈsaʊnd; (US) saːnd]   {}", "{n}. {} ˈsaʊnd {}", "{} - /ˈsaʊnd/ - {}"),
            *("{}\tˈsaʊnd\t{}", "{}【ˈsaʊnd】{}", "{}|[ˈsaʊnd]|{}"),
        )
    ),
    # Meanings with separators of their own
    lines("{} {}", "pour=v.倒,灌;n.倾泻|stir=v.搅拌,搅动|boil=v.煮,沸腾;n.疖子"),
    lines("{} {}", "pour=倒，灌|stir=搅拌，搅动|boil=煮，沸腾"),
    lines("{},{}", "pour=倒;灌|stir=搅拌;搅动|boil=煮;沸腾"),
    lines("{}\t{}\t\t\t", "pour=v.倒,灌;n.倾泻|stir=v.搅拌,搅动|boil=to heat water 煮"),
    lines("{} {}", "Yes, I do.=是的，我喜欢。|No, thanks.=不，谢谢。|Well, maybe.=嗯，也许吧。"),
    lines("{} {}", "T-shirt=T恤衫|April=4月|X-ray=X光|made of=……制成的|please=(使)高兴|un-=不"),
    lines("{} {}", "go (went, gone)=v. 去|a.m.=上午|he/she/it=他/她/它|colour (美color)=颜色"),
    lines("{}{}", "watch TV=看电视|ice cream=冰淇淋|as...as=和……一样|What?=什么？"),
    lines("{} {}", "卡拉OK=karaoke|T恤=T-shirt|四月=April|你好！=Hello!"),
    lines("{} - {}", "groß=big, large|klein=small, little|schnell=fast, quick"),
    lines("{};{}", "groß=big, large|klein=small, little|schnell=fast, quick"),
    lines("{},{}", "groß=big; large|klein=small; little|schnell=fast; quick"),
    lines("{},{}", "Yes, please=Ja bitte|dog=Hund|cat=Katze|cow=Kuh"),
    lines("{}: {}", "ripe=ready to eat, as fruit|arid=very dry|brisk=quick, lively"),
    lines("{} {}", "ripe=adj. ready to eat|sprout=v. to begin to grow|barn=n. a farm building"),
    lines("{} {}", "go, went, gone=去|see, saw, seen=看见|eat, ate, eaten=吃"),
    lines("{} {} pīn yīn", HOME),
    lines("{}/{}", HOME),
    lines("{n} {}\n{}\n", NOUNS),
    lines("{} {}", NOUNS, "CET-4 核心词汇 (共 4 个)"),
    lines("{}: {}", GERMAN, "Title: Home\nAuthor: Me"),
    lines("German,English,{},{}", GERMAN),
    lines("{},{},It is no. {n}.,这是{n}号。", HOME),
    lines("{} {}", "🍦=ice cream|🐱=cat"),
    lines("8{n}{n} {} {}", "우산=umbrella|의자=chair|거울=mirror"),
    # Sums, numbers and other alphabets
    lines("{} = {}", "7 - 2=5|9 - 6=3|8 - 1=7"),
    lines("{},{}", "7 + 2=9|9 - 6=3|8 × 2=16"),
    lines("{};{}", "1/2=0,5|1/4=0,25|3/4=0,75"),
    lines("{} = {}", "7:30=half past seven|9:15=quarter past nine|1 km=1000 m"),
    lines("{n},{},{}", "7×8=56|6×7=42|9×9=81", "No.,Sum,Total"),
    lines("{},{}", "1=one|2=two|3=three"),
    lines("{} {}", "1 o'clock=一点|2 o'clock=两点|3 o'clock=三点"),
    lines("{},{}", "Day 1=Monday|Day 2=Tuesday|Day 3=Wednesday"),
    lines("{} {}", "dog=Hund|cat=Katze|cow=Kuh"),
    lines("{} {}", "高兴=开心|美丽=漂亮|立刻=马上"),
    lines("{} {}", "妈=mā|马=mǎ|你好=nǐ hǎo"),
    lines("{} {}", "りんご=苹果|ねこ=猫|あめ=雨"),
    lines("{} {}", "яблоко=apple|добрый день=good day|кошка=cat"),
    lines("{} {}", "사과=苹果|안녕 하세요=你好|학교=学校"),
    lines("{},{}", "name=名字|nice=友好的|meet=遇见"),
    lines("{},{}", "lesson=课|class=班级|desk=课桌"),
    lines("{},{}", "Monday=星期一|week=星期|today=今天"),
    lines("{},{}", "answer=回答|ask=问|back=后面"),
    lines("{},{}", "CD=光盘|T-shirt=T恤|OK=好"),
    lines("{} (hàn zì)\t{}", HANZI),
    # Headings and further columns
    lines("{},{}", GERMAN, "Deutsch,Englisch"),
    lines("{},{}", "Peru=Lima|Kenya=Nairobi|Laos=Vientiane", "Country,Capital"),
    lines("{},{}", HOME, "家里的东西,怎么说"),
    lines("{},{}", HOME, "English (UK),中文意思"),
    lines("{} {}", HOME, "English 中文"),
    lines("{n} {} {}", HOME, "序号 单词 释义"),
    lines(
        "{n},{},/ˈsaʊnd/,n.,{},p.{n}",
        HOME,
        "词汇表,,,,,\n班级：,姓名：\n序号,单词,音标,词性,释义,页码",
    ),
    lines("Unit 1,{},{}", HOME),
    lines("Home,{},{}", HOME),
    lines("7,1,{},{}", HOME, "grade,unit,word,meaning"),
    lines("{},{},home", GERMAN),
    lines("{},{},{n}0{n}", GERMAN),
    lines("9{n}{n}\t{}\t{}", HANZI),
    lines("{0}\t{1}\tWe have a {0} here.", HOME),
    lines("{0} {1} We have a {0} here.", HOME),
    lines("{},{},other{n}", GERMAN, "word,meaning,related"),
    lines("{}\t{}\t[sound:{n}.mp3]", GERMAN),
    lines("| {} | {} |", GERMAN, "# Home\n\nLearn these, please.\n\n| Das | Dies |\n|:--|--:|"),
    lines("| {n} | **{}** | {} |", HOME, "| # | 单词 | 释义 |\n|---|---|---|"),
    ("单词,释义,单词,释义\noven,烤箱,living room,客厅\nsink,水槽,turn on,打开", HOME),
    ("oven 烤箱\nliving room：客厅\nsink, 水槽\nturn on\t打开", HOME),
    ("oven\t\t烤箱\nliving room\t客厅\nsink\t\t水槽\nturn on 打开", HOME),
    ("Unit 1,oven,烤箱\n,living room,客厅\nUnit 2,sink,水槽\n,turn on,打开", HOME),
    ("Unit 1,Home\noven,烤箱\nliving room,客厅\nUnit 2,Jobs\nsink,水槽\nturn on,打开", HOME),
    ("单词,释义\noven,烤箱\nliving room,客厅\n单词,释义\nsink,水槽\nturn on,打开", HOME),
    # Files that describe themselves
    lines("{};{}", GERMAN, "#separator:Semicolon\n#html:false\n#deck:Home, sweet: home"),
    lines(
        "a{n}#,Basic,D::{n},{},{},t{n}",
        GERMAN,
        "#separator:comma\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6",
    ),
    lines(
        '"<div style=""a"">{}</div>[sound:a.mp3]"\t{}<br><img src="a.png">',
        GERMAN,
        "#separator:tab\n#html:true",
    ),
    lines("<b>{}</b>\t{}&nbsp;", GERMAN),
    lines("{}\t{}", "word=meaning|<b>=bold|<i>=italic", "#separator:tab\n#html:false"),
    lines("{}|{}", "big,large=groß;weit|small,little=klein;eng", "sep=|"),
    lines('{{"id": {n}, "word": "{}", "translations": [{{"translation": "{}"}}]}}', HOME),
    (json.dumps(dict(pairs(HOME))), HOME),
    (json.dumps(pairs(GERMAN), indent=1), GERMAN),
    (json.dumps({"name": "x", "words": [{"en": w, "zh": p} for w, p in pairs(HOME)]}), HOME),
]

# Each with the choice that settles it, and the pairs that this gives.
DOUBTFUL = [
    (*lines("{},pīn yīn{n},{}", HANZI), {"columns": (0, 2)}),
    (*lines("{}\t{}\tfour{n}", GERMAN), {"columns": (0, 1)}),
    (*lines("{},{},x{n}", GERMAN, "German,English,French"), {"columns": (0, 1)}),
    (
        "go went gone\nsee saw seen\neat ate eaten".replace(" ", "\t"),
        "go=gone|see=seen|eat=eaten",
        {"columns": (0, 2)},
    ),
    (
        "床 chuáng bed\n客厅 kè tīng living room\n妈妈 māma mum\n打扫 dǎsǎo to sweep",
        HANZI,
        {"columns": (0, 1)},
    ),
    ("oven 烤箱   living room 客厅\nsink 水槽   turn on 打开", HOME, {"columns": (0, 1, 2, 3)}),
    ("oven,烤箱,,living room,客厅\nsink,水槽,,turn on,打开", HOME, {"columns": (0, 1, 3, 4)}),
    ("oven烤箱, living room客厅\nsink水槽, turn on打开", HOME, {"columns": (0, 1, 2, 3)}),
    ("1.oven烤箱2.living room客厅\n3.sink水槽4.turn on打开", HOME, {"columns": (0, 1, 2, 3)}),
    (
        "廳 厅 [ting1] /hall/office/\n門 门 [men2] /door/",
        "厅=hall; office|门=door",
        {"columns": (0, 1)},
    ),
    (*lines("{} {}", "oven=n. A2|sweep=v. B1|ripe=adj. B2"), {"columns": (0, 1)}),
    (*lines("{}: {}", "Q=Who?|A=Me|Q=When?|A=Now"), {"columns": (0, 1)}),
    (*lines("{} - {}", "fegen=sweep|kochen=cook", "My words - spring term"), {"heading": True}),
    (*lines("{} / {}", GERMAN), {"separator": "slash"}),
    (*lines("{}-{}", "big=small|hot=cold|early=late"), {"separator": "hyphen"}),
    (*lines("{},{}", "5=five|6=six|7=seven"), {"columns": (0, 1)}),
    (*lines("{},{}", "the=9000|of=700|and=50"), {"columns": (0, 1)}),
    (*lines("{},{}", "cow=calf|dog=puppy|cat=kitten", "Animal,Young"), {"heading": True}),
    (*lines("{},{}", "word=单词|pen=钢笔|bag=书包"), {"heading": False}),
    (*lines("{},{}", "English=英语|maths=数学|art=美术"), {"heading": False}),
    (*lines("{} = {}", "1/2=0,5|1/4=0,25|3/4=0,75"), {"separator": "equals"}),
    (*lines("{},{}", "7 - 2=5|9 - 6=3|8 - 1=7"), {"separator": "comma"}),
    (*lines("{},{}", "big;large=groß|small;little=klein"), {"separator": "comma"}),
    (*lines("{}\n{}", "le four=the oven|la porte=the door|le lit=the bed"), {"separator": "lines"}),
    (*lines("{}\n{}\n", GERMAN), {"separator": "lines"}),
    (*lines("{} {}", "ripe=ready to eat|arid=very dry|brisk=quick"), {"separator": "space"}),
    *(
        (*lines("{} {}", words), {"separator": "space"})
        for words in (
            "hot=dog|ice=cream|post=office|bus=stop",
            "Hot=dog|Ice=cream|Post=office",
            "New=York|Hong=Kong|Cape=Town",
            "добрый=день|большое=спасибо|красная=площадь",
            "Hund=dog|Katze=cat|Kuh=cow",
        )
    ),
    (*lines("{}\n{}", HOME, "我的家"), {"separator": "lines"}),
]

NO_PAIRS = [
    "oven\nliving room\nsink\nbed\ndoor",
    "1. oven\n2. sink\n3. bed",
    "烤箱\n客厅\n水槽\n床",
    "rank,word\n1,oven\n2,sink\n3,bed",
    "Ofen\noven\nTür\ndoor",
    "oven,\nsink,\nbed,",
    "oven,烤箱",
]


def read(text, **choices):
    return WordFile("", text).table(ReadingChoices(**choices))


@pytest.mark.parametrize(("text", "words"), CLEAR, ids=range(len(CLEAR)))
def test_a_clear_list_is_read_with_no_question(text, words):
    table = read(text)
    assert list(table.words.pairs) == pairs(words)
    assert not table.doubts
    assert looks_like_words(text)


@pytest.mark.parametrize(("text", "words", "choice"), DOUBTFUL, ids=range(len(DOUBTFUL)))
def test_where_another_reading_is_likely_one_choice_settles_it(text, words, choice):
    assert [doubt.choice for doubt in read(text).doubts][:1] == list(choice)
    settled = read(text, **choice)
    assert list(settled.words.pairs) == pairs(words) and not settled.doubts
    assert looks_like_words(text)


@pytest.mark.parametrize("text", NO_PAIRS, ids=range(len(NO_PAIRS)))
def test_a_list_without_partners_is_refused(text):
    with pytest.raises(InputError, match="word list"):
        read(text).words  # noqa: B018
    assert looks_like_words(text)


@pytest.mark.parametrize(
    "text",
    [
        *("1 2\n2 1", "1,2,3\n3,2", "My board\nshift: down\n1 2 . 3\n3 X 2 oops", "ABCA\nBCDE"),
        *(
            "abca\nbcd\ndefe",
            "猫 狗\n狗 猫",
            "猫狗鸡\n鸡狗牛\n猫牛马",
            "3q 3a\n1q 1a",
            "🍎🍌\n🍌🍎",
        ),
        *(
            "int[][] a = {\n{1, 2},\n{2, 1}};",
            '["PQ.R", "R*QP"]',
            '{"version": 2,\n"mode": "basic"}',
        ),
    ],
    ids=range(12),
)
def test_a_board_or_a_save_is_not_taken_for_a_list(text):
    assert not looks_like_words(text)
