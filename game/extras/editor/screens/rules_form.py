"""A level's rules, goal and time."""

from collections.abc import Callable
from typing import Any

from game.extras.editor.design import MOST_AIDS, MOST_CAGES, MOST_KINDS
from game.extras.editor.painting import Draft
from game.extras.editor.screens.level_check import LevelCheck
from game.i18n import N_, tr
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback
from game.ui.screens.parts import names
from game.ui.screens.parts.form import Form, numbers, translated
from game.ui.view import Dialog
from game.ui.words import clock_text

_TIME_LIMITS = (*range(0, 120, 15), *range(120, 600, 30), *range(600, 1_801, 120))
_LONGEST_COMBO = 40
_CLEAR, _CAGES, _CRATES, _COMBO = "", "caged_kinds", "break_crates", "combo_goal"
_GOALS = {
    _CLEAR: N_("Clear the board"),
    _CAGES: N_("Free the animals"),
    _CRATES: N_("Break the crates"),
    _COMBO: N_("Reach a combo"),
}
_NO_GOAL = {_CAGES: 0, _CRATES: False, _COMBO: 0}
_FIRST_AMOUNTS = {_CAGES: 2, _CRATES: True, _COMBO: 8}


def rules_dialog(draft: Draft, level_check: LevelCheck, close: Callback) -> Dialog:
    def setter(name: str) -> Callable[[Any], None]:
        return lambda value: draft.change(draft.design.changed(**{name: value}), name)

    def set_goal(goal: str) -> None:
        chosen = {goal: _FIRST_AMOUNTS[goal]} if goal else {}
        draft.change(draft.design.changed(**_NO_GOAL | chosen), "goal")

    def paint(ui: Canvas) -> None:
        design = draft.design
        room = widgets.panel(ui, ui.box.middle(920, 560), tr("Rules, goal and time"))
        upper, room = room.cut_top(314, 14)
        form = Form(ui, upper, 6)
        form.choice(tr("Turns"), numbers(1, 3), design.turns, setter("turns"))
        form.choice(tr("Shift"), translated(names.SHIFTS), design.shift, setter("shift"))
        form.switch(tr("Paths outside"), design.outside, setter("outside"))
        form.choice(tr("Kinds to deal"), numbers(1, MOST_KINDS), design.kinds, setter("kinds"))
        goal = next((name for name in _NO_GOAL if getattr(design, name)), _CLEAR)
        form.choice(tr("Goal"), translated(_GOALS), goal, set_goal)
        if goal == _CAGES:
            form.choice(
                tr("Kinds in cages"), numbers(1, MOST_CAGES), design.caged_kinds, setter(goal)
            )
        elif goal == _COMBO:
            form.choice(tr("Combo"), numbers(2, _LONGEST_COMBO), design.combo_goal, setter(goal))
        else:
            form.field("")
        limits = {
            seconds: clock_text(seconds * 1000) if seconds else tr("None")
            for seconds in sorted({*_TIME_LIMITS, design.seconds})
        }
        form.choice(tr("Time limit"), limits, design.seconds, setter("seconds"))
        earned = design.seconds_per_pair
        form.choice(tr("Seconds a pair earns"), numbers(0, 5), earned, setter("seconds_per_pair"))
        form.choice(tr("Hints"), numbers(0, MOST_AIDS), design.hints, setter("hints"))
        endings = {True: tr("Reshuffle"), False: tr("Game over")}
        # Tiles without a partner cannot be shuffled, so such a level is offered no shuffles.
        if design.can_be_paired:
            form.choice(tr("At a dead end"), endings, design.reshuffles, setter("reshuffles"))
        if design.own_terms.reshuffles:
            form.choice(tr("Shuffles"), numbers(0, MOST_AIDS), design.shuffles, setter("shuffles"))
        well, rest = room.columns(2, 30)
        ui.plate(well, theme.WELL)
        level_check.paint(ui, well.inset(14, 6))
        done = rest.cut_bottom(58)[0].cut_right(220)[0]
        widgets.button(ui, done, tr("Done"), close, "check", theme.JADE, 22, default=True)

    return Dialog(paint, close)
