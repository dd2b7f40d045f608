"""The panel beside the demo's board: a heading, a sentence, and what the viewer can do."""

import math
from functools import partial

from game.ai import Greedy, Verdict
from game.engine import Move
from game.i18n import N_, tr, tr_count
from game.modes.demo.analysis import in_order
from game.ui.board.marks import PLAN_COLOURS
from game.ui.board.slides import Slide, Topic
from game.ui.board.tile_art import at_most, disc
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour
from game.ui.screens.parts import names
from game.ui.screens.watching.narrated_game import NarratedGame

WIDTH = 276

PanelHeading = tuple[str, str, Colour]
"""Its wording, icon and colour."""

HEADINGS: dict[Topic, PanelHeading] = {
    Topic.QUESTION: (N_("Which would you take?"), "question", theme.MARIGOLD),
    Topic.THINKING: (N_("One moment"), "robot", theme.SKY),
    Topic.SAFE: (N_("Go ahead"), "check", theme.JADE),
    Topic.WELL_CHOSEN: (N_("Well chosen!"), "star", theme.JADE),
    Topic.CAUGHT: (N_("Caught!"), "cross", theme.CORAL),
    Topic.TRAP: (N_("A trap!"), "cross", theme.CORAL),
    Topic.UNDECIDED: (N_("Not sure"), "question", theme.MARIGOLD),
    Topic.WHAT_IF: (N_("What if…"), "ghost", theme.SKY),
    Topic.DEAD_END: (N_("No way out"), "cross", theme.CORAL),
    Topic.JAM: (N_("Here is why"), "lock", theme.PLUM),
    Topic.REWIND: (N_("Back we go"), "undo", theme.SKY),
    Topic.RIGHT_PARTNER: (N_("Worth the wait"), "heart", theme.ROSE),
    Topic.OUT_OF_BUDGET: (N_("Out of budget"), "clock", theme.CORAL),
    Topic.WON: (N_("All cleared!"), "trophy", theme.JADE),
}
_OUTLOOK_COLOURS = {
    Verdict.SOLVED: theme.JADE,
    Verdict.IMPOSSIBLE: theme.CORAL,
    Verdict.UNKNOWN: theme.SKY,
}
_VERDICTS = {
    Verdict.SOLVED: N_("Safe"),
    Verdict.IMPOSSIBLE: N_("Losing"),
    Verdict.UNKNOWN: N_("Undecided"),
}
# Each for a solver's ratings from this one up.
_LOOKS = {
    0.8: N_("looks very good"),
    0.6: N_("looks good"),
    0.4: N_("looks fair"),
    0.0: N_("looks poor"),
}
_ROWS = 5
_KINDS_IN_A_ROW = 4
_MOST_KINDS = 12


def paint(ui: Canvas, box: Box, shown: NarratedGame) -> None:
    ui.plate(box, theme.CHIP)
    heading, room = box.inset(10).cut_top(52, 8)
    slide = shown.slide
    paint_heading(ui, heading, HEADINGS[slide.topic] if slide else _heading(shown))
    words, room = room.inset(6, 0).cut_top(138, 4)
    ui.paragraph(slide.sentence.translated() if slide else _sentence(shown), words, 19)
    note, room = room.cut_bottom(42, 6)
    if shown.story and slide and slide.choices:
        _paint_question(ui, room, shown, slide, shown.story.seconds_left)
    elif shown.story and slide:
        _paint_story(ui, room, shown, slide)
    elif shown.is_hurrying:
        _paint_figures(ui, room, shown)
    else:
        _paint_moves(ui, room, shown)
    if shown.is_picked:
        ui.paragraph(tr("These boards are picked for their traps."), note, 14, theme.SOFT_INK, 0.5)
    elif not (shown.story or shown.is_hurrying or shown.game.is_over):
        ui.text(tr("Move {number}", number=shown.game.pairs_removed + 1), note, 17, theme.SOFT_INK)


