"""All that a room serves. A request is looked up in this list, and never made into a path.

A class loads the page over one Wi-Fi at once, so it comes in a few small files.
"""

import gzip
import json
from base64 import b64encode
from functools import cache, lru_cache
from html import escape
from string import Formatter
from typing import NamedTuple

from game import i18n
from game.engine.specials import SPECIALS
from game.extras.rooms.items import ITEMS
from game.extras.rooms.options import HEAD_STARTS
from game.extras.rooms.page import pictures
from game.extras.rooms.page.sources import FOLDER, wordings
from game.modes.rivals import STRENGTHS
from game.plain_text import LONGEST_NAME
from game.resources import ASSETS, FONT

INDEX, PHOTOS = "index.html", "photos.json"

SCRIPTS = (
    *("dom", "language", "pictures", "lettering", "sound", "effects", "tile", "picks", "layout"),
    *("board", "connection", "seat", "tips", "race", "hall", "menu", "main"),
)
"""They are joined in this order into `page.js`, and share one scope."""

# The first are fetched at the first touch, and the others once a round is under way.
_SOUND_PACKS = (
    ("select", "deselect", "match", "refuse", "click", "count", "go"),
    (
        *("shuffle", "hint", "prop", "win", "lose", "star", "boom"),
        *("thaw", "crate", "unlock", "stack", "defuse", "flip"),
    ),
)
_HTML, _SCRIPT = "text/html; charset=utf-8", "text/javascript; charset=utf-8"


class Style(NamedTuple):
    tile_set: str = pictures.USUAL_TILE_SET
    scenery: str = "garden"
    link_colours: tuple[tuple[int, int, int], ...] = ((255, 185, 59),)


class PageFile(NamedTuple):
    content_type: str
    body: bytes
    gzipped: bytes = b""
    may_be_cached: bool = False


@lru_cache(maxsize=1)
def page_files(style: Style) -> dict[str, PageFile]:
    packs = [_sounds(names) for names in _SOUND_PACKS]
    setting = _setting(style) | {
        "sounds": [{name: len(wav) for name, wav in pack.items()} for pack in packs]
    }
    scripts = ((FOLDER / f"{name}.js").read_text("utf-8") for name in SCRIPTS)
    script = "\n".join(['"use strict";', f"const setting = {json.dumps(setting)};", *scripts])
    small_pictures = json.dumps(pictures.small_pictures(style.tile_set, style.scenery))
    texts = {
        "page.css": ("text/css; charset=utf-8", (FOLDER / "page.css").read_bytes()),
        "check.js": (_SCRIPT, (FOLDER / "check.js").read_bytes()),
        "pictures.js": (_SCRIPT, f"var PICTURE_FILES = {small_pictures};".encode()),
        "page.js": (_SCRIPT, script.encode()),
    }
    binaries = {
        "scenery.jpg": ("image/jpeg", pictures.small_scenery(style.scenery)),
        "font.otf": ("font/otf", (ASSETS / FONT).read_bytes()),
        **{
            f"sounds-{number}": ("application/octet-stream", b"".join(pack.values()))
            for number, pack in enumerate(packs)
        },
    }
    return {
        INDEX: PageFile(_HTML, (FOLDER / INDEX).read_bytes()),
        **{
            name: PageFile(content_type, body, gzip.compress(body, mtime=0), may_be_cached=True)
            for name, (content_type, body) in texts.items()
        },
        **{name: PageFile(*file, may_be_cached=True) for name, file in binaries.items()},
    }


@lru_cache(maxsize=1)
def photo_file(photos: tuple[bytes, ...]) -> PageFile:
    """It is never cached, so that no photo stays on a guest's phone."""
    body = json.dumps([b64encode(photo).decode() for photo in photos]).encode()
    return PageFile("application/json", body, gzip.compress(body, mtime=0))


@cache
def no_room_page() -> PageFile:
    lines = []
    for language in i18n.languages():
        with i18n.speaking(language):
            title = escape(i18n.tr("There is no room at this link."))
            advice = escape(i18n.tr("If the host has opened a new room, scan the new code."))
        lines.append(f'<section lang="{language}"><h2>{title}</h2><p>{advice}</p></section>')
    head = '<!doctype html><meta name="viewport" content="width=device-width">'
    return PageFile(_HTML, f"{head}<title>Lianliankan</title>{''.join(lines)}".encode())


def _sounds(names: tuple[str, ...]) -> dict[str, bytes]:
    """One that is missing from the installation is left out, and the page does without."""
    paths = {name: ASSETS / "sounds" / f"{name}.wav" for name in names}
    return {name: path.read_bytes() for name, path in paths.items() if path.is_file()}


def _setting(style: Style) -> dict[str, object]:
    return {
        "languages": i18n.languages(),
        "texts": {language: _texts(language) for language in i18n.languages()},
        "scenery": style.scenery,
        "colours": list(pictures.faces(style.tile_set).values()),
        "links": style.link_colours,
        "items": {item: info._asdict() for item, info in ITEMS.items()},
        "rivals": {number: rival.name for number, rival in STRENGTHS.items()},
        "specials": _about_specials(),
        "headStarts": HEAD_STARTS,
        "longestName": LONGEST_NAME,
    }


def _about_specials() -> dict[str, dict[str, str]]:
    return {
        name: {"lesson": special.lesson, "refusal": str(special.refusal or "")}
        for name, special in SPECIALS.items()
    }


def _texts(language: str) -> dict[str, str]:
    """With their `{values}` left for the page to fill in. The English is its own key."""
    of_items = (text for label, _, *texts in ITEMS.values() for text in (label, *texts))
    of_specials = (text for about in _about_specials().values() for text in about.values())
    rivals = (rival.name for rival in STRENGTHS.values())
    texts = {}
    with i18n.speaking(language):
        for wording in filter(None, (*wordings(), *of_items, *of_specials, *rivals)):
            names = filter(None, (name for _, name, _, _ in Formatter().parse(wording)))
            text = i18n.tr(wording, **{name: f"{{{name}}}" for name in names})
            if text != wording:
                texts[wording] = text
    return texts
