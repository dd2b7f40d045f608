"""Splitting a typed line where its script changes: `waiting room 候车室`, `猫 māo cat`."""

import re
from collections.abc import Sequence
from functools import cached_property

from game.extras.own_tiles.labels import PART_OF_SPEECH
from game.extras.own_tiles.reading.cells import (
    CHINESE,
    LATIN,
    OTHER_ALPHABETS,
    PARTS_OF_SPEECH,
    PHONETICS,
    PLAIN_PHONETICS,
    TONE_MARKS,
    is_phonetic,
    script_of,
)
from game.extras.own_tiles.reading.grid import MOST_COLUMNS

_BRACKETED = re.compile(r"[(（][^()（）]*[)）]")
_WAS_PHONETIC = "\x01"
_BARE_PHONETICS = re.compile(rf"(?<= )[^\s{CHINESE}]{{0,30}}[ˈˌːɪʊʌɒɜ][^\s{CHINESE}]{{0,30}}(?= )")
_PART_OF_SPEECH = re.compile(
    rf"(?<=[\s)）,，:：]){PART_OF_SPEECH}\.(?!m\.)|(?<=\s)(?:n|v[it]?|adj|adv|prep|conj|pron)\s*$"
)
_BRACKETED_PART_OF_SPEECH = re.compile(rf"[(（]{PART_OF_SPEECH}\.?[)）]\s*$")
# What stands before a meaning's first character, and belongs to it: ……的, T恤, 4月, (使)高兴.
_OPENING = rf"(?:[《“【<\[「(（]|[(（][^{LATIN}()（）]*[)）]\s*)*$"
_START = re.compile(rf"(?:(?<=\s)[…~.]+)?{_OPENING}")
_START_AFTER_A_GAP = re.compile(rf"(?:(?<=[\s,，:：])(?:[…~.]+|\d+|[A-Z]))?{_OPENING}")
_GAP = " \t\u3000\xa0,，:：;；=＝–—→|、"
_LEADER = re.compile(r"(?: -+>?|-{2,}>?|->|\.{4,}|…{2,}|_{2,}|/)$")
_LATIN_LETTER = re.compile(f"[{LATIN}]")
_LATIN_WORD = re.compile(f"[{LATIN}][a-zß-ɏ]")
# They are part of a Chinese word: 卡拉OK karaoke.
_ATTACHED_CAPITALS = re.compile(rf"(?<![{_GAP}])[A-Z]+(?= +\w|[{CHINESE}])")
_CEDICT = re.compile(r"(\S+) (\S+) \[([^]]+)] /(.+)/")
_VOWELS = re.compile(f"[aeiouü{TONE_MARKS}]+", re.IGNORECASE)
_TONE = re.compile(f"[{TONE_MARKS}]|[a-z][1-5]")
_TONELESS = "ma", "de", "le", "ba", "ne", "zi", "men", "ge", "zhe", "me"


