"""Settings, each applied the moment it changes."""

from collections.abc import Callable
from functools import partial

from game import i18n
from game.i18n import N_, tr
from game.plain_text import LONGEST_NAME
from game.progress import achievements
from game.ui.board import tile_art
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.text_field import text_field
from game.ui.screen import Screen
from game.ui.screens.parts import names
from game.ui.screens.parts.form import Form, translated

_SPEEDS = {"slow": N_("Slow"), "normal": N_("Medium"), "fast": N_("Fast")}
_HINT_DELAYS = (0, 5, 10, 20, 30, 60)


class SettingsForm(Screen):
    def appear(self) -> None:
        locked = achievements.locked(self.progress().standings)
        self._locked = {(unlock.setting, unlock.value) for unlock in locked}

    def paint(self, ui: Canvas) -> None:
        now = self.settings
        preview, room = self.page(ui, tr("Settings"), 920, 590).cut_bottom(92, 18)
        form = Form(ui, room, 7)
        form.choice(tr("Language"), i18n.languages(), i18n.current(), self._setter("language"))
        self._choose_tiles(form)
        self._collected(form, tr("Background"), "background", names.SCENES)
        self._collected(form, tr("Links"), "link_style", names.LINK_STYLES)
        form.choice(
            tr("Animation speed"),
            translated(_SPEEDS),
            now.animation_speed,
            self._setter("animation_speed"),
        )
        form.switch(tr("Reduced motion"), now.reduced_motion, self._setter("reduced_motion"))
        form.switch(tr("Full screen"), now.full_screen, self._setter("full_screen"))
        form.switch(tr("Sound"), not now.muted, lambda _: self.window.toggle_mute())
        widgets.slider(
            ui,
            form.field(tr("Music")),
            "music",
            now.music_volume,
            100,
            self._setter("music_volume"),
            10,
        )
        widgets.slider(
            ui, form.field(tr("Effects")), "effects", now.effects_volume, 100, self._set_effects, 10
        )
        helps = {"offer": tr("Offer a hint"), "show": tr("Show a hint (an aid)")}
        kind = "show" if now.shows_hints_unasked else "offer"
        form.choice(tr("When stuck"), helps, kind, self._setter("auto_hint"))
        delays = {s: tr("After {seconds} s", seconds=s) if s else tr("Never") for s in _HINT_DELAYS}
        change = partial(self.window.change_settings, auto_hint=kind)
        form.choice(
            tr("Help comes"), delays, now.auto_hint_seconds, lambda s: change(auto_hint_seconds=s)
        )
        box, rename = form.field(tr("Your name")), self._setter("player_name")
        text_field(
            ui, box, tr("For the records"), now.player_name, rename, lambda: None, LONGEST_NAME
        )
        ui.plate(preview, theme.WELL)
        for face, spot in enumerate(preview.inset(14, 0).columns(12)):
            ui.texture(
                tile_art.tile_in(ui.look, face, *tile_art.tile_size(ui.px(62))), *spot.centre
            )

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
