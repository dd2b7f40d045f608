"""All that a room serves. A request is looked up in this list, and never made into a path."""

import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from game import i18n
from game.engine.specials import SPECIALS
from game.extras.rooms.items import ABOUT
from game.extras.rooms.options import HEAD_STARTS
from game.modes.rivals import STRENGTHS
from game.modes.starting import FACE_COUNT
from game.plain_text import LONGEST_NAME
from game.resources import ASSETS, FONT

FOLDER = ASSETS / "party"

_WORDING = re.compile(r'\b(?:tr|later)\(\s*"([^"\\]+)"')
_ICONS = ("check", "cross", "crown", "mute", "sound", "swords")
_SOUNDS = (
    *("select", "deselect", "match", "refuse", "shuffle", "hint", "prop", "count", "go", "win"),
    *("lose", "star", "click", "boom", "thaw", "crate", "unlock", "stack", "defuse", "flip"),
)
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".wav": "audio/wav",
    ".otf": "font/otf",
}


class Style(NamedTuple):
    tile_set: str = "cute"
    scenery: str = "garden"
    link_colours: tuple[tuple[int, int, int], ...] = ((255, 185, 59),)
    photos: tuple[bytes, ...] = ()
    """PNG pictures, which take the place of the first faces."""


class File(NamedTuple):
    content_type: str
    body: bytes


def wordings() -> Iterator[str]:
    """Those that the page's scripts pass to their own `tr` or `later`."""
    for script in sorted(FOLDER.glob("*.js")):
        yield from _WORDING.findall(script.read_text("utf-8"))


def files(style: Style) -> dict[str, File]:
    """By name. One that is missing from the installation is left out, and the page does without."""
    tiles = ASSETS / "tiles" / style.tile_set
    faces = _faces(style.tile_set)
    icons = (*_ICONS, *(about.icon for about in ABOUT.values()))
    paths: dict[str, Path] = {
        **{path.name: path for path in FOLDER.iterdir() if path.suffix in _TYPES},
        **{f"faces/{n}.png": path for n, path in enumerate(faces, 1)},
        **{f"specials/{p.name}": p for p in (ASSETS / "tiles" / "specials").glob("*.png")},
        **{f"particles/{p.name}": p for p in (ASSETS / "ui" / "particles").glob("*.png")},
        **{path.name: path for path in (ASSETS / "ui").glob("*.png")},
        **{f"icons/{name}.png": ASSETS / "ui" / "icons" / f"{name}.png" for name in icons},
        **{f"sounds/{name}.wav": ASSETS / "sounds" / f"{name}.wav" for name in _SOUNDS},
        **{f"rivals/{n}.png": ASSETS / f"{rival.icon}.png" for n, rival in STRENGTHS.items()},
        "font.otf": ASSETS / FONT,
        "body.png": tiles / "body.png",
        "wall.png": ASSETS / "tiles" / "walls" / f"{style.scenery}.png",
        "scenery.jpg": ASSETS / "backgrounds" / f"{style.scenery}.jpg",
    }
    found = {
        name: File(_TYPES[path.suffix], path.read_bytes())
        for name, path in paths.items()
        if path.is_file()
    }
    for number, photo in enumerate(style.photos, 1):
        name = f"faces/{number}.png"
        if name in found:  # The game's own face is still that seat's portrait.
            found[f"portraits/{number}.png"] = found[name]
        found[name] = File(_TYPES[".png"], photo)
    setting = {
        "photos": len(style.photos),
        "languages": i18n.languages(),
        "texts": {language: _texts(language) for language in i18n.languages()},
        "scenery": style.scenery,
        "colours": list(faces.values()),
        "links": style.link_colours,
        "sounds": _SOUNDS,
        "items": {item: about._asdict() for item, about in ABOUT.items()},
        "rivals": {number: rival.name for number, rival in STRENGTHS.items()},
        "lessons": {name: special.lesson for name, special in SPECIALS.items()},
        "headStarts": HEAD_STARTS,
        "longestName": LONGEST_NAME,
    }
    script = f"export default {json.dumps(setting)};"
    return found | {"setting.js": File(_TYPES[".js"], script.encode())}


def _faces(tile_set: str) -> dict[Path, list[int]]:
    """Each with its colour. As in the window, a set that is too small borrows."""
    faces: dict[Path, list[int]] = {}
    for name in tile_set, Style().tile_set:
        for face in json.loads((ASSETS / "tiles" / name / "set.json").read_bytes())["faces"]:
            folder = ASSETS / "tiles" / face.get("from", name)
            faces.setdefault(folder / f"{face['name']}.png", face["colour"])
    return dict(islice(faces.items(), FACE_COUNT))


@cache
def _texts(language: str) -> dict[str, str]:
    """With their `{values}` left for the page to fill in."""
    of_items = (text for about in ABOUT.values() for text in (about.label, about.blow) if text)
    lessons = (special.lesson for special in SPECIALS.values())
    rivals = (rival.name for rival in STRENGTHS.values())
    texts = {}
    with i18n.speaking(language):
        for wording in (*wordings(), *of_items, *lessons, *rivals):
            names = filter(None, (name for _, name, _, _ in Formatter().parse(wording)))
            texts[wording] = i18n.tr(wording, **{name: f"{{{name}}}" for name in names})
    return texts
