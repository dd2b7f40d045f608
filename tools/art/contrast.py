"""The high-contrast faces: bold black pictograms, told apart by outline alone."""

from tools.art.svg import WHITE, box, document, fill, line, oval, pair, star, symmetric, turn

BLACK = "#000000"


def _mass(*shapes: str) -> str:
    """Solid black, with the corners softened."""
    return fill(BLACK, *shapes) + _bar(*shapes, width=10)


def _bar(*shapes: str, width: float = 24) -> str:
    return line(*shapes, colour=BLACK, width=width)


def _hole(*shapes: str) -> str:
    return fill(WHITE, *shapes)


def _slit(*shapes: str, width: float = 14) -> str:
    return line(*shapes, colour=WHITE, width=width)


def _around(shape: str, count: int) -> list[str]:
    return [turn(shape, 360 * i / count) for i in range(count)]


def _shapes() -> dict[str, str]:
    squares = [box(16 + 76 * (i % 3), 16 + 76 * (i // 3), 72, 72, 1) for i in range(0, 9, 2)]
    spiral = (
        "M112 116A27 27 0 0 1 166 116A54 54 0 0 1 58 116A81 81 0 0 1 220 116A112 112 0 0 1 32 198"
    )
    return {
        "target": _bar(oval(128, 128, 100), width=32) + _mass(oval(128, 128, 40)),
        "triangle": _bar("M128 32L232 220H24Z", width=32),
        "gem": _mass("M62 34H194L244 100L128 234L12 100Z")
        + _slit("M8 100H248", *pair("M108 26L82 100L128 236"), width=11),
        "star": _mass(star(128, 139, 128, 52, soft=0.08)),
        "heart": _mass(symmetric("M128 72C150 10 242 24 242 96C242 150 176 192 128 234")),
        "checks": _mass(*squares),
        "waves": _bar(*(f"M22 {y}q26 -34 53 0t53 0t53 0t53 0" for y in (54, 128, 202)), width=28),
        "spiral": _bar(spiral, width=27),
        "arrow": _mass("M14 102H136V44L242 128L136 212V154H14Z"),
    }


def _sky() -> dict[str, str]:
    return {
        "sun": _mass(oval(128, 128, 50)) + _bar(*_around("M128 18V46", 8), width=22),
        "moon": _mass("M146 16A113 113 0 1 0 232 186A98 98 0 0 1 146 16Z"),
        "lightning": _mass("M112 12H192L146 98H208L76 246L108 144H52Z"),
        "rain": _mass(
            oval(60, 108, 42), oval(120, 70, 54), oval(192, 104, 46), box(60, 96, 132, 54, 1)
        )
        + _bar(*(f"M{x} 188l-18 46" for x in (74, 136, 198)), width=22),
    }


def _living_things() -> dict[str, str]:
    cat = symmetric("M128 70H156L222 22L228 110C256 190 198 232 128 232")
    wing = "M142 120C156 50 226 14 242 44C250 84 224 126 190 134"
    wing += "C238 160 222 226 184 226C156 224 142 180 142 120Z"
    toes = (*pair(turn(oval(36, 112, 20, 29), -22, 36, 112)), *pair(oval(94, 52, 23, 33)))
    duck = "M46 128C90 110 130 150 240 110C246 190 200 228 122 228C50 228 22 180 46 128Z"
    return {
        "cat": _mass(cat)
        + _slit(*pair("M62 144Q82 116 102 144"), *pair("M128 174Q122 204 98 190"), width=13),
        "rabbit": _mass(oval(128, 184, 70, 58), *pair(turn(oval(90, 76, 20, 64), -10, 90, 76)))
        + _hole(*pair(oval(98, 174, 11)), oval(128, 202, 13, 9)),
        "fish": _mass(
            "M12 128C56 50 138 54 186 116L242 70L228 128L242 186L186 140C138 202 56 206 12 128Z"
        )
        + _hole(oval(64, 118, 14))
        + _slit("M100 96Q120 128 100 160", width=12),
        "duck": _mass(duck, oval(92, 72, 44), "M54 60L10 80L58 94Z", box(66, 90, 52, 50, 1))
        + _hole(oval(86, 64, 11))
        + _slit("M104 168Q150 208 190 160"),
        "butterfly": _mass(*pair(wing))
        + _bar("M128 92V190", *pair("M128 92L106 36"), width=13)
        + _hole(*pair(oval(202, 80, 18))),
        "paw": _mass(*toes, symmetric("M128 120C166 120 170 152 196 180C220 226 172 244 128 226")),
        "fir": _mass(symmetric("M128 12L178 76H152L202 136H168L226 198H144V244H128")),
        "flower": _mass(*_around(oval(128, 54, 30, 40), 6), oval(128, 128, 44))
        + _hole(oval(128, 128, 34)),
        "cactus": _bar("M128 36V226", width=50)
        + _bar("M44 88V128Q44 164 110 164M212 58V96Q212 130 146 130", width=36)
        + _bar("M76 240H180", width=22),
        "cherries": _mass(
            oval(62, 192, 46), oval(190, 184, 46), "M150 22Q206 0 236 50Q182 66 150 22Z"
        )
        + _bar("M66 150Q90 70 150 22Q150 90 186 146", width=15),
        "mushroom": _mass("M14 140C14 -20 242 -20 242 140Z", "M102 140H154L166 238H90Z")
        + _hole(oval(70, 100, 20), oval(128, 60, 20), oval(186, 100, 20)),
        "eye": _bar("M16 128Q128 4 240 128Q128 252 16 128Z", width=20) + _mass(oval(128, 128, 32)),
    }


def _objects() -> dict[str, str]:
    canopy = "M12 126C22 -14 234 -14 244 126Q206 100 168 126Q128 100 88 126Q50 100 12 126Z"
    plane = symmetric("M128 10Q146 16 146 90L244 150V172L146 146L142 204L176 228V244L128 234")
    bone = (box(40, 110, 176, 36, 1), *(oval(x, y, 27) for x in (26, 230) for y in (104, 152)))
    return {
        "house": _mass(symmetric("M128 16L244 126H212V238H128")) + _hole(box(98, 144, 60, 104, 8)),
        "key": _bar(oval(62, 128, 42), "M106 128H236V176M192 128V168", width=26),
        "anchor": _bar(oval(128, 38, 22), width=16)
        + _bar("M128 66V232M84 96H172M32 162Q48 232 128 232Q208 232 224 162", width=22)
        + _mass(*pair("M14 180L22 130L62 162Z")),
        "umbrella": _mass(canopy) + _bar("M128 110V208A27 27 0 0 1 74 208", width=20),
        "notes": _mass(oval(56, 208, 38, 30), oval(186, 184, 38, 30), "M80 42L224 14V56L80 84Z")
        + _bar("M88 50V204M218 24V180", width=22),
        "crown": _mass(symmetric("M128 44L172 124L240 66L214 176H128"), box(42, 202, 172, 20, 2)),
        "cup": _mass("M26 50H178V126C178 206 26 206 26 126Z")
        + _bar("M178 72H198C250 72 244 146 172 146", "M22 218H192", width=22),
        "hourglass": _bar(
            "M52 20H204M52 236H204", *pair("M70 24C70 100 118 106 118 128S70 156 70 232"), width=19
        )
        + _mass("M128 172L180 232H76Z", "M92 86H164L128 130Z"),
        "scissors": _bar(*pair(oval(68, 202, 33)), width=20)
        + _mass(*pair("M84 168L128 88L200 12Q194 70 146 124L100 180Z")),
        "flag": _bar("M38 20V238", width=22)
        + _mass("M44 32C110 0 150 66 232 30V136C150 172 110 106 44 138Z"),
        "sailboat": _mass(
            "M14 194H242L204 238H52Z", "M140 12Q212 80 224 166H140Z", "M112 56V166H38Z"
        ),
        "aeroplane": _mass(plane),
        "padlock": _bar("M80 116V72A48 48 0 0 1 176 72V116")
        + _mass(box(44, 116, 168, 124, 14))
        + _hole(oval(128, 162, 22), box(117, 166, 22, 50, 8)),
        "spectacles": _bar(
            *pair(oval(62, 160, 44)),
            "M106 150Q128 132 150 150",
            *pair("M18 150L44 66Q56 48 76 62"),
            width=18,
        ),
        "bone": _mass(*(turn(part, -45) for part in bone)),
        "car": _mass("M14 176V130L52 116L80 62H168L200 116L242 130V176Z")
        + _hole("M74 118L94 80H117V118Z", "M132 80H156L178 118H132Z", *pair(oval(68, 180, 42)))
        + _mass(*pair(oval(68, 180, 25))),
        "ladder": _bar(
            *pair("M72 18V238"), *(f"M72 {y}H184" for y in (48, 101, 155, 208)), width=20
        ),
    }


def faces() -> dict[str, str]:
    """Each face's name and SVG document."""
    drawings = _shapes() | _sky() | _living_things() | _objects()
    return {name: document(markup) for name, markup in drawings.items()}
