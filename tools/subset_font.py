"""Cut the bundled font from Noto Sans CJK SC Bold: `python -m tools.subset_font [FILE.ttc]`.

It keeps every Chinese character in everyday and personal use, not only those of the game's texts,
so that players' names show as typed.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.resources import ASSETS

DEBIAN_FONT = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc")
SIMPLIFIED_CHINESE = 2
FAMILY = "Lianliankan Sans"
# Latin, Greek, Cyrillic, Vietnamese, punctuation, arrows, kana and full-width forms.
BLOCKS = ((0x20, 0x4FF), (0x1E00, 0x1EFF), (0x2000, 0x21FF), (0x3000, 0x30FF), (0xFF00, 0xFFEF))


def wanted_characters() -> set[int]:
    two_bytes = (bytes((lead, trail)) for lead in range(0x81, 0xFF) for trail in range(0x40, 0xFF))
    chinese = {ord(c) for pair in two_bytes for c in pair.decode("gb18030", "ignore")}
    return chinese | {code for first, last in BLOCKS for code in range(first, last + 1)}


def main() -> None:
    source = Path(sys.argv[1]) if len(sys.argv) > 1 else DEBIAN_FONT
    font = TTFont(source, fontNumber=SIMPLIFIED_CHINESE, recalcTimestamp=False)
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
    options.name_IDs = [0, 1, 2, 3, 4, 5, 6, 13, 14]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=wanted_characters())
    subsetter.subset(font)
    # A changed font should not pass for the original.
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6):
            record.string = FAMILY.replace(" ", "") if record.nameID == 6 else FAMILY
    font["CFF "].cff.fontNames = [FAMILY.replace(" ", "")]
    font.save(ASSETS / "fonts" / "LianliankanSans.otf")


if __name__ == "__main__":
    main()