class ScriptSplitter:
    """It learns from a list's lines which script comes first, and whether a gap follows."""

    def __init__(self, lines: Sequence[str]) -> None:
        lines = [PHONETICS.sub(" ", line) for line in lines]
        has_chinese = 4 * sum(script_of(line) == "chinese" for line in lines) > len(lines)
        letters = CHINESE if has_chinese else CHINESE + OTHER_ALPHABETS
        self.second_script = re.compile(f"[{letters}]")
        mixed = list(filter(self.is_mixed, lines))
        starts = re.compile(rf"\W*(?:{PART_OF_SPEECH}\.\W*)?[{letters}]")
        self.is_latin_first = 2 * sum(bool(starts.match(line)) for line in mixed) <= len(mixed)
        touch = re.compile(f"[a-z][{letters}]|[{letters}][a-z]")
        self._has_gaps = 3 * sum(bool(touch.search(line)) for line in mixed) < len(mixed)
        self._letters = letters

    @cached_property
    def _after_the_meaning(self) -> re.Pattern[str]:
        """The gap before an example, or before a second pair on the same line."""
        letters = self._letters
        wide_gap = r"\s+[-–—|]\s+|\s{2,}|[\t\u3000]"
        before_a_sentence = rf"\s(?=[A-Z][^{letters}]+[.?!](?:$| ?[{letters}]))"
        word_and_meaning = rf"[A-Za-z][a-z]{{2}}[^{letters}]{{0,40}}(?!的)[{letters}]"
        before_a_pair = rf"[\s,，;；、]*(?=(?:\d+[.、] ?)?{word_and_meaning})"
        return re.compile(
            rf"(?<=[{letters}）)。！？])(?:{wide_gap}|{before_a_sentence}|{before_a_pair})"
            rf"(?:\d+[.、] ?)?(?!{PART_OF_SPEECH}\b|s[bt]h?\b|doing)(?=[A-Za-z][a-z' ])"
        )

    def is_mixed(self, text: str) -> bool:
        """Whether it has a word in each script, apart from brackets and parts of speech."""
        if not self.second_script.search(text):
            return False
        text = _masked(PLAIN_PHONETICS.sub(" ", PHONETICS.sub(" ", text)))
        text = re.sub(rf"(?<![{LATIN}]){PART_OF_SPEECH}\.", "", text)
        return bool(_LATIN_WORD.search(text) and self.second_script.search(text))

    def split(self, line: str) -> list[str]:
        """One cell, if the script does not change, or changes more often than there are columns."""
        if line.endswith("/") and (entry := _CEDICT.fullmatch(line)):
            traditional, simplified, pinyin, senses = entry.groups()
            return [simplified, senses.replace("/", "; "), traditional, pinyin]
        cut_pair = self._latin_first if self.is_latin_first else self._latin_last
        cells, rest = list[str](), line
        while rest and len(cells) < MOST_COLUMNS:
            pair, after = cut_pair(rest)
            if len(pair) < 2 or not all(pair[:2]):
                return [*cells, rest]
            cells, rest = cells + pair, after
        return [line] if rest else cells

    def _latin_first(self, line: str) -> tuple[list[str], str]:
        """The first pair, and the rest of the line."""
        line = PHONETICS.sub(_WAS_PHONETIC, line)
        if _WAS_PHONETIC not in line:
            line = _BARE_PHONETICS.sub(_WAS_PHONETIC, PLAIN_PHONETICS.sub(_WAS_PHONETIC, line))
        start = self._start_of_meaning(line)
        word, meaning = (
            part.replace(_WAS_PHONETIC, " ").strip(_GAP) for part in (line[:start], line[start:])
        )
        if word.endswith(("-", "/", ">", ".", "…", "_")):
            word = _LEADER.sub("", word).rstrip(_GAP)
            word = word if line[start - 1] == " " else word.removesuffix("-")
        if word.endswith(".") and PARTS_OF_SPEECH.fullmatch(word):
            return [], ""
        if meaning.startswith(("- ", "-> ")):
            meaning = meaning.partition(" ")[2]
        if meaning.startswith(("(", "（")) and _BRACKETED.fullmatch(meaning):
            meaning = meaning[1:-1].strip()
        # An example may follow, or a second pair.
        if more := self._after_the_meaning.search(_masked(meaning)):
            return [word, meaning[: more.start()]], meaning[more.end() :]
        return [word, meaning], ""

    def _start_of_meaning(self, line: str) -> int:
        masked = _masked(line)
        first = self.second_script.search(masked) or self.second_script.search(line)
        end = first.start() if first else len(line)
        if part_of_speech := _PART_OF_SPEECH.search(masked, 1, end):
            after_phonetics = masked.rfind(_WAS_PHONETIC, 1, part_of_speech.start()) + 1
            return after_phonetics or part_of_speech.start()
        if after_phonetics := masked.rfind(_WAS_PHONETIC, 1, end) + 1:
            return after_phonetics
        if not first:
            return end
        if masked[end] != line[end]:  # The whole meaning is in brackets.
            return max(line.rfind("(", 0, end), line.rfind("（", 0, end))
        near = max(end - 30, 0)
        found = _BRACKETED_PART_OF_SPEECH.search(line, near, end) or (
            _START_AFTER_A_GAP if self._has_gaps else _START
        ).search(line, near, end)
        start = found.start() if found else end
        if self._has_gaps and line[end] == "的" and " " in line[:start].strip():  # am be的单数
            return line.rfind(" ", 0, start) + 1
        return start

    def _latin_last(self, line: str) -> tuple[list[str], str]:
        masked = _masked(line)
        first = self.second_script.search(masked)
        latin = first and _LATIN_LETTER.search(masked, first.end())
        capitals = latin and self._has_gaps and _ATTACHED_CAPITALS.match(masked, latin.start())
        if capitals:
            latin = _LATIN_LETTER.search(masked, capitals.end())
        if not latin:
            return [], ""
        start = len(masked[: latin.start()].rstrip("0123456789\"'“¿¡[/"))
        word = _LEADER.sub("", line[:start].rstrip(_GAP)).strip(_GAP + "-")
        rest = line[start:]
        if more := self.second_script.search(_masked(rest)):
            return [word, rest[: more.start()].strip(_GAP)], rest[more.start() :]
        return [word, *self._pinyin_and_meaning(word, rest)], ""

    def _pinyin_and_meaning(self, word: str, rest: str) -> list[str]:
        """Pinyin has a syllable for each character. Without it, the middle cell is not made."""
        syllables, tokens = len(self.second_script.findall(word)), rest.split()
        count = 0
        for token in tokens:
            if syllables <= 0 or not (_TONE.search(token) or token in _TONELESS):
                break
            syllables -= len(_VOWELS.findall(token))
            count += 1
        pinyin, meaning = " ".join(tokens[:count]), " ".join(tokens[count:]).strip(_GAP + "-")
        is_pinyin = count and syllables in (0, 1) and meaning and not is_phonetic(meaning)
        # The meaning stays in the second column, where it is in a row with no pinyin.
        return [meaning, pinyin.strip(_GAP + "[]/")] if is_pinyin else [rest]


def _masked(text: str) -> str:
    """With filler for what is in round brackets, so that positions stay the same."""
    if "(" not in text and "（" not in text:
        return text
    return _BRACKETED.sub(lambda found: f"({'_' * (len(found[0]) - 2)})", text)