def paint_heading(ui: Canvas, box: Box, heading: PanelHeading) -> None:
    wording, icon, colour = heading
    ui.plate(box, theme.Surface(colour, 14, edge=theme.INK))
    spot, words = box.inset(8).cut_left(box.height - 16, 8)
    ui.plate(spot, theme.Surface(theme.CREAM, spot.height / 2))
    ui.icon(icon, spot.inset(5))
    widgets.label(ui, tr(wording), words, 22, colour, align=0)


def _heading(shown: NarratedGame) -> PanelHeading:
    if shown.moves_to_trap is not None and shown.is_running:
        return N_("A trap lies ahead"), "eye", theme.PLUM
    if shown.is_measured and shown.is_hurrying:
        return N_("Replay"), "film", theme.SKY
    verdict = shown.analysis.verdicts.whole.verdict
    return names.OUTLOOKS[verdict], names.OUTLOOK_ICONS[verdict], _OUTLOOK_COLOURS[verdict]


def _sentence(shown: NarratedGame) -> str:
    player, verdict = shown.autoplay.player, shown.analysis.verdicts.whole.verdict
    if not shown.is_running:
        return tr(
            "Pick any two matching tiles, and I will tell you whether they are safe, and why."
        )
    if shown.is_measured:
        return tr("This is the very game that was measured, move for move.")
    if shown.moves_to_trap is not None:
        return tr("This board can be won, but one wrong pair loses it. Can you see it coming?")
    if verdict is Verdict.IMPOSSIBLE:
        return tr("There are still pairs to take, but no way to take them all.")
    if isinstance(player.solver, Greedy):
        return tr("Greedy takes the pair that looks best now. I look ahead, but do not tell it.")
    is_solved = player.answer and player.answer.verdict is Verdict.SOLVED
    if is_solved and player.positions_searched > 1:
        return tr(
            "The AI searched {count:,} positions, and found a way to the very end.",
            count=player.positions_searched,
        )
    if is_solved:
        return tr("The AI has found a way to the very end, so it can hurry.")
    return tr("The AI has no sure way to the end yet. It takes the pair that it likes best.")


def _paint_question(
    ui: Canvas, room: Box, shown: NarratedGame, slide: Slide, seconds_left: float
) -> None:
    countdown, room = room.cut_bottom(44, 6)
    for number, (move, row) in enumerate(zip(slide.choices, room.rows(3, 8), strict=False), 1):
        caption = tr("Pair {number}", number=number)
        face = widgets.button_body(ui, row, caption, partial(shown.ask, move)).inset(12, 4)
        spot, face = face.cut_left(30, 10)
        ui.texture(disc(number, ui.px(30), PLAN_COLOURS[number - 1]), *spot.centre)
        for cell in move:
            spot, face = face.cut_left(46, 2)
            _paint_tile(ui, spot, shown, shown.game.board[cell])
        ui.text(tr("This one"), face, 17)
    if shown.is_running:
        seconds = math.ceil(seconds_left)
        ui.text(tr("The answer comes in {seconds} s", seconds=seconds), countdown, 17)


def _paint_story(ui: Canvas, room: Box, shown: NarratedGame, slide: Slide) -> None:
    button, room = room.cut_bottom(46, 8)
    kinds = slide.kinds if len(slide.kinds) <= _MOST_KINDS else ()
    rows = [kinds[at : at + _KINDS_IN_A_ROW] for at in range(0, len(kinds), _KINDS_IN_A_ROW)]
    if rows:
        well = room.cut_top(64 * len(rows) + 16)[0]
        ui.plate(well, theme.Surface(theme.mix(theme.PLUM, theme.CREAM, 0.75), 14))
        for row, box in zip(rows, well.inset(8).rows(len(rows)), strict=True):
            spots = box.middle(54 * len(row), box.height).columns(len(row))
            for kind, spot in zip(row, spots, strict=True):
                _paint_tile(ui, spot, shown, kind)
    else:
        icon = (
            "ghost" if shown.scene.is_ghost else "trophy" if slide.topic is Topic.WON else "robot"
        )
        ui.icon(icon, room.middle(112, 112))
    if shown.story and slide.topic is not Topic.WON:
        widgets.button(ui, button, tr("Go on"), shown.story.skip, "arrow", size=17)


