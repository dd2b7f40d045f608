"""A workbook's number as its cell shows it. Typing 1/3 or 7:30 stores a number and a format."""

import datetime
import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from openpyxl.styles.numbers import BUILTIN_FORMATS

# These depend on the computer's language. From 27 to 58 they exist only in East Asian Excel.
_LOCAL_FORMATS = {
    14: "yyyy-mm-dd",
    22: "yyyy-mm-dd h:mm",
    30: "m-d-yy",
    31: 'yyyy"年"m"月"d"日"',
    32: 'h"时"mm"分"',
    33: 'h"时"mm"分"ss"秒"',
    47: "mm:ss.0",
    **dict.fromkeys((27, 36, 50, 52, 57), 'yyyy"年"m"月"'),
    **dict.fromkeys((28, 29, 51, 53, 54, 58), 'm"月"d"日"'),
    **dict.fromkeys((34, 55), '上午/下午h"时"mm"分"'),
    **dict.fromkeys((35, 56), '上午/下午h"时"mm"分"ss"秒"'),
}
_LONGEST_FORMAT = 255
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^]]*]|general|g/通用格式|am/pm|a/p|上午/下午|e[+-]0+|y+|m+|d+|a{3,4}|h+|s+(?:\.0+)?'
    r"|(?:[#0]+ +)?[#0?]+/(?:[#?]+|[1-9]\d*)|[#0?][#0?,]*(?:\.[#0?]*)?,*|\.[#0?]+|.",
    re.IGNORECASE | re.DOTALL,
)
_DATE_TOKEN = re.compile(r"[ymdhs]+|s+\.0+|a{3,4}|\[(?:h+|m+|s+)]", re.IGNORECASE)
_DIGITS = re.compile(r"[#0?.,]*[#0?][#0?.,]*")
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)]")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_WEEKDAYS = "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"
_CHINESE_DIGITS = "〇一二三四五六七八九"
_SECONDS_A_DAY = 86_400
_LAST_DAY = 2_957_000
_ROUNDING = Context(prec=700, rounding=ROUND_HALF_UP)


def built_in_format(number: int) -> str:
    """A workbook spells out only the formats that are not among these."""
    return _LOCAL_FORMATS.get(number) or BUILTIN_FORMATS.get(number, "General")


def shown_number(number: float, number_format: str, counts_from_1904: bool = False) -> str:
    if not abs(number) < 1e300:
        return ""
    tokens, sign = _section_for(number, _sections(number_format))
    if any(map(_DATE_TOKEN.fullmatch, tokens)):
        if not 0 <= number < _LAST_DAY:
            return _general(number)
        pieces = _moment(number, tokens, counts_from_1904)
    else:
        pieces = [sign, *_amount(abs(number), tokens)]
    if any(token.lower() == "[dbnum1]" for token in tokens):
        is_date = any(map(_DATE_TOKEN.fullmatch, tokens))
        pieces = [
            _in_chinese(piece, is_date) if re.fullmatch("[0-9]+", piece) else piece
            for piece in pieces
        ]
    return "".join(pieces)


