"""One search of the search view: its board, what it is doing, and a chart of its way so far."""

from functools import reduce
from itertools import accumulate

from game.ai.coach.search_comparison import Detour, Trace
from game.ai.trace import SearchStep, StepKind
from game.engine import Board
from game.i18n import N_, tr, tr_count
from game.ui.board.loss_display import mark_move
from game.ui.board.scene import Scene
from game.ui.kit import theme
from game.ui.kit.box import Box, around
from game.ui.kit.canvas import Canvas
from game.ui.screens.parts import bars

_MOST_BARS = 110
_ICONS = {
    StepKind.PLAY: "step",
    StepKind.SEEN: "eye",
    StepKind.DEAD_END: "cross",
    StepKind.BACK: "undo",
    StepKind.LEARN: "hint",
    StepKind.RESERVE: "restart",
    StepKind.WHOLE_LINE: "map",
    StepKind.SOLVED: "check",
    StepKind.IMPOSSIBLE: "flag",
}
_SENTENCES = {
    StepKind.PLAY: N_("Move {moves}: it tries this pair."),
    StepKind.SEEN: N_("This pair leads to a board that it has met before, so it skips it."),
    StepKind.DEAD_END: N_("Stuck, with {tiles} tiles left."),
    StepKind.BACK: N_("It goes back, to try another pair as move {next}."),
    StepKind.RESERVE: N_("It starts again, and keeps the framed tiles for each other."),
    StepKind.WHOLE_LINE: N_("It has tried many lines at once. This one is {moves} moves long."),
    StepKind.SOLVED: N_("Cleared!"),
    StepKind.IMPOSSIBLE: N_("Nothing is left to try: this board cannot be cleared."),
}


class SearchPanel:
    def __init__(
        self, name: str, method: str, start: Board, trace: Trace, detour: Detour | None = None
    ) -> None:
        self.trace, self.scene = trace, Scene(start, scores=False)
        self.at = 0
        """How many steps have been taken."""
        self._name, self._method, self._start, self._detour = name, method, start, detour
        self._dead_ends = [0, *accumulate(int(step.kind is StepKind.DEAD_END) for step in trace)]

    @property
    def step(self) -> SearchStep | None:
        return self.trace[self.at - 1] if self.at else None

    def go_to(self, at: int) -> None:
        if (at := min(at, len(self.trace))) != self.at:
            self.at = at
            self._show(self.step)

    def paint(self, ui: Canvas, box: Box, steps_in_chart: int) -> None:
        head, room = box.cut_top(54, bars.GAP)
        foot, room = room.cut_bottom(150, bars.GAP)
        nodes = self.step.nodes if self.step else 0
        head = bars.counter(ui, head, tr("Dead ends"), self._dead_ends[self.at], 88)
        head = bars.counter(ui, head, tr("Positions"), nodes, 88)
        upper, lower = bars.chip(ui, head).cut_top(24)
        ui.text(self._name, upper, 20, align=0)
        ui.text(self._method, lower, 14, theme.SOFT_INK, align=0)
        ui.show(self.scene, room)
        if self.step and self.step.kind is StepKind.SOLVED:
            spot, words = bars.chip(ui, room.middle(260, 130)).inset(0, 6).cut_top(60, 4)
            ui.icon("check", spot)
            ui.text(tr_count("{count} position", "{count} positions", nodes), words, 24)
        words, chart = bars.chip(ui, foot).inset(0, 4).cut_top(52, 4)
        spot, words = words.cut_left(36, 10)
        ui.icon(_ICONS[self.step.kind] if self.step else "robot", spot)
        ui.paragraph(self._sentence(), words, 17, down=0.5)
        self._paint_chart(ui, chart, steps_in_chart)

    def _show(self, step: SearchStep | None) -> None:
        scene = self.scene
        if step is None:
            scene.show(self._start)
        elif step.kind in (StepKind.PLAY, StepKind.SEEN):
            before = reduce(Board.play, step.line[:-1], self._start)
            scene.show(before)
            mark_move(scene, before, step.line[-1], "selected")
        elif step.kind is StepKind.LEARN:
            pair = step.pairs[0] if step.pairs else ()
            scene.show(self._start)
            scene.light((*step.cells, *pair))
            scene.marks.frame("hint", pair)
        else:
            scene.show(step.board)
            scene.marks.frame("hint", (cell for pair in step.pairs for cell in pair))
            scene.marks.frame(
                "stranded", step.board.tiles if step.kind is StepKind.DEAD_END else ()
            )

    def _sentence(self) -> str:
        if (step := self.step) is None:
            return self._method
        has_verdict = step.kind in (StepKind.SOLVED, StepKind.IMPOSSIBLE)
        if self.at == len(self.trace) and not has_verdict:
            return tr("It is still searching after {count} steps. We stop here.", count=self.at)
        if self._detour and self.at == self._detour.end + 1:
            return tr(
                "At last it takes back move {number}, the real mistake. All that it tried after "
                "that move was bound to fail.",
                number=self._detour.move_number,
            )
        if step.kind is not StepKind.LEARN:
            moves, tiles = len(step.line), len(step.board.tiles)
            return tr(_SENTENCES[step.kind], moves=moves, next=moves + 1, tiles=tiles)
        if not step.pairs:
            return tr("It learns that no pair can ever free these tiles.")
        return tr_count(
            "It learns why: the bright tiles stay stuck unless the framed pair goes.",
            "It learns why: the bright tiles stay stuck unless one of {count} pairs goes, such "
            "as the framed one.",
            len(step.pairs),
        )

    def _paint_chart(self, ui: Canvas, box: Box, steps: int) -> None:
        """A bar for each few steps: as high as the line was long, with a cross at a dead end."""
        caption, box = box.cut_bottom(16, 2)
        ui.text(
            tr("Pairs removed, step by step. A cross is a dead end."), caption, 13, theme.SOFT_INK
        )
        ui.plate(box, theme.WELL._replace(radius=6))
        box = box.inset(8, 3).cut_top(8)[1]
        per_bar = -(-steps // _MOST_BARS)
        pitch = box.width / -(-steps // per_bar)
        for first in range(0, self.at, per_bar):
            last = min(first + per_bar, self.at)
            moves = len(self.trace[last - 1].line)
            # In whole pixels, so that all bars end on one line.
            height = ui.px(box.height * moves / max(self._start.pairs_left, 1)) / ui.scale
            bar = Box(box.x + first // per_bar * pitch, box.bottom - height, pitch * 0.8, height)
            ui.plate(bar, theme.Surface(theme.JADE, 0))
            if self._dead_ends[last] > self._dead_ends[first]:
                ui.icon("cross", around(bar.centre[0], box.y - 3, 11, 11))
