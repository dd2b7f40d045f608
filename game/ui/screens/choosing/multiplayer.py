"""The ways of playing together."""

from functools import partial

from game.extra_table import Card, cards_in
from game.i18n import N_, tr
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.screen import Screen

_CHALLENGE = Card(
    "together",
    N_("A challenge"),
    N_("Send a friend your ghost, or race theirs"),
    "ghost",
    "game.ui.screens.choosing.challenges:Challenges",
)


class MultiplayerMenu(Screen):
    def paint(self, ui: Canvas) -> None:
        cards = [*cards_in("together"), _CHALLENGE]
        room = self.page(ui, tr("Play together"), 600, 50 + 120 * len(cards))
        for card, box in zip(cards, room.rows(len(cards), 12), strict=True):
            is_first = card is cards[0]
            colour = theme.JADE if is_first else theme.CREAM
            words, action = (tr(card.title), tr(card.note)), partial(self.open_card, card)
            widgets.card(ui, box, *words, action, card.icon, colour, is_first, 26)
