"""What stands above the grid in a board file: rules, and titles that must not hide a mistake."""

import re
from dataclasses import replace
from difflib import get_close_matches

from game.board_files.lines import TextLine, on_line
from game.board_files.sheet import cell_of, read_row
from game.engine.errors import BoardError
from game.engine.rules import Rules
from game.engine.shifts import SHIFTS
from game.plain_text import quoted

RULE_NAMES = ("shift", "turns", "outside")
OPTION_NAMES = ("empty", "read-as")
"""These are written like rules, but say how to read the file."""

_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "on", "1", "是"), True),
    **dict.fromkeys(("no", "n", "false", "off", "0", "否"), False),
}
_RULE_VALUES = {*SHIFTS, *_ANSWERS, "2", "3"}
_CHINESE_RULE_WORDS = ("规则", "重力", "方向", "移动", "转弯", "拐弯", "外围", "绕")
_LONGEST_RULE = 100
# Two letters running, or one Chinese character. Runs of X, O, I and L are mistyped cells.
_WORD = re.compile(r"(?![xoil]{2})[^\W\d_]{2}|[\u3400-\u9fff]", re.IGNORECASE)
_DATE_OR_SIZE = re.compile(r"\d{4}([-/.]\d\d?){2}|(\d\d?[-/.]){2}\d{4}|\d+x\d+", re.IGNORECASE)


def read_heading(heading: list[TextLine], columns: int) -> Rules:
    """The rules stated above a grid this wide."""
    rules = Rules()
    stated = set()
    for line in heading:
        with on_line(line.number):
            if not (rule := rule_in(line.fields)):
                if not _is_title(line.fields, columns or len(line.fields)):
                    read_row(line.number, line.fields)  # Raises if it can name the slip.
                    raise BoardError("this is neither a title nor a row of the grid below it")
            elif rule[0] not in OPTION_NAMES:
                before, rules = rules, _with_rule(rules, *rule)
                if rule[0] in stated and rules != before:
                    raise BoardError("{name} is given twice, with two values", name=rule[0])
                stated.add(rule[0])
    return rules


def refuse_rule_among_rows(line: TextLine) -> None:
    if (rule := rule_in(line.fields)) and rule[0] in RULE_NAMES + OPTION_NAMES:
        raise BoardError("rules go above the grid")


def rule_in(fields: list[str]) -> tuple[str, str] | None:
    """The name and value of the rule that a line states or tries to state. None for a title."""
    text = " ".join(filter(None, fields)).lower()[:_LONGEST_RULE]
    name, mark, value = (part.strip() for part in text.replace("=", ":").partition(":"))
    if not mark:
        name, _, value = text.partition(" ")
        meant = " " not in value and sounds_like_a_rule(name)
    elif not name or name == "title" or any(map(str.isdigit, name)):
        meant = False
    else:
        # Titles have colons too, but seldom between two single words.
        meant = (
            (name.isascii() and " " not in name + value)
            or value in _RULE_VALUES
            or any(map(sounds_like_a_rule, name.split()))
            or any(word in name for word in _CHINESE_RULE_WORDS)
        )
    return (name, value) if meant else None


def sounds_like_a_rule(word: str) -> bool:
    return bool(get_close_matches(word, RULE_NAMES, cutoff=0.8))


def _with_rule(rules: Rules, name: str, value: str) -> Rules:
    if name not in RULE_NAMES:
        raise BoardError(
            "there is no rule called {name}: use shift, turns or outside, or start a remark with #",
            name=quoted(name),
        )
    number = cell_of(value) if value[:1].isdigit() else None
    word = value if number is None else str(number)
    meanings: dict[str, object] = {
        "shift": re.sub("[ _]", "-", word),
        "turns": number,
        "outside": _ANSWERS.get(word),
    }
    meaning = meanings[name]
    if meaning is None or (name == "shift" and meaning not in SHIFTS):
        meaning = quoted(value)
    # Rules refuses a value of the wrong type, and says what it wants instead.
    return replace(rules, **{name: meaning})  # type: ignore[arg-type]


def _is_title(fields: list[str], columns: int) -> bool:
    """Whether a line above a grid this wide is a title, rather than a row with a slip in it."""
    words = [field for field in fields if field]
    cells = [cell_of(word) is not None for word in words]
    if not any(map(_WORD.search, words)):
        if all(map(_DATE_OR_SIZE.fullmatch, words)):
            return True
        return len(words) != columns and not any(map(str.isdigit, "".join(words)))
    row_sized = abs(len(words) - columns) <= 1 or len(fields) == columns
    if cells[0]:
        return not (row_sized and 2 * sum(cells) >= len(cells))
    return not (row_sized and 2 * sum(cells) > len(cells))
