"""The panel with the AI's verdict on a level and its rating, worked out between frames."""

from game.ai import Verdict
from game.engine import Board, Cell
from game.engine.work import Work
from game.extras.editor.design import Design
from game.extras.editor.level_rating import GRADES, LevelVerdict, Rating, checking, rating
from game.i18n import N_, tr
from game.play.jobs import Job
from game.ui.board.loss_display import jam_sentence
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.screens.parts import names
from game.ui.words import clock_text, sentence

_HEADINGS = {
    Verdict.SOLVED: N_("It can be won"),
    Verdict.IMPOSSIBLE: N_("It cannot be won"),
    Verdict.UNKNOWN: N_("No win found"),
}


class LevelCheck:
    """Shows the results for the level that was last given to `check`."""

    def __init__(self) -> None:
        self.job: Job[None] | None = None
        self.finding: LevelVerdict | None = None
        self.rating: Rating | None = None
        self._design: Design | None = None
        self._has_shuffles = False

    def check(self, design: Design) -> None:
        last, self._design = self._design, design
        if design != last and not (last and design == last.changed(name=design.name)):
            if self.job:
                self.job.cancel()
            self.finding = self.rating = None
            self.job = Job(self._checking(design))

    @property
    def flawed(self) -> frozenset[Cell]:
        return self.finding.cells if self.finding else frozenset()

    @property
    def board(self) -> Board | None:
        return self.finding and self.finding.board

    def _checking(self, design: Design) -> Work[None]:
        self._has_shuffles = design.own_terms.reshuffles
        self.finding = yield from checking(design)
        if self.finding.verdict is Verdict.SOLVED:
            self.rating = yield from rating(design)

    def paint(self, ui: Canvas, box: Box) -> None:
        heading, room = box.cut_top(34, 4)
        spot, words = heading.cut_left(30, 8)
        if (finding := self.finding) is None:
            ui.icon("robot", spot)
            ui.text(tr("Checking…"), words, 20, theme.SOFT_INK, align=0)
            return
        ui.icon(names.OUTLOOK_ICONS[finding.verdict], spot)
        needs_shuffle = finding.shuffle_may_help and self._has_shuffles
        title = tr("It needs a shuffle") if needs_shuffle else tr(_HEADINGS[finding.verdict])
        ui.text(title, words, 20, align=0)
        if reason := jam_sentence(finding.jammed) if finding.jammed else finding.flaw:
            ui.paragraph(sentence(reason), room, 16, theme.mix(theme.CORAL, theme.INK, 0.4))
        elif finding.verdict is Verdict.UNKNOWN:
            ui.paragraph(tr("The AI gave up before it could prove anything."), room, 16)
        elif self.rating:
            _paint_rating(ui, room, self.rating)
        else:
            ui.paragraph(tr("Playing it a few times…"), room, 16, theme.SOFT_INK)


def _paint_rating(ui: Canvas, room: Box, found: Rating) -> None:
    row, room = room.cut_top(28, 2)
    gauge, words = row.cut_right(96, 8)
    ui.text(tr(GRADES[found.grade]), words, 18, align=0)
    colour = (theme.JADE, theme.MARIGOLD, theme.CORAL, theme.PLUM)[found.grade]
    widgets.bar(ui, gauge.middle(96, 14), (found.grade + 1) / len(GRADES), colour)
    row, room = room.cut_top(28, 2)
    ui.text(tr("A fair time: {time}", time=clock_text(found.fair_seconds * 1000)), row, 18, align=0)
    if 2 * found.too_late > found.games:
        warning = tr(
            "The time is too short: a simulated player ran out in {late} of {games} games.",
            late=found.too_late,
            games=found.games,
        )
        ui.paragraph(warning, room, 14, theme.mix(theme.CORAL, theme.INK, 0.4))
        return
    note = tr(
        "A simulated player won {won} of {games} games with no shuffle.",
        won=found.won,
        games=found.games,
    )
    ui.paragraph(note, room, 14, theme.SOFT_INK)
