"""A workbook's number as its cell shows it. Typing 1/3 or 7:30 stores a number and a format."""

import datetime
import re
from fractions import Fraction

# A workbook spells out only the formats that are not among these. From 27 to 58 they are Chinese.
BUILT_IN = {
    **{2: "0.00", 9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??", 22: "y-m-d h:mm"},
    **dict.fromkeys((14, 15, 17, 27, 30, 31, 36, 50, 52, 57), "y-m-d"),
    **dict.fromkeys((16, 28, 29, 51, 53, 54), "m/d"),
    **dict.fromkeys((18, 20, 32, 34, 55), "h:mm"),
    **dict.fromkeys((19, 21, 33, 35, 56), "h:mm:ss"),
    58: 'm"月"d"日"',
}

_DAY_ZERO = datetime.datetime(1899, 12, 30)
_SECONDS_A_DAY = 86_400
_LONGEST_FORMAT = 255
# Quoted or escaped text, padding, and a colour or a locale in brackets.
_DECORATION = re.compile(r'"[^"]*"|[\\_*].|\[[^]]{3,}]|general')


def shown_number(number: float, number_format: str) -> str:
    code = _DECORATION.sub("", number_format[:_LONGEST_FORMAT].lower()).partition(";")[0]
    if re.search("[ydh]|m:s", code) and 0 <= number < 2_000_000:
        return _moment(number, code, is_chinese="月" in number_format)
    if fraction := re.search(r"\?/(\?{1,3}|[1-9]\d{0,2})", code):
        return _fraction(number, fraction[1], is_mixed=" " in code.strip())
    if "%" in code:
        return f"{number * 100:.12g}%"
    if decimals := re.fullmatch(r"0\.(0{1,15})", code):
        return f"{number:.{len(decimals[1])}f}"
    return f"{number:.15g}"


def _moment(days: float, code: str, is_chinese: bool) -> str:
    when = _DAY_ZERO + datetime.timedelta(seconds=round(days * _SECONDS_A_DAY))
    date = time = ""
    if is_chinese:
        date = (
            f"{when.year}年" * ("y" in code) + f"{when.month}月" + f"{when.day}日" * ("d" in code)
        )
    elif "y" in code:
        date = str(when.date())
    elif "d" in code:
        date = f"{when.month}/{when.day}"
    if "h" in code:
        time = f"{when.hour}:{when.minute:02}" + f":{when.second:02}" * ("s" in code)
    elif "s" in code:
        time = f"{when.minute}:{when.second:02}"
    return f"{date} {time}".strip()


def _fraction(number: float, below: str, is_mixed: bool) -> str:
    """`below` is the denominator, or a question mark for each digit that it may have."""
    if below.isdigit():
        over, under = round(abs(number) * int(below)), int(below)
    else:
        over, under = (
            Fraction(abs(number)).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
        )
    whole, over = divmod(over, under) if is_mixed or under == 1 else (0, over)
    parts = str(whole or ""), f"{over}/{under}" if over else ""
    return "-" * (number < 0) + (" ".join(parts).strip() or "0")
