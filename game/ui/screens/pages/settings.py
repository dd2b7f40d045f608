"""Settings, each applied the moment it changes."""

from collections.abc import Callable
from functools import partial

from game import i18n
from game.i18n import N_, tr
from game.play.mode_rules import Pace
from game.progress import achievements
from game.ui.board import tile_art
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.screen import Navigator, Screen
from game.ui.screens.pages.key_settings import KeySettings
from game.ui.screens.parts import names
from game.ui.screens.parts.form import Form, translated

_TABS = {"look": N_("Look"), "play": N_("Play and sound"), "keys": N_("Keys")}
_TEXT_SIZES = {
    "normal": N_("Normal text"),
    "large": N_("Large text"),
    "largest": N_("Largest text"),
}
_CAPTION_WIDTH = 190
_SPEEDS = {"slow": N_("Slow"), "normal": N_("Medium"), "fast": N_("Fast")}
_HINT_DELAYS = (0, 5, 10, 20, 30, 60)


class SettingsForm(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.tab = "look"
        self._keys = KeySettings(self)

    def appear(self) -> None:
        locked = achievements.locked(self.progress().standings)
        self._locked = {(unlock.setting, unlock.value) for unlock in locked}

    def swallows_key(self, symbol: int) -> bool:
        return self._keys.takes_key(symbol)

    def paint(self, ui: Canvas) -> None:
        row, room = self.page(ui, tr("Settings"), 1_040, 530).cut_top(52, 20)
        widgets.tabs(ui, row, translated(_TABS), self.tab, partial(setattr, self, "tab"))
        tabs = {"look": self._paint_look, "play": self._paint_play, "keys": self._keys.paint}
        tabs[self.tab](ui, room)

    def _paint_look(self, ui: Canvas, room: Box) -> None:
        now = self.settings
        preview, room = room.cut_bottom(104, 18)
        form = Form(ui, room, 4, _CAPTION_WIDTH)
        form.choice(tr("Language"), i18n.languages(), i18n.current(), self._setter("language"))
        form.choice(
            tr("Text size"), translated(_TEXT_SIZES), now.text_size, self._setter("text_size")
        )
        form.switch(tr("Full screen"), now.full_screen, self._setter("full_screen"))
        form.switch(tr("Reduced motion"), now.reduced_motion, self._setter("reduced_motion"))
        self._choose_tiles(form)
        form.choice(
            tr("Tiles in levels"),
            {False: tr("The chapter's own"), True: tr("My chosen tiles")},
            now.keeps_tiles_in_levels,
            self._setter("keeps_tiles_in_levels"),
        )
        self._collected(form, tr("Background"), "background", names.SCENES)
        self._collected(form, tr("Links"), "link_style", names.LINK_STYLES)
        ui.plate(preview, theme.WELL)
        for face, spot in enumerate(preview.inset(14, 0).columns(12)):
            ui.texture(
                tile_art.tile_in(ui.look, face, *tile_art.tile_size(ui.px(70))), *spot.centre
            )

    def _paint_play(self, ui: Canvas, room: Box) -> None:
        now = self.settings
        note, room = room.cut_bottom(104, 18)
        form = Form(ui, room, 4, _CAPTION_WIDTH)
        form.choice(tr("Pace"), {pace: pace.label for pace in Pace}, now.pace, self._setter("pace"))
        helps = {"offer": tr("Offer a hint"), "show": tr("Show a hint (an aid)")}
        kind = "show" if now.shows_hints_unasked else "offer"
        form.choice(tr("When stuck"), helps, kind, self._setter("auto_hint"))
        delays = {s: tr("After {seconds} s", seconds=s) if s else tr("Never") for s in _HINT_DELAYS}
        change = partial(self.window.change_settings, auto_hint=kind)
        form.choice(
            tr("Help comes"), delays, now.auto_hint_seconds, lambda s: change(auto_hint_seconds=s)
        )
        speed = self._setter("animation_speed")
        form.choice(tr("Animation speed"), translated(_SPEEDS), now.animation_speed, speed)
        form.switch(tr("Sound"), not now.muted, lambda _: self.window.toggle_mute())
        music = self._setter("music_volume")
        widgets.slider(ui, form.field(tr("Music")), "music", now.music_volume, 100, music, 10)
        widgets.slider(
            ui, form.field(tr("Effects")), "effects", now.effects_volume, 100, self._set_effects, 10
        )
        ui.plate(note, theme.WELL)
        about_pace = tr(
            "The gentle pace gives you twice the time, and the unhurried pace four times, for "
            "clocks, combos and rivals. A new pace starts with your next game."
        )
        ui.paragraph(about_pace, note.inset(20, 8), 18, align=0.5, down=0.5)

    def _choose_tiles(self, form: Form) -> None:
        now, change = self.settings, self.window.change_settings
        sets = self._opened("tile_set", names.TILE_SETS)
        if not now.photos:
            form.choice(tr("Tiles"), sets, now.tile_set, self._setter("tile_set"))
            return
        form.choice(
            tr("Tiles"),
            {"": tr("Photos"), **sets},
            "" if now.shows_photos else now.tile_set,
            lambda name: change(shows_photos=not name, tile_set=name or "cute"),
        )

    def _collected(self, form: Form, caption: str, setting: str, values: dict[str, str]) -> None:
        now = getattr(self.settings, setting)
        form.choice(caption, self._opened(setting, values), now, self._setter(setting))

    def _opened(self, setting: str, values: dict[str, str]) -> dict[str, str]:
        """What the player's stars have opened."""
        now = getattr(self.settings, setting)
        is_open = {
            v: name for v, name in values.items() if v == now or (setting, v) not in self._locked
        }
        return translated(is_open)

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.window.change_settings(**{name: value})

    def _set_effects(self, volume: int) -> None:
        self.window.change_settings(effects_volume=volume)
        self.window.sound.play("select")