def _paint_figures(ui: Canvas, room: Box, shown: NarratedGame) -> None:
    tip, room = room.cut_bottom(70, 8)
    well = room.cut_top(150)[0]
    ui.plate(well, theme.WELL)
    caption, figure = well.inset(10, 16).cut_top(26)
    if shown.moves_to_trap is not None:
        words, count = tr("Moves until the trap"), shown.moves_to_trap
    else:
        words, count = tr("Pairs to go"), shown.game.pairs_left
    ui.text(words, caption, 17, theme.SOFT_INK)
    ui.figure(str(count), figure, 64)
    spot, tip = tip.cut_left(34, 8)
    ui.icon("hand", spot.cut_top(44)[0])
    ui.paragraph(tr("Click a tile to pause, and ask about any pair."), tip, 16, theme.SOFT_INK)


def _paint_moves(ui: Canvas, room: Box, shown: NarratedGame) -> None:
    verdicts, answer = shown.analysis.verdicts, shown.autoplay.player.present_answer
    # Every move of a winning line is rated 1, which tells nothing.
    rated = answer.candidates if answer and answer.verdict is not Verdict.SOLVED else ()
    ratings = {in_order(move): rating for move, rating in rated}
    losing = verdicts.traps[:2]
    # The pairs that are numbered on the board come first, in their order.
    moves = sorted(verdicts.moves, key=lambda move: _number_of(shown, move) or math.inf)
    safest = [move for move in moves if move not in losing][: _ROWS - len(losing)]
    listed = [move for move in moves if move in losing or move in safest]
    for move, row in zip(listed, room.rows(_ROWS, 5), strict=False):
        notes = [tr("the AI's choice")] if move == verdicts.moves[0] else []
        if move in ratings:
            notes.append(
                tr(next(words for least, words in _LOOKS.items() if ratings[move] >= least))
            )
        elif move in losing and (jam := verdicts.after[move].jam):
            notes.append(tr_count("jams {count} tile", "jams {count} tiles", len(jam)))
        _paint_move(ui, row, shown, move, " · ".join(notes))


def _paint_move(ui: Canvas, row: Box, shown: NarratedGame, move: Move, note: str) -> None:
    verdicts = shown.analysis.verdicts
    is_lost = verdicts.whole.verdict is Verdict.IMPOSSIBLE
    verdict = Verdict.IMPOSSIBLE if is_lost else verdicts.verdict_of(move)
    face = widgets.button_body(ui, row, tr(_VERDICTS[verdict]), partial(shown.ask, move), radius=12)
    spot, words = face.inset(7, 3).cut_left(36, 8)
    _paint_tile(ui, spot, shown, verdicts.whole.board[move[0]])
    if number := _number_of(shown, move):
        ui.texture(disc(number, ui.px(19), PLAN_COLOURS[number - 1]), spot.x + 3, spot.y + 8)
    upper, lower = words.rows(2) if note else (words, words)
    spot, upper = upper.cut_right(22, 4)
    ui.icon("magnifier", spot.middle(20, 20), 150)
    spot, upper = upper.cut_left(18, 5)
    ui.icon(names.OUTLOOK_ICONS[verdict], spot)
    ui.text(tr(_VERDICTS[verdict]), upper, 17, align=0)
    ui.text(note, lower, 13, theme.SOFT_INK, align=0)


def _number_of(shown: NarratedGame, move: Move) -> int | None:
    first, second = map(shown.scene.marks.numbers.get, move)
    return first if first == second else None


def _paint_tile(ui: Canvas, box: Box, shown: NarratedGame, kind: int) -> None:
    width = min(box.width - 4, box.height / 1.17)
    ui.texture(at_most(shown.scene.texture_of(kind), ui.px(width)), *box.centre)