@lru_cache(maxsize=64)
def _sections(number_format: str) -> list[list[str]]:
    """The tokens for positive numbers, then any for negative ones, and for zero."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format[:_LONGEST_FORMAT]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return [one for one in sections[:3] if "@" not in one] or [["General"]]


def _section_for(number: float, sections: list[list[str]]) -> tuple[list[str], str]:
    """With the minus sign, unless the section is for negative numbers only."""
    sign = "-" * (number < 0)
    if any(_CONDITION.fullmatch(token) for token in sections[0]):
        return next((one for one in sections if _applies(number, one)), ["General"]), sign
    if number < 0 and sections[1:]:
        return sections[1], ""
    return sections[2 if number == 0 and sections[2:] else 0], sign


def _applies(number: float, tokens: list[str]) -> bool:
    return all(
        ("<" if number < float(found[2]) else ">" if number > float(found[2]) else "=") in found[1]
        for found in filter(None, map(_CONDITION.fullmatch, tokens))
    )


def _literal(token: str) -> str:
    """Of what is in brackets, only a currency shows."""
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1:
        return {'"': token[1:-1], "\\": token[1:], "_": "", "*": "", "[": ""}.get(token[0], token)
    return token


def _general(number: float) -> str:
    """Excel shows a fraction to eleven characters."""
    if number == int(number) and abs(number) < 1e15:
        return str(int(number))
    if 1e-9 <= abs(number) < 1e10:
        decimals = max(10 - len(str(int(abs(number)))), 1)
        return f"{number:.{decimals}f}".rstrip("0").rstrip(".")
    return f"{number:.6G}"


def _amount(number: float, tokens: list[str]) -> list[str]:
    number *= 100 ** min(tokens.count("%"), 2)
    places = [index for index, token in enumerate(tokens) if _DIGITS.fullmatch(token)]
    exponent = 0
    if number and any(token[:2].upper() in ("E+", "E-") for token in tokens):
        exponent = int(f"{number:.12e}".partition("e")[2])
        number = float(Decimal(number).scaleb(-exponent))
    # Digits that are split by text, as in a phone number, are filled from the right.
    digits = _decimal(number, "".join(tokens[index] for index in places)) if places else ""
    pieces = []
    for index, token in reversed(list(enumerate(tokens))):
        if index in places:
            cut = 0 if index == places[0] else max(len(digits) - len(token), 0)
            digits, piece = digits[:cut], digits[cut:]
        elif token.lower() in ("general", "g/通用格式"):
            piece = _general(number)
        elif token[:2].upper() in ("E+", "E-"):
            plus = "+" if token[1] == "+" else ""
            piece = f"{token[0]}{'-' if exponent < 0 else plus}{abs(exponent):0{len(token) - 2}}"
        elif token[0] in "#0?" and "/" in token:
            piece = _fraction(number, token.partition("/")[2], is_mixed=" " in token)
        else:
            piece = _literal(token)
        pieces.append(piece)
    return pieces[::-1]


def _decimal(number: float, pattern: str) -> str:
    thousands = len(pattern) - len(pattern.rstrip(","))
    before, point, after = pattern.rstrip(",").partition(".")
    exact = Decimal(f"{number:.15g}").scaleb(-3 * thousands)
    rounded = exact.quantize(Decimal(1).scaleb(-len(after)), context=_ROUNDING)
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    if "," in before and whole:
        whole = f"{int(whole):,}"
    return whole + point + decimals.rstrip("0").ljust(after.count("0"), "0")


def _fraction(number: float, below: str, is_mixed: bool) -> str:
    """`below` is the denominator, or a question mark for each digit that it may have."""
    if below.isdigit():
        over, under = round(Fraction(number) * int(below)), int(below)
    else:
        over, under = Fraction(number).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    whole, over = divmod(over, under) if is_mixed else (0, over)
    parts = str(whole or ""), f"{over}/{under}" if over else ""
    return " ".join(parts).strip() or "0"


def _moment(days: float, tokens: list[str], counts_from_1904: bool) -> list[str]:
    codes = [token.lower() for token in tokens]
    decimals = min(
        max((len(code.partition(".")[2]) for code in codes if code[0] == "s"), default=0), 3
    )
    seconds = round(days * _SECONDS_A_DAY, decimals)
    # Excel counts a 29 February 1900, which never was.
    start = (
        datetime.datetime(1904, 1, 1)
        if counts_from_1904
        else datetime.datetime(1899, 12, 30 + (days < 60))
    )
    when = start + datetime.timedelta(seconds=seconds)
    is_chinese = any(code.endswith("-804]") or code == "[dbnum1]" for code in codes)
    half_days = {
        "am/pm": ("上午", "下午") if is_chinese else ("AM", "PM"),
        "a/p": "AP",
        "上午/下午": ("上午", "下午"),
    }
    hour = (when.hour % 12 or 12) if half_days.keys() & codes else when.hour
    fields = [index for index, token in enumerate(tokens) if _DATE_TOKEN.fullmatch(token)]
    letters = "-" + "".join(codes[index].lstrip("[")[0] for index in fields) + "-"
    pieces = [
        half_days[code][when.hour >= 12] if code in half_days else _literal(token)
        for code, token in zip(codes, tokens, strict=True)
    ]
    for place, index in enumerate(fields, 1):
        code, letter = codes[index], letters[place]
        width = min(code.count(letter), 2)
        if code[0] == "[":
            piece = f"{math.floor(seconds) // {'h': 3600, 'm': 60, 's': 1}[letter]:0{width}}"
        elif letter == "y":
            piece = str(when.year)[-4 if len(code) > 2 else -2 :]
        elif letter == "a":
            piece = "星期" * (len(code) > 3) + "一二三四五六日"[when.weekday()]
        elif letter in "md" and len(code) > 2:
            name = _MONTHS[when.month - 1] if letter == "m" else _WEEKDAYS[when.weekday()]
            piece = name[: {3: 3, 5: 1}.get(len(code))]
        else:
            is_minute = letters[place - 1] == "h" or letters[place + 1] == "s"
            values = {
                "d": when.day,
                "h": hour,
                "s": when.second,
                "m": when.minute if is_minute else when.month,
            }
            piece = f"{values[letter]:0{width}}"
            piece += f".{when.microsecond:06}"[: decimals + 1] if "." in code else ""
        pieces[index] = piece
    return pieces


def _in_chinese(digits: str, is_date: bool) -> str:
    """A year, or a number too large for this, is read digit by digit."""
    if len(digits) > 4 or (is_date and len(digits) == 4) or not int(digits):
        return "".join(_CHINESE_DIGITS[int(digit)] for digit in digits)
    places = zip(digits.zfill(4), ("千", "百", "十", ""), strict=True)
    text = "".join(_CHINESE_DIGITS[int(digit)] + unit * (digit != "0") for digit, unit in places)
    text = re.sub("〇+", "〇", text).strip("〇")
    return text.removeprefix("一") if is_date and text.startswith("一十") else text
