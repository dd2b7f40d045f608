"""The words that people write above a column, a unit or a whole list."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from game.extras.own_tiles.reading.grid import GridRow


class Role(Enum):
    """What a heading says that its column holds."""

    WORD = auto()
    MEANING = auto()
    ENGLISH = auto()
    CHINESE = auto()
    LANGUAGE = auto()
    READING = auto()
    PHONETICS = auto()
    PART_OF_SPEECH = auto()
    REMARK = auto()
    UNIT = auto()
    NUMBER = auto()
    UNNAMED = auto()


_LANGUAGES = (
    "french|german|spanish|italian|portuguese|russian|japanese|korean|latin|dutch|greek|arabic"
    "|polish|swedish|turkish|vietnamese|thai|hindi|deutsch|französisch|spanisch|latein|fran[cç]ais"
    "|allemand|espagnol|espa[nñ]ol|italiano|portugu[eê]s|nederlands|русский|한국어|日本語"
    "|de|fr|es|ja|jp|ko|ru|(?:[日韩韓法德俄]|西班牙)[文语語]"
)
_OF_A_LANGUAGE = "(?:english |chinese |[英中日][文语語]|汉语)?"
_HEADINGS = {
    Role.ENGLISH: "english|englisch|anglais|ingl[eé]s|inglese|eng?|英[文语語]?|английский|영어",
    Role.CHINESE: "chinese|mandarin|zh|cn|中文?|[汉漢][语語]",
    Role.LANGUAGE: _LANGUAGES,
    Role.WORD: (
        f"{_OF_A_LANGUAGE}(?:(?:head ?|new )?words?|terms?|vocab(?:ulary)?|expressions?|phrases?"
        "|name|lemma|front|questions?|problems?|prompt|hanzi|kanji|char(?:acter)?s?|simplified"
        "|traditional|country|state|element|infinitive|base form|singular|source|wort|vokabel"
        "|begriff|frage|mot|palabra|слово|단어|[单單][词詞字語]|[词詞][语語汇彙组]?|生[词詞字]"
        "|[汉漢]字|短语|[题題]目|[问問][题題]|算式|正面|原形|国家|上句|单词或?短语)"
    ),
    Role.MEANING: (
        f"{_OF_A_LANGUAGE}(?:meanings?|def(?:inition)?s?|trans(?:lations?)?|gloss|explanation"
        "|description|back|answers?|results?|solution|capital(?: city)?|symbol|opposite|antonym"
        "|synonym|plural|target|past(?: tense| simple| participle)?|bedeutung|übersetzung|antwort"
        "|traduction|définition|traducci[oó]n|significado|перевод|뜻|의미|意味|訳"
        "|[释釋词詞含][义義]|[词汉]意|意思|解[释釋]|翻[译譯]|答案|[结結]果|得数|背面|首都|下句"
        "|[反近]义词|过去式|过去分词)"
    ),
    Role.READING: (
        "pinyin|reading|kana|hiragana|furigana|romaji|romani[sz]ation|拼音|注音|假名|読み方?"
    ),
    Role.PHONETICS: (
        "(?:us|uk) ?phone|phonetics?|ipa|pronunciation|sound|transcription"
        "|(?:[英美]式?)?(?:音[标標]|[发读]音)|[英美]音"
    ),
    Role.PART_OF_SPEECH: "pos|part of speech|word class|type|gender|article|[词詞][性类]|品詞",
    Role.REMARK: (
        "(?:examples?|sentences?)(?: .*)?|notes?|comments?|remarks?|extra|hint|link|url|audio"
        "|image|picture|例[句文].*|[备備][注註]|[图圖]片|搭配"
    ),
    Role.UNIT: (
        "units?|lessons?|chapter|module|section|topic|category|deck|tags?|level|week|day|list"
        "|group|lektion|[单單]元|课次?|课文|章节|主题|分类|类别|年级"
    ),
    Role.NUMBER: (
        "#|no|nr|num(?:ber)?|id|index|rank|freq(?:uency)?|count|page|序[号號]?|[编編][号號]"
        "|页码?|词频|排名|番号"
    ),
    Role.UNNAMED: r"(?:column|field|列) ?\w|unnamed: \d+",
}
_ROLE = re.compile("|".join(f"(?P<{role.name}>{words})" for role, words in _HEADINGS.items()))
_AROUND_A_HEADING = re.compile(r"[(（].*|[*`:：.]|(?<=[^\x00-\x7f]) |(?<! )\d$")

_NUMBER_WORD = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_CHINESE_NUMBER = "[0-9一二三四五六七八九十百]{1,4}"
_SECTION = re.compile(
    r"[=*\-—【\[( ]*(?:(?P<word>(?:starter )?unit|lesson|chapter|module|part|section|lektion"
    r"|kapitel|le[cç]on|unit[eé]|unidad|lecci[oó]n)"
    rf" ?(?:\d+|(?:{_NUMBER_WORD}|(?-i:[IVX]+|[A-F]))\b)"
    r"|(?P<counted>week|day|(?:word ?)?list|topic|level|book|hsk) ?\d+"
    rf"|第 ?{_CHINESE_NUMBER} ?(?P<chinese>[单單]元|[课課章]|[周天组]\b|部分))"
    r"|(?P<numbered>[一二三四五六七八九十]{1,3}、)(?![一二三])"
    r"|(?P<marked>#{1,6}(?= ?[^\W\d]| )|//)"
    r"|(?P<letter>(?-i:[A-Z]))$"
    r"|(?P<bracketed>【[^】]*】$|\[(?-i:[A-Z])[\w ]*\]$|[=-]{2,} ?\w.*[=-]{2}$)",
    re.IGNORECASE,
)
_DECORATION = " #/=*-—【】[]:：,;|\t"
_TITLE = re.compile(
    rf"[单單][词詞字]表|[词詞][汇彙语]表|生[词字]表|{_CHINESE_NUMBER}年级[上下英单]|[上下]册"
    r"|[人苏]教版|\w\w(?:单词|词汇)$|(?:姓名|班级|日期|得分)[:：]|\b(?:name|class|date): *(?:_|$)"
    r"|word ?list|vocabulary (?:list|for|\d)|\w vocab(?:ulary)?\b"
    r"|(?:unit|lesson|chapter|week) ?\d|共 ?\d+ ?[个词]|(?:核心|高频|必背|重点)[单词短]"
    r"|^(?-i:Title|Author|Source|Topic|Level) ",
    re.IGNORECASE,
)


def role_of(cell: str) -> Role | None:
    words = _AROUND_A_HEADING.sub("", cell[:40].lower()).replace("_", " ").strip()
    found = _ROLE.fullmatch(cell[:40].lower()) or _ROLE.fullmatch(words)
    return Role[found.lastgroup] if found and found.lastgroup else None


def is_title(text: str) -> bool:
    return bool(_TITLE.search(text[:200]))


def section_type(text: str) -> str:
    """For the heading of a unit, a word that its fellows share, such as `lesson`. Else empty."""
    if not (found := _SECTION.match(text)):
        return ""
    if found["marked"] and (inner := section_type(text[found.end() :].strip()[:40].lstrip("#/"))):
        return inner
    name = found.lastgroup or ""
    return name if name in ("numbered", "letter", "bracketed") else found[name].lower()


def sections_of(rows: Sequence[GridRow]) -> dict[int, str | None]:
    """The headings between the rows, by row number, each with the name of the unit it begins.

    Where a list has units and sections within them, only the units have names.
    """
    texts = {
        row.number: text
        for row in rows
        if row.filled <= 2 and section_type(text := " ".join(filter(None, row.cells)))
    }
    if len(texts) > 0.6 * len(rows):  # They are the list's words, as in: Day 1, Monday.
        return {}
    types = [section_type(text) for text in texts.values()]
    main = next((one for one in dict.fromkeys(types) if types.count(one) > 1), None)
    return {
        number: text.strip(_DECORATION) if main in (None, its_type) else None
        for (number, text), its_type in zip(texts.items(), types, strict=True)
    }
