"""Choosing who plays, and adding, renaming and removing players."""

from collections.abc import Callable
from functools import partial

from game.errors import InputError
from game.i18n import tr, tr_count
from game.plain_text import LONGEST_NAME
from game.progress import achievements
from game.storage.players import Player
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.kit.text_field import text_field
from game.ui.screen import Navigator, Screen
from game.ui.screens.parts import dialogs
from game.ui.view import Dialog

_COLUMNS, _CARD_HEIGHT, _GAP = 3, 76, 10


class PlayersPage(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._profile = app.profile
        self.new_name = self._edited_name = ""

    def appear(self) -> None:
        profile = self._profile
        self._present = profile.players.present()
        self._removed = [one for one in profile.players.everyone() if one not in self._present]
        self._to_bring_back = next(iter(self._removed), None)
        self._stars = {
            one.id: achievements.stars(profile.records_of(one.id).standings())
            for one in self._present
        }

    def paint(self, ui: Canvas) -> None:
        rows = -(-len(self._present) // _COLUMNS)
        cards_height = rows * (_CARD_HEIGHT + _GAP) - _GAP
        height = cards_height + 206 + 62 * bool(self._removed)
        note, room = self.page(ui, tr("Who is playing?"), 1_020, height).cut_top(36, 10)
        ui.text(tr("Each player has their own games, stars, records and settings."), note, 18)
        cards, room = room.cut_top(cards_height, 24)
        columns = min(len(self._present), _COLUMNS)
        cards = cards.middle(min(cards.width, 360 * columns), cards.height)
        for player, box in zip(self._present, cards.grid(rows, columns, _GAP), strict=False):
            self._paint_player(ui, box.inset(8, 0), player)
        row, room = room.cut_top(56, 12)
        button, field = row.middle(640, row.height).cut_right(240, 12)
        prompt, change = tr("A new player's name"), partial(setattr, self, "new_name")
        text_field(ui, field, prompt, self.new_name, change, self._enter, LONGEST_NAME, True)
        widgets.button(ui, button, tr("Add a player"), self._add, "friends", theme.JADE)
        if self._to_bring_back:
            self._paint_removed(ui, room.middle(640, 48), self._to_bring_back)

    def _paint_player(self, ui: Canvas, box: Box, player: Player) -> None:
        edit, card = box.cut_right(48, 3)
        note = tr_count("{count} star", "{count} stars", self._stars[player.id])
        colour = theme.CREAM
        if player.id == self._profile.player:
            note, colour = f"{tr('Playing')} · {note}", theme.MARIGOLD
        choose = partial(self.app.switch_player, player.id)
        widgets.card(ui, card, player.label, note, choose, player.icon, colour, size=21)
        name = tr("Rename or remove {name}", name=player.label)
        widgets.icon_button(ui, edit.middle(48, 52), name, partial(self._edit, player), "gear")

    def _paint_removed(self, ui: Canvas, row: Box, chosen: Player) -> None:
        button, chooser = row.cut_right(240, 12)
        options = {one: tr("Removed: {name}", name=one.label) for one in self._removed}
        choose = partial(setattr, self, "_to_bring_back")
        widgets.stepper(ui, chooser, "removed", options, chosen, choose)
        bring_back = partial(self._attempt, partial(self._profile.players.bring_back, chosen.id))
        widgets.button(ui, button, tr("Bring back"), bring_back, "undo")

    def _attempt(self, change: Callable[[], object]) -> None:
        try:
            change()
        except InputError as error:
            self.window.complain(error)
        else:
            self.dialog = None
            self.appear()

    def _enter(self) -> None:
        if self.new_name.strip():
            self._add()

    def _add(self) -> None:
        number = len(self._present) + len(self._removed) + 1
        name = self.new_name.strip() or tr("Player {number}", number=number)
        self._attempt(lambda: self.app.switch_player(self._profile.add_player(name)))

    def _edit(self, player: Player) -> None:
        def rename() -> None:
            self._attempt(partial(self._profile.rename_player, player.id, self._edited_name))

        def paint(ui: Canvas) -> None:
            field, room = widgets.panel(ui, ui.box.middle(580, 214), player.label).cut_top(54, 26)
            change = partial(setattr, self, "_edited_name")
            text_field(ui, field, tr("Name"), self._edited_name, change, rename, LONGEST_NAME, True)
            save, remove, cancel = room.columns(3, 12)
            ask = partial(self._ask_to_remove, player) if self._present != [player] else None
            widgets.button(ui, save, tr("Rename"), rename, "check", theme.JADE)
            widgets.button(ui, remove, tr("Remove player"), ask, "cross")
            widgets.button(ui, cancel, tr("Cancel"), self.close_dialog)

        self._edited_name, self.dialog = player.name, Dialog(paint, self.close_dialog)

    def _ask_to_remove(self, player: Player) -> None:
        question = tr(
            "Remove {name}? Their games and stars are kept, and you can bring them back here.",
            name=player.label,
        )
        choices: list[tuple[str, Callback]] = [
            (tr("Remove player"), partial(self._attempt, partial(self._remove, player))),
            (tr("Cancel"), self.close_dialog),
        ]
        dialogs.ask(self, tr("Remove player"), question, choices)

    def _remove(self, player: Player) -> None:
        self._profile.players.remove(player.id)
        if player.id == self._profile.player:
            self._profile.switch_to(self._profile.players.last())
            self.window.apply_settings()
