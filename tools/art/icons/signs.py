"""Icons that are signs: arrows, marks and the controls of a player."""

from tools.art.svg import (
    CORAL,
    CREAM,
    MARIGOLD,
    SKY,
    WHITE,
    box,
    fill,
    gloss,
    line,
    mirror,
    mix,
    oval,
    place,
    solid,
    star,
    tube,
)

GREEN = "#55C779"


def _arrow(colour: str, shaft: str, head: str, width: float = 36) -> str:
    """A bent arrow, its shaft and head inside one outline."""
    return (
        line(shaft, width=width + 12)
        + line(head, width=26)
        + line(shaft, colour=colour, width=width)
        + line(head, colour=colour, width=14)
        + fill(colour, head)
        + place(line(shaft, colour=mix(colour, WHITE, 0.4), width=0.3 * width), -1, -0.17 * width)
    )


def _question(colour: str, outline: float) -> str:
    hook = "M84 84C84 26 176 26 174 86C172 120 128 118 128 152"
    return tube(colour, hook, "M128 214v1", width=38, outline=outline)


def _speaker(colour: str) -> str:
    horn = (
        "M28 90H64L116 42Q134 30 134 52V204Q134 226 116 214L64 166H28Q14 166 14 152V104"
        "Q14 90 28 90Z"
    )
    return solid(colour, horn) + gloss(100, 82, 16)


def _sliders() -> str:
    rows = ((46, 84, CORAL), (128, 176, MARIGOLD), (210, 106, GREEN))
    return "".join(
        tube(CREAM, f"M24 {y}H232", width=14) + solid(colour, oval(x, y, 29))
        for y, x, colour in rows
    )


def drawings() -> dict[str, str]:
    """Each sign's name and markup."""
    hook, hook_head = "M84 88H150C238 88 238 212 150 212H92", "M20 88L88 32V144Z"
    rising, rising_head = "M26 190H42C112 190 100 68 170 68H184", "M238 68L184 24V112Z"
    falling, falling_head = "M26 68H42C112 68 100 190 170 190H184", "M238 190L184 146V234Z"
    pointer = (
        "M34 92H124V48Q124 24 144 40L232 116Q244 128 232 140L144 216Q124 232 124 208V164H34"
        "Q18 164 18 148V108Q18 92 34 92Z"
    )
    five_points = star(128, 136, 130, 66, soft=0.22)
    return {
        "shuffle": _arrow(MARIGOLD, falling, falling_head, 32)
        + _arrow(SKY, rising, rising_head, 32),
        "undo": _arrow(SKY, hook, hook_head),
        "redo": _arrow(SKY, mirror(hook), mirror(hook_head)),
        "restart": _arrow(GREEN, "M204 176A84 84 0 1 1 182 70", "M228 114L222 28L142 108Z"),
        "pause": solid(MARIGOLD, box(40, 28, 64, 200, 22), box(152, 28, 64, 200, 22))
        + gloss(62, 68, 18, 90)
        + gloss(174, 68, 18, 90),
        "play": solid(GREEN, "M46 48Q46 12 78 30L212 108Q240 128 212 148L78 226Q46 244 46 208Z")
        + gloss(86, 66, 20, 30),
        "step": solid(
            SKY,
            "M24 58Q24 24 52 44L150 112Q170 128 150 144L52 212Q24 232 24 198Z",
            box(184, 34, 48, 188, 18),
        )
        + gloss(56, 76, 17, 35),
        "back": solid(CREAM, mirror(pointer)),
        "arrow": solid(MARIGOLD, pointer) + gloss(60, 110, 20, 0),
        "star": solid("#FFCB30", five_points) + gloss(112, 74, 18, -62) + gloss(58, 108, 9, -10),
        "star-empty": solid(
            "#CDBBA5", five_points, marks=line(five_points, colour="#A8937C", width=16)
        ),
        "help": solid(SKY, oval(128, 128, 114)) + place(_question(WHITE, 6), 28, 27, 0.78),
        "question": _question(MARIGOLD, 6),
        "check": tube(GREEN, "M34 134L98 198L222 58", width=50),
        "cross": tube(CORAL, "M48 48L208 208M208 48L48 208", width=52),
        "sound": _speaker(MARIGOLD)
        + tube(SKY, "M168 96Q188 128 168 160M202 58Q254 128 202 198", width=17),
        "mute": _speaker("#CDBBA5") + tube(CORAL, "M172 96L236 160M236 96L172 160", width=22),
        "sliders": _sliders(),
    }
