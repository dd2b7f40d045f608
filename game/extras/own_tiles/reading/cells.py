"""The text of one cell: its script, and what does not belong on a tile."""

import html
import re
import unicodedata

from game.extras.own_tiles.labels import PART_OF_SPEECH
from game.extras.own_tiles.reading.grid import LONGEST_CELL
from game.extras.own_tiles.word_lists import JOINERS
from game.plain_text import plain_text

# Ranges of characters, for use inside [ ].
CHINESE = "\u3005-\u3007\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
"""With the Japanese kana."""
OTHER_ALPHABETS = "\u0386-\u03ce\u0400-\u04d7\u0530-\u18ff\u1f00-\u1fff\uac00-\ud7af"
LATIN = "A-Za-zÀ-ÖØ-öø-ɏ"
TONE_MARKS = "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ"
IPA = "əәɪʊʌæɑɒɔɜɛθðʃʒŋˈˌːɚɝ"

NUMBERING = re.compile(
    r"(?:\d{1,5}(?:[.)]\s+|[、）．]\s*(?!\d)|[.)](?=[^\W\d]))|[(（]\d{1,5}[)）]\s*|[①-⑳]\s*)"
    r"(?![-+×÷*/=＝] )"
)
BULLET = re.compile(r"(?:[-*+] +(?:\[[ xX]\] )?(?![\d=])|[•·●■◆▪△▲★☆※] *|\*(?=[A-Za-z][^*]*$))")
PARTS_OF_SPEECH = re.compile(
    rf"\(?(?:{PART_OF_SPEECH}\b\.?[ /&,]*){{1,4}}\)?(?: ?[ABC][12])?"
    r"|[名动形副介连代数量叹](?:容?词)?"
    r"|noun|verb|adjective|adverb|pronoun|preposition|conjunction|phrase"
)

_ACCENT = r"(?:(?:[英美]式?|UK|US|BrE|AmE)[:：]? ?)?"
_SOUNDS = rf"[^\[\]/{CHINESE}]{{0,60}}"
_HAS_IPA = rf"(?=[^\[\]/]{{0,60}}(?:[{IPA}]|[a-z]:)|['`][^\[\]/]{{0,60}}[a-z][\]/])"
PHONETICS = re.compile(
    rf"{_ACCENT}(?:[\[［【]{_HAS_IPA}{_SOUNDS}?[\]］】]+"
    rf"|(?<![{LATIN}])/{_HAS_IPA}{_SOUNDS}(?<! )/"
    rf"|/{_HAS_IPA}{_SOUNDS}/(?!(?!{PART_OF_SPEECH}\.)[{LATIN}])"
    rf"|\((?=[^()]{{0,40}}[ˈˌːəɪʊ])[^(){CHINESE}]{{1,40}}\))"
)
PLAIN_PHONETICS = re.compile(r"(?<!\S)(?:\[[a-z ,;'()-]{1,40}\]|/[a-z'(][a-z ,;'()-]{0,40}(?<! )/)")
"""Such as [bed]. With no sign of the phonetic alphabet, only its neighbours tell what it is."""

_MAY_HOLD_PHONETICS = re.compile(rf"[\[［【/(（{TONE_MARKS}]")
_READING = re.compile(
    rf"(?<=[{CHINESE}]) ?(?:[(（\[](?=[^)）\]]*[{TONE_MARKS}])[a-zA-Zü{TONE_MARKS}' ]+[)）\]]"
    rf"|\[[\u3041-\u3096]+\]|(?<= )(?=.*[{TONE_MARKS}])[a-zü{TONE_MARKS}' ]+$)"
)
_PAGE = re.compile(rf"(?<=[{CHINESE}）)。！？…]) ?\(?[pP]\.? ?\d{{1,3}}\)?$")
_EMPHASIS = re.compile(r"(\*\*|`|(?<!\S)\*(?=[a-z]+\.\*))(?=\S)([^*`]+)\1")
_JOINER = re.compile(f"(?<=[^\x00-\x7f{JOINERS}])([{JOINERS}])(?=[^\x00-\x7f{JOINERS}])")
_SCRIPTS = {
    "chinese": re.compile(f"[{CHINESE}]"),
    "other": re.compile(f"[{OTHER_ALPHABETS}]{{2}}|^[{OTHER_ALPHABETS}]$"),
    "latin": re.compile(f"[{LATIN}]"),
}

SIGN_OF_HTML = re.compile(
    r"</(?:b|i|u|div|span|p|font|strong|em)>\s*(?:[\t\"<]|$)|\w<br ?/?>|&nbsp;", re.M
)
_HTML_BREAK = re.compile(r"(?:<br ?/?>|</?(?:div|p|li)\b[^<>]*>)+", re.IGNORECASE)
_HTML_SCRIPT = re.compile(r"<(su[pb])>([^<>]*)</su[pb]>")
_HTML_TAG = re.compile(r"<rt>[^<>]*</rt>|</?[A-Za-z][^<>]*>|\[sound:[^\[\]]*\]|\{\{c\d+::|\}\}")
_RAISED = dict(zip("0123456789+-−=()nixyabm", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱˣʸᵃᵇᵐ", strict=True))
_LOWERED = dict(zip("0123456789+-−=()nx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ", strict=True))


def tidy(text: str) -> str:
    """On one line, with nothing invisible but the joiners inside an emoji or a word."""
    text = " ".join(text[:LONGEST_CELL].split())
    if not text.isprintable():
        pieces = _JOINER.split(text)
        pieces[::2] = map(plain_text, pieces[::2])
        text = " ".join("".join(pieces).split())
    return unicodedata.normalize("NFC", text)


def script_of(text: str) -> str:
    """`chinese`, `other` or `latin`; empty if it has no letters."""
    return next((name for name, letter in _SCRIPTS.items() if letter.search(text)), "")


def is_phonetic(text: str) -> bool:
    return not PLAIN_PHONETICS.sub("", PHONETICS.sub("", text)).strip(" ,;，；")


def without_phonetics(text: str, also_plain: bool) -> str:
    """A cell that holds nothing else keeps them."""
    if not _MAY_HOLD_PHONETICS.search(text):
        return text
    rest = _READING.sub("", PHONETICS.sub(" ", text))
    if also_plain:
        rest = PLAIN_PHONETICS.sub(" ", rest)
    return text if rest == text else " ".join(rest.split()).strip(" ,;，；") or text


def without_marks(text: str) -> str:
    """Without a textbook's stars and page numbers, or Markdown's emphasis."""
    if "*" in text or "`" in text:
        text = _EMPHASIS.sub(r"\2", text)
    if bullet := BULLET.match(text):
        text = text[bullet.end() :] or text
    return _PAGE.sub("", text) if text[-1:] in "0123456789)" else text


def without_html(text: str) -> str:
    """As Anki shows a field. Its lines become senses."""
    text = _HTML_SCRIPT.sub(lambda tag: raised_or_lowered(tag[2], tag[1] == "sup"), text)
    lines = (html.unescape(_HTML_TAG.sub("", line)).strip() for line in _HTML_BREAK.split(text))
    return "; ".join(filter(None, lines))


def raised_or_lowered(text: str, is_raised: bool) -> str:
    """A superscript or a subscript in plain text."""
    forms = _RAISED if is_raised else _LOWERED
    if all(character in forms or character == " " for character in text):
        return "".join(forms.get(character, " ") for character in text)
    if text in ("st", "nd", "rd", "th", "e", "er", "re"):  # As in 1st and 1er.
        return text
    return ("^" if is_raised else "_") + (text if len(text) == 1 else f"({text})")
