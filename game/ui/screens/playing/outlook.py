"""The outlook: whether the game can still be won, why not, and the way back."""

import math

from game.ai import Verdict
from game.ai.coach.explanation import Explanation
from game.ai.coach.goal_search import explaining_loss
from game.i18n import tr
from game.play.jobs import Job, Jobs, is_running
from game.play.mode import Stars
from game.play.session import Session
from game.ui.board.loss_display import LossDisplay
from game.ui.board.scene import Scene
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.messages import Messages
from game.ui.screens.parts import bars, coach_words, names
from game.ui.screens.parts.long_search import LongSearch

_WIDTH, _WIDTH_WITH_BUTTONS = 172, 296
_SECONDS_BEFORE_SHOWING_PROGRESS = 1


class Outlook:
    def __init__(self, session: Session, scene: Scene, messages: Messages) -> None:
        self.is_shown = session.game.used_outlook
        self.why: LossDisplay | None = None
        self.search: LongSearch | None = None
        self._session, self._game = session, session.game
        self._scene, self._messages = scene, messages
        self._position: object = None
        self._seconds_here = 0.0
        self._why_job: Job[Explanation] | None = None
        self._said = ""
        self._has_warned = False

    @property
    def is_lost(self) -> bool:
        """As far as the player has been told."""
        session = self._session
        return self.is_shown and session.outlook is Verdict.IMPOSSIBLE and not session.is_shuffling

    @property
    def has_buttons(self) -> bool:
        return not self._game.is_over and (self.is_lost or self.search is not None)

    @property
    def is_moving(self) -> bool:
        return self.why is not None and not self.why.is_done

    @property
    def is_thinking(self) -> bool:
        return self.search is not None and self.search.is_thinking

    @property
    def jobs(self) -> Jobs:
        return self._why_job, self.search.job if self.search else None

    # What the player asks for

    def toggle(self) -> None:
        game, say = self._game, self._messages.say
        collects_stars = game.setup.mode.policy.stars is Stars.COLLECTED
        if collects_stars and not (game.aids_used or self._has_warned):
            self._has_warned = True
            say(tr("The outlook is an aid, and costs a star. Press again to use it."))
            return
        self.is_shown = not self.is_shown
        self.hide_why()
        if self.is_shown and not game.used_outlook:
            self._session.note_outlook_seen()
            say(tr("The outlook shows whether the board can still be won."))

    def rewind(self) -> None:
        if self.is_lost:
            self._session.rewind()

    def toggle_why(self) -> None:
        if self.why:
            self.hide_why()
        elif self.is_lost:
            self._session.select(None)
            self._explain()

    def hide_why(self) -> None:
        """Give the scene back. This has to come before it depicts any event."""
        if self.why:
            self.why.close(self.why.loss.board)
        self.why = self._why_job = None

    # Time

    def advance(self, seconds: float) -> None:
        game, session = self._game, self._session
        if (position := (game.board, session.advisor.condition)) != self._position:
            self._position, self.search, self._seconds_here = position, None, 0
            self.hide_why()
            # A dead end is plain to see, so to explain it is no aid.
            if self._waits_at_a_dead_end and not game.board.is_lost:
                self._explain()
        self._seconds_here += seconds
        has_waited = self._seconds_here > _SECONDS_BEFORE_SHOWING_PROGRESS
        if not self.is_shown or session.outlook is not Verdict.UNKNOWN:
            self.search = None
        elif self.search:
            self.search.advance(seconds)
        elif has_waited or not any(map(is_running, session.jobs)):
            self.search = LongSearch(session.advisor, game.board)
        if self.why:
            self.why.advance(seconds)
        self._say(self._sentence())

    def paint(self, ui: Canvas, bar: Box) -> Box:
        """At the right end of the bar. Gives the rest of the bar."""
        if not self.is_shown:
            return bar
        box, bar = bar.cut_right(_WIDTH_WITH_BUTTONS if self.has_buttons else _WIDTH, bars.GAP)
        verdict = self._session.outlook
        if self.has_buttons and self.is_lost:
            why, rewind = box.cut_left(158, bars.GAP)
            colour = theme.MARIGOLD if self.why else theme.CREAM
            widgets.button(ui, why, tr("Show why"), self.toggle_why, "cross", colour, 17)
            action = self.rewind if self._game.can_undo else None
            widgets.button(ui, rewind, tr("Rewind"), action, "undo", theme.JADE, 17)
            return bar
        text = tr(names.OUTLOOKS[verdict])
        if self.has_buttons and self.search:
            button, box = box.cut_right(116, bars.GAP)
            self.search.paint_button(ui, button)
            text = self.search.status
        elif verdict is Verdict.IMPOSSIBLE:
            text = tr("No way through")
        elif verdict is Verdict.SOLVED and self._game.goal:
            text = tr("Goal in reach")
        spot, words = bars.chip(ui, box).cut_left(30, 6)
        ui.icon(names.OUTLOOK_ICONS[verdict], spot)
        ui.text(text, words, 18)
        return bar

    @property
    def _waits_at_a_dead_end(self) -> bool:
        game = self._game
        return game.terms.waits_when_stuck and game.at_dead_end and not game.is_over

    def _explain(self) -> None:
        work = explaining_loss(self._game.board, self._game.win_condition)
        self._why_job = Job(work, self._show_why)

    def _show_why(self, loss: Explanation) -> None:
        if loss.board == self._game.board:
            self.why, self._said = LossDisplay(self._scene, loss), self._messages.remark

    def _sentence(self) -> str:
        if self._game.is_over:
            return ""
        if self.why and self._waits_at_a_dead_end:
            return tr("{why} Undo, restart, or give up and see the review.", why=self.why.sentence)
        if self.why:
            return self.why.sentence
        if self.is_lost:
            return coach_words.loss_sentence(self._game)
        return self.search.progress if self.search else ""

    def _say(self, sentence: str) -> None:
        """Any other remark goes first."""
        if self._messages.remark in ("", self._said):
            self._messages.say(sentence, math.inf)
            self._said = sentence
