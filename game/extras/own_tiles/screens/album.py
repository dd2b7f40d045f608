"""The screen that makes a tile set: add photos, move and zoom each crop, and keep the set."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import arcade
from PIL import Image, ImageDraw, ImageEnhance, ImageOps

from game.engine import InputError, Recipe
from game.extras.own_tiles.photos import (
    MOST_ZOOM,
    RAW_SUFFIXES,
    Photo,
    alike_note,
    gather,
    too_alike,
)
from game.extras.own_tiles.screens.notes import Notes
from game.i18n import N_, Phrase, tr
from game.modes import Relaxed
from game.modes.starting import FACE_COUNT, Request
from game.play.jobs import Job, Jobs, in_a_thread, is_running
from game.storage import pictures
from game.storage.tile_set_removal import remove_tile_sets, stored_tile_sets
from game.storage.tile_sets import file_of_tile_set, keep_tile_set, read_tile_set
from game.ui.board import tile_art
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.pictures import by_size, texture_of
from game.ui.screen import Navigator, Screen
from game.ui.screens.choosing.files import FilePicker
from game.ui.screens.parts import dialogs
from game.ui.words import sentence

_Gathered = tuple[list[Photo], list[Phrase]]
# Rows, columns and the width of a tile.
_FEW, _MANY = (3, 5, 92), (5, 9, 56)
_FIRST_BOARD = Recipe(rows=6, columns=10, kinds=15)
_FEWEST_KINDS = 8
_SOME_STAY = N_(
    "The photos are deleted, except those that an unfinished game or another player still uses. "
    "They go once they are no longer needed."
)


class Album(Screen):
    """It opens with the set in use, so that photos can be added to that."""

    def __init__(self, app: Navigator, paths: Sequence[Path]) -> None:
        super().__init__(app)
        kept = read_tile_set(file_of_tile_set(app.profile.data.folder, self.settings.photos))
        self.photos = [Photo(str(n), face.convert("RGB")) for n, face in enumerate(kept, 1)]
        self._kept = self.photos[:]
        self._has_stored_photos = bool(kept or stored_tile_sets(app.profile.data.folder))
        self._chosen = 0
        self._alike = too_alike(self.photos)
        self._skipped: list[Phrase] = []
        self._notes = Notes()
        self._loads: list[Job[_Gathered]] = []
        if paths:
            self.takes_files(paths)

    @property
    def jobs(self) -> Jobs:
        return self._loads

    def takes_files(self, paths: Sequence[Path]) -> bool:
        work = in_a_thread(lambda: gather(paths, FACE_COUNT - len(self.photos)))
        self._loads = [*filter(is_running, self._loads), Job(work, self._add)]
        return True

    def escape(self) -> None:
        if self.photos == self._kept:
            self.app.back()
            return
        choices = [(tr("Keep"), self._keep_and_leave), (tr("Discard"), self.app.back)]
        question = tr("Keep these photos as your tiles?")
        dialogs.ask(self, tr("Photos"), question, [*choices, (tr("Cancel"), lambda: None)])

    def paint(self, ui: Canvas) -> None:
        widgets.button(ui, Box(12, 10, 58, 54), "", self.escape, "back", theme.CORAL)
        room = widgets.panel(ui, ui.box.middle(950, 610).moved(0, 4), tr("Photos"))
        buttons, room = room.cut_bottom(54, 6)
        notes, room = room.cut_bottom(48, 6)
        side, well = room.cut_right(250, 14)
        add, keep, play = buttons.columns(3, 12)
        is_empty = not self.photos
        widgets.button(ui, add, tr("Add photos"), self._browse, "folder", default=is_empty)
        if self._has_stored_photos and self.photos == self._kept:
            widgets.button(ui, keep, tr("Remove them all"), self._ask_to_remove_all, "cross")
        else:
            action = None if self.photos == self._kept else self._keep_and_leave
            widgets.button(ui, keep, tr("Keep"), action, "check")
        start = None if is_empty else self._play
        widgets.button(
            ui, play, tr("Keep and play"), start, "play", theme.JADE, default=not is_empty
        )
        self._paint_tiles(ui, room if is_empty else well)
        if not is_empty:
            self._paint_crop(ui, side)
        self._notes.paint(ui, notes, self._note_texts())

    def _note_texts(self) -> list[str]:
        if any(map(is_running, self._loads)):
            return [tr("Reading the photos…")]
        advice = tr("Zoom in on one, or remove it.")
        alike = (alike_note(self.photos[i], self.photos[j]) for i, j in self._alike[:FACE_COUNT])
        texts = [f"{note.translated()} {advice}" for note in alike]
        texts += map(sentence, self._skipped)
        if 0 < len(self.photos) < FACE_COUNT:
            texts.append(tr("Where a board needs more kinds, the game's own faces fill up."))
        return texts

    def _paint_tiles(self, ui: Canvas, well: Box) -> None:
        ui.plate(well, theme.WELL)
        if not self.photos:
            ui.text(tr("Drop some photos or a folder here"), well, 22, theme.SOFT_INK)
        alike = {index for pair in self._alike for index in pair}
        rows, columns, width = _FEW if len(self.photos) <= _FEW[0] * _FEW[1] else _MANY
        boxes = well.inset(8).grid(rows, columns, 3)
        for index, (photo, box) in enumerate(zip(self.photos, boxes, strict=False)):
            colour = theme.MARIGOLD if index == self._chosen else theme.SAND
            widgets.button_body(
                ui, box, photo.name, partial(setattr, self, "_chosen", index), colour
            )
            ui.texture(_tile(photo, self.look.tile_set, ui.px(width)), *box.centre)
            if index in alike:
                badge = Box(box.right - 22, box.y - 2, 24, 24)
                ui.plate(badge, theme.Surface(theme.CORAL, 12, edge=theme.INK))
                # A kept photo has lost its name, so the note calls it by a number.
                is_numbered = photo.name.isdigit() and len(photo.name) <= 2
                ui.text(photo.name if is_numbered else "!", badge, 15, theme.WHITE)

    def _paint_crop(self, ui: Canvas, side: Box) -> None:
        photo = self.photos[self._chosen]
        view, side = side.cut_top(210, 6)
        ui.texture(_crop_preview(photo, ui.px(view.width), ui.px(view.height)), *view.centre)
        *rows, last = side.rows(4, 6)
        sliders = (
            (tr("Zoom"), "zoom", 1.0, MOST_ZOOM - 1),
            (tr("Across"), "x", 0.0, 1.0),
            (tr("Down"), "y", 0.0, 1.0),
        )
        for (caption, field, least, span), row in zip(sliders, rows, strict=True):
            words, track = row.cut_left(64)
            ui.text(caption, words, 16, align=0)
            now = round((getattr(photo, field) - least) / span * 40)
            widgets.slider(ui, track, field, now, 40, partial(self._crop, field, least, span), 2)
        rest = [other for other in self.photos if other is not photo]
        widgets.button(ui, last, tr("Remove it"), partial(self._change, rest), "cross", size=17)

    def _crop(self, field: str, least: float, span: float, step: int) -> None:
        photos, value = self.photos[:], least + span * step / 40
        old = photos[self._chosen]
        photos[self._chosen] = replace(old, **{field: value})  # type: ignore[arg-type]
        self._change(photos)

    def _add(self, gathered: _Gathered) -> None:
        photos, self._skipped = gathered
        self._chosen, self._notes = len(self.photos), Notes()
        self._change([*self.photos, *photos])

    def _change(self, photos: list[Photo]) -> None:
        self.photos, self._alike = photos, too_alike(photos)
        self._chosen = max(min(self._chosen, len(photos) - 1), 0)

    def _browse(self) -> None:
        suffixes = *pictures.SUFFIXES, *RAW_SUFFIXES
        self.app.push(FilePicker(self.app, suffixes, self.takes_files, takes_folders=True))

    def _ask_to_remove_all(self) -> None:
        question = tr("Delete the game's copies of your photos? Your own files are not touched.")
        choices = [(tr("Delete"), self._remove_all), (tr("Cancel"), lambda: None)]
        dialogs.ask(self, tr("Photos"), question, choices)

    def _remove_all(self) -> None:
        self._change([])
        self._keep()

    def _keep(self) -> bool:
        """Store the set in place of the last one. With no photos, all stored sets are deleted."""
        faces, data = [photo.face for photo in self.photos], self.app.profile.data
        earlier = {self.settings.photos} if faces else stored_tile_sets(data.folder)
        try:
            name = keep_tile_set(data.folder, faces) if faces else ""
            self.window.change_settings(photos=name, shows_photos=True)
            self._kept = self.photos[:]
            data.flush()
            staying = remove_tile_sets(data.folder, earlier - {name, ""})
        except InputError as error:
            self.window.complain(error)
            return False
        self._has_stored_photos = bool(faces)
        if not faces:
            self.window.say(tr(_SOME_STAY) if staying else tr("The photos are deleted."), 9)
        return True

    def _keep_and_leave(self) -> None:
        if self._keep():
            self.app.back()

    def _play(self) -> None:
        if self._keep():
            kinds = min(max(len(self.photos), _FEWEST_KINDS), _FIRST_BOARD.tile_count // 2)
            recipe = replace(_FIRST_BOARD, kinds=kinds, seed=self.app.seed())
            self.app.start(Request(Relaxed(), recipe, faces=self.settings.photos))


@by_size(FACE_COUNT + 2)
def _tile(photo: Photo, tile_set: str, width: int) -> arcade.Texture:
    return tile_art.framed(photo.face.convert("RGBA"), tile_set, *tile_art.tile_size(width))


@by_size(2)
def _crop_preview(photo: Photo, width: int, height: int) -> arcade.Texture:
    """The whole photo, dimmed outside its crop."""
    whole: Image.Image = ImageOps.contain(photo.picture, (width, height))
    scale = whole.width / photo.picture.width
    left, top, right, bottom = (round(edge * scale) for edge in photo.square)
    image = ImageEnhance.Brightness(whole).enhance(0.45)
    image.paste(whole.crop((left, top, right, bottom)), (left, top))
    ImageDraw.Draw(image).rectangle((left, top, right, bottom), None, theme.MARIGOLD, 2)
    return texture_of(image.convert("RGBA"))
