"""The aids whose use takes more than one request: the wand, and help when stuck."""

from game.i18n import tr
from game.play.mode import Stars
from game.play.session import Session
from game.play.special_changes import short_fuses
from game.storage.settings import Settings
from game.ui.window import GameWindow


class Aids:
    def __init__(self, session: Session, window: GameWindow, is_guided: bool) -> None:
        """A game that `is_guided` has its moves pointed out already."""
        self._helps = session.game.setup.mode.policy.helps_when_stuck and not is_guided
        self.offers_hint = False
        self._session, self._game, self._say = session, session.game, window.say
        self._window = window
        self._has_offered = False

    def watch_for_a_stuck_player(self, settings: Settings) -> None:
        """A hint is an aid, so it comes unasked only to a player who has chosen that."""
        session = self._session
        delay = settings.auto_hint_seconds if self._helps else 0
        session.idle_hint_after = delay if settings.shows_hints_unasked else None
        self.offers_hint = (
            0 < delay <= session.idle_seconds
            and not (settings.shows_hints_unasked or session.hint or self._game.is_over)
            and self._game.can_hint
        )
        # The button lights up every time, but once a game is enough for the words.
        # They would take the place of a bomb's warning.
        if self.offers_hint and not (self._has_offered or short_fuses(self._game.board)):
            self._has_offered = True
            self._say(self._hint_offer(), 6)

    def _hint_offer(self) -> str:
        game, window = self._game, self._window
        offer = tr("Stuck? Click the Hint button, on the right.")
        if window.input.by_keyboard:
            offer = tr("Stuck? Press {key} for a hint.", key=window.keys.label("H"))
        costs_star = not (game.aids_used or game.is_clock_off)
        if costs_star and game.setup.mode.policy.stars is not Stars.NONE:
            return tr("{offer} It costs the “No aids” star.", offer=offer)
        return offer

    def toggle_wand(self) -> None:
        self._session.toggle_wand()
        self._say(tr("Pick two equal tiles, anywhere.") if self._session.wand_armed else "")
